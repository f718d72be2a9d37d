// What a terrain type does, in words made from its data, so that they hold for a house pack too.
import type { Circumstance, EffectData, SettingTest } from "./effects.ts";
import type { Modifier } from "./modifiers.ts";
import type { Rulebook, Setting, TerrainType } from "./pack.ts";
import type { ModifierTests } from "./system-fields.ts";

type WrittenEffectName = EffectData["does"];
type FieldValue = number | string | boolean | readonly string[] | { readonly setting: string };
type Of<Name extends WrittenEffectName> = Extract<EffectData, { does: Name }>;

const isSetting = (value: FieldValue): value is { setting: string } => typeof value === "object" && "setting" in value;
const plain = (value: FieldValue): string =>
  isSetting(value) ? `\`${value.setting}\`` : Array.isArray(value) ? value.join(", ") : String(value);
const squares = (value: FieldValue): string =>
  isSetting(value) ? `its ${plain(value)}` : `${value} ${value === 1 ? "square" : "squares"}`;
const signed = (value: FieldValue): string =>
  typeof value === "number" ? `${value < 0 ? "−" : "+"}${Math.abs(value)}` : plain(value);
const joined = (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join("; ");
const given = <T>(value: T | undefined, words: (value: T) => string): string | undefined =>
  value === undefined ? undefined : words(value);

const COVERED = {
  inside: "in it",
  sharing: "that shares its square",
  behind: "at it, when the line crosses it and the observer is not at it",
  beside: "beside it",
};

const listed = (names: readonly string[]): string =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : (names[0] ?? "nothing");

const EFFECTS: { readonly [Name in WrittenEffectName]: (effect: Of<Name>) => string } = {
  conceals: ({ grade, senses, blocking, distance, beyond, inDimLight }) =>
    joined([
      `Gives those in it ${plain(grade)} concealment from ${plain(senses)}`,
      blocking && `${blocking === true ? "also" : `if ${plain(blocking)}, also`} those seen from it or through it`,
      given(distance, (length) => `from ${squares(length)} on`),
      given(beyond, (length) => `from more than ${squares(length)} away`),
      given(inDimLight, (left) => `bright light lifts it, and dim light leaves at most ${left}`),
    ]),
  blocks: ({ stops, passOnce, height, lookOver, standOn, cover }) =>
    joined([
      `Stops ${listed(stops)}${passOnce ? " at the second crossing" : ""}`,
      given(height, (length) => `is overlooked from ground as high as ${squares(length)}`),
      lookOver && "is looked over by those at it who are taller",
      standOn && "is only ground to those on top",
      given(cover, (grade) => `its corner gives ${grade} cover`),
    ]),
  hidesPastDepth: ({ depth }) => `Blocks sight along a line that runs more than ${squares(depth)} through it`,
  hidesFromBelow: ({ elevation = 0 }) =>
    `Blocks a line through it between two who both stand lower than ${squares(elevation)}`,
  covers: ({ where, cover, againstMelee }) =>
    joined([`Gives ${plain(cover)} cover to a target ${COVERED[where]}`, againstMelee && "against melee too"]),
  shapesGround: ({ elevation, rise, drop, gentle, climbDc }) =>
    joined([
      given(elevation, (length) => `Sets the ground at ${squares(length)}`),
      given(rise, (length) => `Lifts the ground by ${squares(length)}`),
      given(drop, (length) => `Lowers the ground by ${squares(length)}`),
      gentle && "its sides are never cliffs",
      given(climbDc, (dc) => `its sides are climbed at DC ${dc}`),
    ]),
  submerges: () => "A creature in it with a depth is underwater",
  supports: () => "Is stood on, and stops all from one side to the other",
  joinsLevels: ({ multiplier }) => `Leads to another level, for the difference in elevation ×${multiplier}`,
  paves: () => "Lifts the ground's cost, and the effects of what can be bridged",
  obstructs: ({ height }) => `Is crossed as an obstacle as high as ${squares(height)}`,
  costs: ({ multiplier, stacks }) =>
    `Distance counts ×${plain(multiplier)}${stacks ? ", adding to any other cost" : ""}`,
  slopes: ({ uphill, downhill }) =>
    joined([
      given(uphill, (extra) => `A step uphill costs ${squares(extra)} more`),
      given(
        downhill,
        ({ skill, dc, bonus, bonusPast }) =>
          `Going downhill calls for ${skill} at DC ${dc}; passing adds ${squares(bonus)} to a move longer than ${bonusPast}`,
      ),
    ]),
  callsCheck: ({ skill, dc, pass, fail }) =>
    joined([
      `A move into it calls for ${skill} at DC ${plain(dc)}`,
      pass && "passing stops the move short",
      given(fail, (result) =>
        result === "fall" ? "failing ends the move there, prone" : "whoever fails finishes the move prone",
      ),
    ]),
  endangers: ({ hazard, endsMove, hidden, replaces }) =>
    joined([
      `The hazard ${hazard}${replaces ? `, in place of ${replaces}` : ""}`,
      endsMove && "stepping in ends the move",
      hidden && "hidden until found",
    ]),
  modifiesCheck: ({ skills, modifier }) => `${signed(modifier)} to ${plain(skills)}`,
  forbidsCheck: ({ skills, shelterWithin }) =>
    `No ${plain(skills)} check${shelterWithin === undefined ? "" : ` without an obstruction, a rise or a dip within ${squares(shelterWithin)}`}`,
  modifiesAttack: ({ on, forbids, attack, stamina, damageFactor }) =>
    `With ${on === "either" ? "either" : `the ${on}`} in it: ${joined([
      forbids && "no attack",
      given(attack, (modifier) => `${signed(modifier)} to attack`),
      given(stamina, (cost) => `${plain(cost)} more Stamina`),
      given(damageFactor, (factor) => `×${plain(factor)} damage`),
    ])}`,
};

const either = (yes: string, no: string) => (wanted: boolean) => (wanted ? yes : no);

type CircumstanceWords = Circumstance & ModifierTests;

const CIRCUMSTANCES: {
  readonly [Name in keyof CircumstanceWords]-?: (wanted: NonNullable<CircumstanceWords[Name]>) => string;
} = {
  native: either("native", "not native"),
  trait: (trait) => `with the trait ${trait}`,
  lacksTrait: (trait) => `without the trait ${trait}`,
  condition: (condition) => condition,
  lacksCondition: (condition) => `not ${condition}`,
  swims: either("with a swim speed", "without a swim speed"),
  underwater: either("underwater", "not underwater"),
  depthAtLeast: (depth) => `at least ${squares(depth)} down`,
  otherUnderwater: either("the other is underwater", "the other is not underwater"),
  otherOnLowerGround: either("the other is on lower ground", "the other is not on lower ground"),
  paces: (paces) => `at a ${paces.join(" or ")}`,
  weaponKinds: (kinds) => `the attack is ${kinds.join(" or ")}`,
  damageTypes: (types) => `the damage is ${types.join(" or ")}`,
  naturalWeapon: either("the weapon is natural", "the weapon is manufactured"),
  underwaterWeapon: either("the weapon is marked `underwater`", "the weapon is not marked `underwater`"),
  opportunity: either("it is an attack of opportunity", "it is no attack of opportunity"),
  skills: (skills) => `the skill is ${skills.join(" or ")}`,
  skillNeedsEyes: either("the skill needs eyes", "the skill needs no eyes"),
  weaponNames: (names) => `the weapon is a ${names.join(" or ")}`,
  agile: either("the weapon is agile", "the weapon is not agile"),
  nth: (nth) => `it is attack ${nth} of the turn, or a later one`,
  within: (limit) => `the other is within ${squares(limit)}`,
  pastRange: either("the target is past the weapon's `range`", "the target is within the weapon's `range`"),
  squeezing: either("squeezing", "not squeezing"),
  flanked: either("the attacker flanks the target", "the attacker does not flank the target"),
  foeWithin: (limit) => `an enemy that sees it and can act is within ${squares(limit)}`,
  eyesOnly: either("it has only its eyes to go by", "another sense than its eyes makes out the other"),
  blinded: either("blinded", "not blinded"),
  seesOther: either("it sees the other", "it does not see the other"),
  otherConcealment: (grade) => `the other's concealment is ${grade}`,
};

function describeTest(name: string, test: SettingTest): string {
  if (typeof test !== "object") return `\`${name}\` is ${test}`;
  const parts = [
    given(test.given, either("given", "not given")),
    given(test.above, (n) => `above ${n}`),
    given(test.atMost, (n) => `at most ${n}`),
  ];
  return `\`${name}\` is ${parts.filter(Boolean).join(" and ")}`;
}

const describeTests = (tests: CircumstanceWords = {}): string[] =>
  Object.entries(tests).map(([name, wanted]) =>
    (CIRCUMSTANCES[name as keyof CircumstanceWords] as (wanted: unknown) => string)(wanted),
  );

function describeRule(rule: EffectData | Modifier, what: string): string {
  const conditions = [
    ...Object.entries(("if" in rule && rule.if) || {}).map(([name, test]) => describeTest(name, test)),
    ...describeTests("when" in rule ? rule.when : undefined),
  ];
  const typed = "type" in rule && rule.type ? `${what} (${rule.type})` : what;
  const clause = (opening: string, tests: string[]): string =>
    tests.length > 0 ? ` ${opening}: ${tests.join(", ")}.` : "";
  const exceptions = describeTests("unless" in rule ? rule.unless : undefined);
  return `${typed}.${clause("Only when", conditions)}${clause("Not when", exceptions)} [${rule.rule}]`;
}

const describeEffect = (effect: EffectData): string =>
  describeRule(effect, (EFFECTS[effect.does] as (effect: EffectData) => string)(effect));

const SELECTED = {
  attack: "Its attack",
  defence: "An attack on it",
  precision: "Its precision damage",
  check: "Its check",
  move: "Its move",
};

export function describeModifier(modifier: Modifier): string {
  const values = joined([
    "forbid" in modifier && modifier.forbid && "ruled out",
    "add" in modifier &&
      given(modifier.add, (add) => `${signed(add)}${modifier.on === "defence" ? " to Armor Class" : ""}`),
    "increments" in modifier &&
      given(modifier.increments, (most) => `that for each range increment after the first, of ${most} at most`),
    "rangeFactor" in modifier && given(modifier.rangeFactor, (factor) => `×${factor} range`),
    "roll" in modifier && modifier.roll,
    "critical" in modifier && modifier.critical && "any hit is critical",
    "damageFactor" in modifier && given(modifier.damageFactor, (factor) => `×${factor} damage`),
    "resistance" in modifier && given(modifier.resistance, (less) => `${less} less damage`),
    "missChance" in modifier && given(modifier.missChance, (chance) => `a miss chance of ${chance}`),
    "losesDexBonus" in modifier && modifier.losesDexBonus && "no Dexterity bonus to Armor Class",
    "multiply" in modifier && given(modifier.multiply, (times) => `costs ×${times}`),
    "forbidPaces" in modifier && given(modifier.forbidPaces, (paces) => `no ${paces.join(" or ")}`),
  ]);
  return describeRule(modifier, `${SELECTED[modifier.on]}: ${values}`);
}

export function describeSetting(name: string, setting: Setting): string {
  const amount = setting.kind === "length" ? squares : plain;
  const facts = joined([
    setting.kind === "choice" && setting.choices.join(" or "),
    "max" in setting &&
      given(setting.max, (max) => `${setting.min === undefined ? "up" : setting.min} to ${amount(max)}`),
    given(setting.default, (value) => `default ${amount(value)}`),
  ]);
  return `\`${name}\`${facts ? ` (${facts})` : ""}: ${setting.summary}`;
}

function describeOpening({ open, locked, secret, disguise }: NonNullable<TerrainType["opens"]>): string {
  return `${joined([
    `Opens and shuts by \`${open}\``,
    locked && `is locked by \`${locked}\``,
    secret && disguise && `with \`${secret}\`, passes for \`${disguise}\` while shut`,
  ])}.`;
}

/** A line for each of a type's effects, with the rule that it cites, then one for each setting. */
export function describeType({ effects = {}, settings = {}, opens }: TerrainType, rules?: Rulebook): string[] {
  const perCell = (line: string): string =>
    line.replace(/^Distance counts ×([\d.]+)/, (_, multiplier) => `Each square entered costs ${multiplier - 1} more`);
  return [
    ...Object.values(effects)
      .map(describeEffect)
      .map((line) => (rules?.movement.modes?.perCell ? perCell(line) : line)),
    ...(opens ? [describeOpening(opens)] : []),
    ...Object.entries(settings).map(([name, setting]) => `Setting ${describeSetting(name, setting)}`),
  ];
}

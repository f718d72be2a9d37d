// An attack under `combat.rolls`: with advantage or degrees of success, and criticals.
import { clamp, EPSILON } from "../../../geometry/point.ts";
import { conditionsThatAre } from "../../../rules/lookup.ts";
import type { Rulebook } from "../../../rules/pack.ts";
import type { Concealment } from "../../../rules/terms.ts";
import type { Board } from "../../../scene/board.ts";
import { compileWeapon, type Weapon } from "../../../scene/creatures.ts";
import type { Scene } from "../../../scene/scene.ts";
import { distanceOf } from "../../distance.ts";
import { countedOf, type SpokenBonus, totalOf } from "../../modifiers.ts";
import { percent, signed } from "../../reasons.ts";
import { pairOf } from "../../sight/pair.ts";
import { sight } from "../../sight/perceive.ts";
import type { Stance } from "../../stance.ts";
import { type AttackContext, attackContextOf, terrainModifiers } from "../attack-modifiers.ts";
import type { ImpossibleAnswer } from "../check.ts";
import { meanDamage, tidy } from "../dice.ts";
import { attackOutcome, chanceThat, damageOf, degreeOf, isSuccess } from "../outcome.ts";
import { type PossibleStrike, reachNeeded, type Strike } from "../strike.ts";
import { rollModeOf, withRoll } from "./advantage.ts";
import { type Applied, appliedModifiers } from "./attack-modifiers.ts";
import { note, worded } from "./sentences.ts";
import { concealmentOf } from "./situation.ts";
import { summaryOf } from "./summary.ts";
import { reaches } from "./threat.ts";

/** For a token with no weapon: a blow if it is close enough, and otherwise a shot. */
export function plainWeapon(board: Board, attacker: Stance, target: Stance, opportunity = false): Weapon {
  const kind = opportunity || reaches(board, attacker, target, board.rules.creature.reach) ? "melee" : "ranged";
  return compileWeapon(board, { name: worded(board, `${kind}Attack`), kind });
}

/** Says the first that rules the attack out, if any does. */
function isForbidden(modifiers: readonly Applied[]): boolean {
  const forbidding = modifiers.find(({ source }) => source.forbid);
  forbidding?.say();
  return forbidding !== undefined;
}

/** The attacker's modifiers. Those that shorten the range come first, since the rest may test it. */
function attackersModifiers(context: AttackContext, strike: Strike, concealment: Concealment) {
  const unshortened = appliedModifiers(context, strike, "attack", concealment);
  const factor = unshortened.reduce((product, { source }) => product * (source.rangeFactor ?? 1), 1);
  if (factor === 1) return { weapon: strike.weapon, attack: unshortened };
  const weapon = { ...strike.weapon, range: strike.weapon.range * factor, longRange: strike.weapon.longRange * factor };
  for (const each of unshortened) if (each.source.rangeFactor !== undefined) each.say();
  return { weapon, attack: appliedModifiers(context, { ...strike, weapon }, "attack", concealment) };
}

function isOutOfReach({ scene: { board }, attacker, target, weapon: { reach }, notes, say }: AttackContext): boolean {
  const distance = reachNeeded(board, attacker, target);
  if (distance <= reach + EPSILON) return false;
  const words = { distance: notes.length(distance), limit: notes.length(reach) };
  const getsThere = reaches(board, attacker, target, reach);
  if (getsThere) note(board, notes, "diagonalReach", words);
  else say("outOfReach", words);
  return !getsThere;
}

function isOutOfRange(context: AttackContext, weapon: Weapon, attack: readonly Applied[]): boolean {
  const { scene, attacker, target, notes, say } = context;
  const increments = attack.find(({ source }) => source.increments !== undefined)?.source.increments;
  const limit = increments === undefined ? Math.max(weapon.range, weapon.longRange) : weapon.range * increments;
  const distance = distanceOf(scene.board, attacker, target);
  if (distance <= limit + EPSILON) return false;
  say("outOfReach", { distance: notes.length(distance), limit: notes.length(limit) });
  return true;
}

/** The least faces that hit, and that hit critically. */
function facesNeeded(rules: Rulebook, bonus: number, ac: number): { needed: number; critNeeded: number } {
  const { die, rolls } = rules.combat;
  if (rolls?.margin === undefined) return { needed: clamp(Math.ceil(ac - bonus), 2, die), critNeeded: die };
  const degrees = Array.from({ length: die }, (_, i) => degreeOf(rules, i + 1, bonus, ac));
  return {
    needed: degrees.findIndex(isSuccess) + 1 || die + 1,
    critNeeded: degrees.indexOf("critical-success") + 1 || die + 1,
  };
}

/** Says what the odds rest on that nobody gave. */
function assumptionsOf({ scene: { board }, attacker, target, weapon, notes }: AttackContext, isPlain: boolean) {
  const words = { attacker: attacker.body.name, weapon: weapon.name, ac: target.body.ac };
  const gaps = [
    ["weapon", "plainAttack", isPlain],
    ["bonus", "assumedBonus", !weapon.hasBonus],
    ["ac", "assumedAc", !target.body.hasAc],
  ] as const;
  const assumed = gaps.filter(([, , isMissing]) => isMissing);
  for (const [, sentence] of assumed) note(board, notes, sentence, words);
  return assumed.map(([what]) => what);
}

export function judgeRolledAttack(
  scene: Scene,
  asked: Omit<Strike, "weapon"> & { readonly weapon?: Weapon | undefined },
): PossibleStrike | ImpossibleAnswer {
  const { board } = scene;
  const { rules } = board;
  const { die } = rules.combat;
  const { attacker, target, overrides, opportunity = false } = asked;
  const strike = { ...asked, weapon: asked.weapon ?? plainWeapon(board, attacker, target, opportunity) };
  const context = attackContextOf(scene, { ...strike, opportunity });
  const { notes, say } = context;
  const refusal: ImpossibleAnswer = { possible: false, reasons: notes.reasons };

  const [helpless] = conditionsThatAre(rules, "cannotAct", attacker.body.conditions);
  if (helpless) note(board, notes, "cannotAct", { who: attacker.body.name, condition: helpless });
  const terrain = terrainModifiers(context);
  const forbidding = terrain.filter(({ source }) => source.forbids);
  for (const each of forbidding) each.say();
  const isMelee = strike.weapon.kind === "melee";
  if (helpless || forbidding.length > 0 || (isMelee && isOutOfReach(context))) return refusal;

  const sighting = sight(pairOf(scene, attacker, target, notes, overrides));
  const { cover, coverBy } = sighting;
  if (cover === "total" || (strike.weapon.kind === "gaze" && sighting.line.blocked)) {
    say("noLine");
    return refusal;
  }
  const concealment = overrides?.concealment ?? strike.attackerPerceives ?? sighting.concealment;
  const { weapon, attack } = attackersModifiers(context, strike, concealment);
  if (!isMelee && isOutOfRange(context, weapon, attack)) return refusal;
  const defence = appliedModifiers(
    context,
    { ...strike, weapon },
    "defence",
    concealmentOf(scene, target, attacker, strike),
  );
  const both = [...attack, ...defence];
  if (isForbidden(both)) return refusal;
  const precision = !isForbidden(appliedModifiers(context, strike, "precision", concealment));

  const grade = cover === "none" ? undefined : rules.cover.grades[cover];
  const ofCover: SpokenBonus[] = grade
    ? [
        {
          source: { rule: rules.sentences.coverAc.rule, type: grade.type },
          value: grade.ac,
          say: () => say("coverAc", { cover, modifier: signed(grade.ac) }),
        },
      ]
    : [];
  const label = worded(board, "summaryTerrain");
  const onAttack = [
    ...terrain.map((each) => ({ ...each, label, text: label })),
    ...attack.filter(({ value }) => value !== 0),
  ];
  const onAc = defence.filter(({ value }) => value !== 0);
  const attackModifier = totalOf(rules, onAttack, notes);
  const acModifier = totalOf(rules, [...ofCover, ...onAc], notes);
  const roll = rollModeOf(board, both, notes);

  const having = (field: "missChance" | "critical" | "damageFactor" | "resistance"): Applied[] =>
    both.filter(({ source }) => source[field] !== undefined && source[field] !== false);
  const [flatChecks, criticals] = [having("missChance"), having("critical")];
  const resisting = [...having("damageFactor"), ...having("resistance")];
  for (const each of [...flatChecks, ...criticals, ...resisting]) each.say();
  const missChance = Math.max(0, ...flatChecks.map(({ source }) => source.missChance ?? 0));
  if (flatChecks.length > 1) say("worstMissChance", { chance: percent(missChance) });
  const factors = resisting.flatMap(({ source }) => source.damageFactor ?? []);
  const harm = {
    damageFactor:
      terrain.reduce((product, { source }) => product * (source.damageFactor ?? 1), 1) *
      (factors.length > 0 ? Math.min(...factors) : 1),
    resistance: Math.max(0, ...resisting.map(({ source }) => source.resistance ?? 0)),
  };

  const assumed = assumptionsOf(context, !asked.weapon);
  const [bonus, ac] = [weapon.bonus + attackModifier, target.body.ac + acModifier];
  const usual = facesNeeded(rules, bonus, ac);
  const faces = criticals.length > 0 ? { ...usual, critNeeded: usual.needed } : usual;
  const [plain, critChance] = (["hit", "critical"] as const).map((outcome) =>
    tidy((1 - missChance) * chanceThat(die, roll, (face) => attackOutcome(faces, face) === outcome)),
  );
  const hitChance = tidy(plain + critChance);
  note(board, notes, faces.needed > die ? "cannotHit" : "attackOdds", {
    die,
    bonus: signed(bonus),
    roll: withRoll(board, roll),
    ac,
    needed: faces.needed,
    chance: percent(hitChance),
    critical: percent(critChance),
  });
  const meanOf = (written: string, critical: boolean): number => {
    const damage = damageOf(rules, written, harm, critical);
    return meanDamage(damage, damage.factor, damage.resistance);
  };
  const { damage } = weapon;
  return {
    possible: true,
    attackModifier,
    acModifier,
    missChance,
    ...harm,
    staminaCost: terrain.reduce((sum, { source }) => sum + (source.stamina ?? 0), 0),
    precision,
    roll,
    ...faces,
    hitChance,
    critChance,
    expectedDamage:
      damage === undefined ? null : tidy(plain * meanOf(damage, false) + critChance * meanOf(damage, true)),
    summary: summaryOf(board, {
      cover,
      coverBy,
      onAc: countedOf(rules, onAc),
      onAttack: countedOf(rules, onAttack),
      rolled: both.filter(({ source }) => source.roll),
      flatCheck: flatChecks.find(({ source }) => source.missChance === missChance),
      others: [...criticals, ...resisting],
      odds: assumed.length > 0 ? undefined : { hitChance, critChance },
    }),
    assumed,
    reasons: notes.reasons,
  };
}

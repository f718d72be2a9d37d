// The fields of a rulebook that only the systems besides d20 have. They load with one of those.
import * as z from "zod/mini";
import { costsSchema } from "./effects.ts";
import { length, table } from "./field-types.ts";
import { modifierSchema, modifierTests } from "./modifiers.ts";
import { conditionSchema, coverGradeSchema, d20RulebookSchema, senseSchema } from "./pack.ts";
import { CONCEALMENTS } from "./terms.ts";
import { listedActionSchema } from "./turn.ts";

const number = z.optional(z.number());
const name = z.optional(z.string());
const names = z.array(z.string());
const concealment = z.enum(CONCEALMENTS);
const flag = z.optional(z.boolean());
const multiplier = z.number().check(z.minimum(1));
const passage = z.optional(multiplier);

/** Crawling, climbing, swimming, squeezing and passing others, each at a price in distance. */
const modesSchema = z.strictObject({
  /** On a grid, slow ground adds to each cell entered, and no more on a diagonal. */
  perCell: flag,
  /** How many moves a turn holds. */
  moves: z.int().check(z.minimum(1)),
  /** What sets some of the paces apart. */
  paces: table(
    z.strictObject({
      /** Its budget, for a creature whose speed is at least twice this. */
      length: z.optional(length),
      /** A lying creature stays so, and pays nothing to stand. */
      lying: flag,
      /** It keeps to open ground; or to water, and goes by the swim speed. */
      only: z.optional(z.enum(["open", "water"])),
      /** It goes through any creature's space, at this multiplier. */
      through: passage,
    }),
  ),
  /** Costs that lie on all ground, for those who pass their `when`. */
  everywhere: table(costsSchema),
  /** Who may be passed, and the multiplier of their space. The least that applies counts. */
  passing: z.strictObject({
    ally: passage,
    down: passage,
    tiny: passage /** Anyone, by a Tiny mover. */,
    asTiny: passage,
    otherSize: passage,
    sizesApart: length,
  }),
  /** What a gap one size too small costs. Without it, nobody squeezes. */
  squeeze: z.optional(costsSchema),
  /** What a height climbed is multiplied by without a climb speed, and whether a plain cliff calls for a check. */
  climb: z.strictObject({ multiplier, check: flag }),
  /** What an obstacle that is too low to be a climb adds. */
  stepOver: length,
});

export type MovementModes = z.infer<typeof modesSchema>;

const stealthSchema = z.strictObject({
  /**
   * `dc`: an open check against `dc`, whose total is then the DC to find the hider. `contest`: its total is set against
   * the seeker's, and a tie changes nothing. `degrees`: secret checks, each against the other's DC.
   */
  method: z.enum(["dc", "contest", "degrees"]),
  dc: z.optional(z.number()),
  /** The least cover, or else concealment, that it takes to hide and to stay hidden. */
  cover: z.string(),
  concealment: z.enum(CONCEALMENTS),
  /** A hider that loses both is not seen until its turn ends. */
  lingers: flag,
  /** Any action ends hiding, but for those with `stealth`. Otherwise only an attack or a spell does. */
  endedByActing: flag,
  /** How far a creature that lists no hearing can tell the square of a foe by ear. */
  hearing: length,
  /** The radius of the area that one search takes in. By default, all that the senses reach. */
  seekRadius: z.optional(length),
  /** What a hider has on initiative: advantage, or its skill to hide in place of the usual. */
  initiative: z.optional(z.enum(["advantage", "skill"])),
});

const fallingSchema = z.strictObject({
  /** A fall longer than `safe` deals a `die`, or without one a point, for `each` whole length, up to `most` of them. */
  safe: length,
  each: z.number().check(z.positive()),
  die: z.optional(z.int().check(z.minimum(2))),
  most: z.int().check(z.nonnegative(), z.maximum(1000)),
  /** How much shorter a fall into water counts. */
  water: length,
  /** A flier with a condition that has one of these flags falls, unless it has the trait `hover`. */
  fliersWho: z.array(z.enum(["lying", "cannotAct", "cannotMove"])),
  hover: name,
  /** What it costs a flier to stay up through a turn in which it has not flown. */
  stayingUp: z.optional(table(z.int().check(z.nonnegative()))),
});

const senseFields = {
  /** The most that a want of light conceals from it, where it is dim and where it is dark. */
  inDimLight: z.optional(concealment),
  inDarkness: z.optional(concealment),
  /** By type of terrain: the most that it conceals from this sense. */
  pierces: z.optional(table(concealment)),
  seesInvisible: flag,
  /** An `imprecise` sense tells only where a creature is, and a `vague` one only that it is about. */
  acuity: z.optional(z.enum(["precise", "imprecise", "vague"])),
};

const gradeFields = {
  /** What it adds to each save by name, and to Stealth. */
  saves: z.optional(table(z.number())),
  stealth: number,
  /** It counts for nothing against a creature with one of these traits. */
  ignoredBy: z.optional(names),
  /** A low obstacle gives it when it hides at least this share of the target's height. */
  hiddenAtLeast: number,
  /** A corner gives it when more than this share of the lines is stopped, and no more than so much is exposed. */
  stoppedAbove: number,
  exposedAtMost: number,
  /** A creature in the way gives it: any, or one that is at least so many sizes larger than both. */
  creature: z.optional(z.union([z.boolean(), z.number()])),
};

const rollTests = {
  /** One of these is a word of the weapon's name. */
  weaponNames: z.optional(names),
  agile: flag,
  /** The attack is at least this one of the turn. */
  nth: number,
  /** The other is no further off. */
  within: z.optional(length),
  /** The target is past the weapon's `range`. */
  pastRange: flag,
  squeezing: flag,
  /** The attacker and an ally flank the target. */
  flanked: flag,
  /** An enemy that can act, and sees it, is no further off. */
  foeWithin: z.optional(length),
  /** No sense but its eyes makes out the other. */
  eyesOnly: flag,
};

const testsSchema = z.extend(modifierTests, rollTests);
export type RollTest = keyof typeof rollTests;
export type ModifierTests = z.infer<typeof testsSchema>;

const tests = z.optional(testsSchema);
const rollFields = {
  when: tests,
  unless: tests,
  roll: z.optional(z.enum(["advantage", "disadvantage"])),
  /** A few words for an attack's summary: "long range". */
  label: z.optional(z.string()),
};

const [onAttack, onDefence, onPrecision, onCheck, onMove] = modifierSchema.def.options;

const modifiers = table(
  z.discriminatedUnion("on", [
    z.extend(onAttack, {
      ...rollFields,
      /** The weapon carries so many times its `range`, and `add` counts for each of those after the first. */
      increments: z.optional(length),
      /** Multiplies the weapon's `range`. */
      rangeFactor: z.optional(length),
    }),
    z.extend(onDefence, {
      ...rollFields,
      /** Any hit is critical. */
      critical: flag,
      /** Multiplies the damage. Only the smallest counts. */
      damageFactor: z.optional(length),
      /** Is taken off the damage. Only the largest counts. */
      resistance: z.optional(length),
    }),
    z.extend(onPrecision, { when: tests }),
    z.extend(onCheck, rollFields),
    onMove,
  ]),
);

const actionFields = {
  /** Only a creature with this trait has it. */
  trait: name,
  /** Whether it gives an opening. By default a move does, and nothing else. */
  provokes: flag,
  /** Where acting ends hiding, this does not. A move with `sneaks` also rolls to go undetected. */
  stealth: z.optional(z.enum(["keeps", "sneaks"])),
  /** A `move`: each is an action with a budget of its own. An `attack`: one action holds all of a creature's `attacks`. */
  repeats: flag,
  /** A `move`: the skill that takes it through a foe's space, and the foe's statistic whose DC it must meet. */
  through: z.optional(z.tuple([z.string(), z.string()])),
  /** An `opportunity`: when it is had, and the condition that is safe from it. By default, on leaving a square. */
  when: z.optional(z.enum(["leaving-reach", "acting"])),
  unless: name,
  /** A `spend`: the condition that it gives, what ends that, and what it makes of each grade of cover. */
  condition: name,
  until: z.optional(z.array(z.enum(["turn-start", "turn-end", "attacking", "cannotAct", "cannotMove"]))),
  raises: z.optional(table(z.string())),
};

const { cover, movement, combat } = d20RulebookSchema.shape;

export const rulebookSchema = z.extend(d20RulebookSchema, {
  modifiers,
  conditions: table(z.extend(conditionSchema, { modifiers: z.optional(modifiers) })),
  actions: table(z.extend(listedActionSchema, actionFields)),
  senses: table(z.extend(senseSchema, senseFields)),
  cover: z.extend(cover, {
    /**
     * How a corner's cover is measured. `width`: any part of the target's width that it hides gives its grade. The other
     * two count the lines that it stops, between cells' corners or between the centres, and go by real heights.
     */
    method: z.enum(["width", "corner-lines", "centre-line"]),
    grades: table(z.extend(coverGradeSchema, gradeFields)),
  }),
  movement: z.extend(movement, {
    /** Given these, `crossing.low` is all that counts of `crossing`. */
    modes: z.optional(modesSchema),
  }),
  combat: z
    .extend(combat, {
      /** Advantage, criticals and all that follows need this. Without it an attack only hits or misses. */
      rolls: z.optional(
        z.strictObject({
          /**
           * Given one, every roll has degrees of success: it is critical this far from the DC, and the die's highest and
           * lowest faces shift it a degree. Otherwise the highest face is an attack's critical hit, and the lowest misses.
           */
          margin: z.optional(z.number().check(z.positive())),
          /** What a critical hit doubles. */
          doubles: z.enum(["dice", "total"]),
          /** A passive score, or a skill's DC, is this plus the modifier. */
          passive: z.number(),
          /** What advantage adds to that, and disadvantage takes off. */
          advantage: z.number(),
          /** A reach of exactly this counts every diagonal as one square. */
          diagonalReach: z.optional(length),
        }),
      ),
    })
    .check(
      z.refine(({ rolls }) => rolls !== undefined, "needs `rolls` under this system, whose modifiers depend on it"),
    ),
  /** By condition: what it adds to each budget of its bearer's turn. */
  turnWith: z.optional(table(table(z.int()))),
  /** Without it, a hider rolls against each observer as that one's turn begins. */
  stealth: z.optional(stealthSchema),
  /** Without it, what a fall does is for the game master. */
  falling: z.optional(fallingSchema),
});

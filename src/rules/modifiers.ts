// A rule that is no terrain's: a selector (`on`), a condition (`when`) and a value.
import * as z from "zod/mini";
import { circumstance, stackingFields } from "./effects.ts";
import { length } from "./field-types.ts";
import { CONCEALMENTS } from "./terms.ts";

const flag = z.optional(z.boolean());
const add = z.optional(z.number());
const names = z.optional(z.array(z.string()));

/** The tests that need `combat.rolls`. */
const rollTests = {
  /** One of these is a word of the weapon's name. */
  weaponNames: names,
  agile: flag,
  /** The attack is at least this one of the turn. */
  nth: add,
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

/** Terrain's tests, and more. They are tried in this order, so those that take a ruling on sight come last. */
const tests = z.extend(z.omit(circumstance, { native: true }), {
  opportunity: flag,
  skills: names,
  skillNeedsEyes: flag,
  ...rollTests,
  /** No sense of its own perceives where it stands, whatever the cause. */
  blinded: flag,
  /** With its eyes. */
  seesOther: flag,
  /** From the best of its senses. */
  otherConcealment: z.optional(z.enum(CONCEALMENTS)),
});

/** A move has no other party, and being blinded is all that it knows of a place. */
const moveTests = z.extend(
  z.pick(circumstance, {
    trait: true,
    lacksTrait: true,
    condition: true,
    lacksCondition: true,
    swims: true,
    paces: true,
  }),
  { blinded: z.optional(z.literal(true)) },
);

const modifier = <On extends string, Fields extends z.core.$ZodShape>(on: On, fields: Fields) =>
  z.strictObject({ on: z.literal(on), rule: z.string(), text: z.string(), ...fields });

const roll = {
  when: z.optional(tests),
  /** It does not apply if all of these hold. */
  unless: z.optional(tests),
  add,
  ...stackingFields,
  forbid: flag,
  roll: z.optional(z.enum(["advantage", "disadvantage"])),
  /** A few words for an attack's summary: "long range". */
  label: z.optional(z.string()),
};
const attackRoll = { ...roll, missChance: z.optional(z.number().check(z.minimum(0), z.maximum(1))) };

export const modifierSchema = z.discriminatedUnion("on", [
  /** Falls on the attacker. */
  modifier("attack", {
    ...attackRoll,
    /** The weapon carries so many times its `range`, and `add` counts for each of those after the first. */
    increments: z.optional(length),
    /** Multiplies the weapon's `range`. */
    rangeFactor: z.optional(length),
  }),
  /** Falls on the target of an attack: `add` goes to its Armor Class. */
  modifier("defence", {
    ...attackRoll,
    losesDexBonus: flag,
    /** Any hit is critical. */
    critical: flag,
    /** Multiplies the damage. Only the smallest counts. */
    damageFactor: z.optional(length),
    /** Is taken off the damage. Only the largest counts. */
    resistance: z.optional(length),
  }),
  /** Falls on the attacker's precision damage. */
  modifier("precision", { when: z.optional(tests), forbid: z.boolean() }),
  modifier("check", roll),
  /** Multiplies what moving costs: with `when.blinded` each step taken so, and otherwise the whole move. */
  modifier("move", {
    when: z.optional(moveTests),
    multiply: z.optional(z.number().check(z.minimum(1))),
    forbidPaces: names,
  }),
]);

/** The values and tests that only the procedures of `combat.rolls` read. */
export const NEEDING_ROLLS = [
  ...Object.keys(rollTests),
  "roll",
  "increments",
  "rangeFactor",
  "critical",
  "damageFactor",
  "resistance",
];

export type RollTest = keyof typeof rollTests;
export type ModifierTests = z.infer<typeof tests>;
export type Selector = z.infer<typeof modifierSchema>["on"];
export type Modifier<On extends Selector = Selector> = Extract<z.infer<typeof modifierSchema>, { on: On }>;

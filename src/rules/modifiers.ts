// A rule that is no terrain's: a selector (`on`), a condition (`when`) and a value.
import * as z from "zod/mini";
import { circumstance, stackingFields } from "./effects.ts";
import type { Rulebook } from "./pack.ts";
import { CONCEALMENTS } from "./terms.ts";

const flag = z.optional(z.boolean());
const add = z.optional(z.number());
const names = z.optional(z.array(z.string()));

const { native: _native, ...terrainTests } = circumstance.shape;
const { trait, lacksTrait, condition, lacksCondition, swims, paces } = terrainTests;

/** Terrain's tests, and more. They are tried in this order, so those that take a ruling on sight come last. */
export const modifierTests = z.strictObject({
  ...terrainTests,
  opportunity: flag,
  skills: names,
  skillNeedsEyes: flag,
  /** No sense of its own perceives where it stands, whatever the cause. */
  blinded: flag,
  /** With its eyes. */
  seesOther: flag,
  /** From the best of its senses. */
  otherConcealment: z.optional(z.enum(CONCEALMENTS)),
});

/** A move has no other party, and being blinded is all that it knows of a place. */
const moveTests = z.strictObject({
  trait,
  lacksTrait,
  condition,
  lacksCondition,
  swims,
  paces,
  blinded: z.optional(z.literal(true)),
});

const modifier = <On extends string, Fields extends z.core.$ZodShape>(on: On, fields: Fields) =>
  z.strictObject({ on: z.literal(on), rule: z.string(), text: z.string(), ...fields });

const roll = {
  when: z.optional(modifierTests),
  /** It does not apply if all of these hold. */
  unless: z.optional(modifierTests),
  add,
  ...stackingFields,
  forbid: flag,
};
const attackRoll = { ...roll, missChance: z.optional(z.number().check(z.minimum(0), z.maximum(1))) };

export const modifierSchema = z.discriminatedUnion("on", [
  /** Falls on the attacker. */
  modifier("attack", attackRoll),
  /** Falls on the target of an attack: `add` goes to its Armor Class. */
  modifier("defence", {
    ...attackRoll,
    losesDexBonus: flag,
  }),
  /** Falls on the attacker's precision damage. */
  modifier("precision", { when: z.optional(modifierTests), forbid: z.boolean() }),
  modifier("check", roll),
  /** Multiplies what moving costs: with `when.blinded` each step taken so, and otherwise the whole move. */
  modifier("move", {
    when: z.optional(moveTests),
    multiply: z.optional(z.number().check(z.minimum(1))),
    forbidPaces: names,
  }),
]);

export type Selector = z.infer<typeof modifierSchema>["on"];
export type Modifier<On extends Selector = Selector> = Extract<Rulebook["modifiers"][string], { on: On }>;

import * as z from "zod/mini";
import { length, table } from "./field-types.ts";
import { modifierSchema } from "./modifiers.ts";

/** The fields of a rulebook that bear on attacks and checks. */
export const combatFields = {
  combat: z.strictObject({
    die: z.int().check(z.minimum(2)),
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
  }),
  /** Those that may fall on anyone. Named, so that another pack can change one. */
  modifiers: table(modifierSchema),
  stacking: z.strictObject({
    /** Of those that cite the same rule, the strongest counts `once`, or each `adds`. */
    sameRule: z.enum(["once", "adds"]),
    /** Of those of a type, only the `best` bonus and the worst penalty count, or each `adds`. */
    types: table(z.enum(["best", "adds"])),
  }),
};

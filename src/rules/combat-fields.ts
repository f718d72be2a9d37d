import * as z from "zod/mini";
import { table } from "./field-types.ts";
import { modifierSchema } from "./modifiers.ts";

/** The fields of a rulebook that bear on attacks and checks. */
export const combatFields = {
  combat: z.strictObject({
    die: z.int().check(z.minimum(2)),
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

import * as z from "zod/mini";
import { length, table } from "./field-types.ts";

/** The fields of a rulebook that bear on moving. */
export const movementFields = {
  movement: z.strictObject({
    /** Budgets, as multiples of speed. */
    paces: table(z.number().check(z.positive())),
    usualPace: z.string(),
    /** For a grid that does not give its own. */
    diagonals: z.optional(z.enum(["alternating", "equal", "euclidean"])),
    /** The share of speed that standing up takes. */
    standUp: z.number().check(z.nonnegative()),
    cliff: z.strictObject({ above: length, skill: z.string(), dc: z.number() }),
    crossing: z.strictObject({
      /** Up to this share of the mover's height, an obstacle costs `lowCost` of its speed. */
      low: z.number().check(z.nonnegative()),
      lowCost: z.number().check(z.nonnegative()),
      /** Up to this share, or any with the trait `aids`, it takes the whole phase. */
      high: z.number().check(z.nonnegative()),
      aids: z.string(),
      /** A whole-phase move is no longer than this plus the base. */
      longest: length,
      /** The share of the mover's height that it needs between an obstacle's top and a floor above. */
      room: z.number().check(z.nonnegative()),
      /** The share of its height to which it can stoop, to walk under a floor or a deck. */
      stoop: z.number().check(z.nonnegative()),
    }),
  }),
};

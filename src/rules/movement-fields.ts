import * as z from "zod/mini";
import { costsSchema } from "./effects.ts";
import { length, table } from "./field-types.ts";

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

/** The fields of a rulebook that bear on moving. */
export const movementFields = {
  movement: z.strictObject({
    /** Budgets, as multiples of speed. */
    paces: table(z.number().check(z.positive())),
    usualPace: z.string(),
    /** For a grid that does not give its own. */
    diagonals: z.optional(z.enum(["alternating", "equal", "euclidean"])),
    /** Given these, `crossing.low` is all that counts of `crossing`. */
    modes: z.optional(modesSchema),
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
    }),
  }),
};

import type { Kind } from "../../scene/kinds.ts";
import type { Line } from "../pen.ts";
import type { Region } from "../region.ts";
import type { Brush } from "../surface.ts";

/** One kind of terrain, about to be painted. */
export interface Coat extends Brush {
  readonly kind: Kind;
  readonly colour: string;
  /** There is artwork beneath, which must still show. */
  readonly overPicture: boolean;
  /** How much to enlarge motifs so that they still read from afar: a power of two. */
  readonly grain: number;
}

export interface AreaCoat extends Coat {
  readonly region: Region;
  /** The region's rims that are on screen. */
  readonly rings: readonly Line[];
}

export interface LineCoat extends Coat {
  readonly lines: readonly Line[];
}

/** What is painted over what, from the bottom up. The grid lies just under `solids`. */
export const TIERS = [
  "land",
  "cover",
  "growth",
  "water",
  "deeps",
  "ways",
  "relief",
  "earthworks",
  "plants",
  "solids",
  "lines",
  "openings",
  "air",
  "gloom",
  "dark",
  "spells",
] as const;
export type Tier = (typeof TIERS)[number];

/** How to paint a texture. Given only `area`, a line is a narrow strip; given only `line`, an area is its rim. */
export interface Painter {
  readonly tier: Tier;
  readonly area?: (coat: AreaCoat) => void;
  readonly line?: (coat: LineCoat) => void;
}

/** A width in squares that never thins below so many pixels. */
export const atLeast = ({ pixel }: Brush, squares: number, pixels = 0.8): number => Math.max(squares, pixel * pixels);

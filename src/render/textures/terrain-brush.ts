import type { Shape } from "../../geometry/edges.ts";
import type { Kind } from "../../scene/kinds.ts";
import type { Level } from "../../scene/levels.ts";
import type { AreaUnion, BoxedLine } from "../area-union.ts";
import type { Polyline } from "../pen.ts";
import type { Brush } from "../surface.ts";

/** One kind of terrain, about to be painted. */
export interface TerrainBrush extends Brush {
  readonly kind: Kind;
  /** The one that is shown. */
  readonly level: Level;
  readonly colour: string;
  /** There is artwork beneath, which must still show. */
  readonly overPicture: boolean;
  /** How much to enlarge motifs so that they still read from afar: a power of two. */
  readonly grain: number;
}

export interface AreaBrush extends TerrainBrush {
  readonly region: AreaUnion;
  /** The region's rims that are on screen. */
  readonly rings: readonly Polyline[];
}

export interface LineBrush extends TerrainBrush {
  readonly lines: readonly Polyline[];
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
  "stairs",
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
  /** Whether ground of a lower tier lies on top of it, unless that ground goes all round it. */
  readonly bears?: (kind: Kind) => boolean;
  readonly area?: (brush: AreaBrush) => void;
  readonly line?: (brush: LineBrush) => void;
}

/** All the pieces of one kind. */
export interface PieceGroup {
  readonly kind: Kind;
  readonly painter: Painter;
  readonly shapes: readonly Shape[];
  readonly region: AreaUnion;
  readonly lines: readonly BoxedLine[];
}

/** A width in squares that never thins below so many pixels. */
export const atLeast = ({ pixel }: Brush, squares: number, pixels = 0.8): number => Math.max(squares, pixel * pixels);

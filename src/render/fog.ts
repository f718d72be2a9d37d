// The fog over a seat's map. What is perceived is left as it is, what is remembered turns a cool grey, and what is
// unexplored is covered. Rings are in the scene's unit, and filled even-odd. Each painter needs a clear canvas.
import { ringsOf } from "../geometry/area.ts";
import { boxOfShape } from "../geometry/edges.ts";
import { cornersOf, growBox, type Ring } from "../geometry/point.ts";
import type { Board } from "../scene/board.ts";
import { isOpaque } from "../scene/kinds.ts";
import type { Terrain } from "../scene/terrain.ts";
import { faded, INK, mix, WHITE } from "./colour.ts";
import { fillPartly, UNSEEN, useSceneUnits } from "./field.ts";
import { type LevelOptions, levelShown } from "./levels.ts";
import { paintGrid } from "./map.ts";
import { fill, stroke, traceLines, traceRings } from "./pen.ts";
import {
  type Brush,
  clipToMap,
  drawable,
  isOnScreen,
  keepingState,
  onMap,
  onScratchCanvas,
  type Pen,
} from "./surface.ts";
import { groupsOf, paintTiers, type TerrainStyle } from "./terrain.ts";
import { fillClouds } from "./textures/washes.ts";

/** Paler than night and darker than day, so that it reads over both, and far from the black of the unexplored. */
export const REMEMBERED = { colour: "#3a4664", unseen: 0.66 };

/** In squares: how far a soft edge reaches in, and how near to a wall an edge stays sharp. */
const SOFTNESS = 0.4;
const SHARP = 0.4;
/** A soft edge is worked out at so few pixels to a square, and then enlarged. */
const COARSE = 12;

/** Traces all of the screen that is outside some rings. */
function traceOutside(brush: Brush, rings: readonly Ring[]): void {
  const { pen, board, window } = brush;
  keepingState(pen, () => {
    useSceneUnits(brush);
    const screen = cornersOf(growBox(window, 1)).map(([x, y]) => [x * board.scale, y * board.scale] as const);
    traceRings(pen, [screen, ...rings]);
  });
}

function traceWalls(brush: Brush, { barriers }: Terrain): void {
  const walls = barriers.filter(({ kind, shape }) => kind.hides && isOnScreen(brush, boxOfShape(shape), SHARP));
  const lines = walls.flatMap(
    ({ shape }) => shape.lines ?? shape.area.patches.flatMap(ringsOf).map((ring) => [...ring, ring[0]]),
  );
  traceLines(brush.pen, lines);
}

/** Paints in one colour the shape that `draw` makes, blurred over `softness` squares, so many times over. */
function paintBlurred(
  brush: Brush,
  colour: string,
  softness: number,
  passes: number,
  draw: (scratch: Brush) => void,
): void {
  const { pen, surface, board, pixel, window } = brush;
  const pixelRatio = Math.min(1, COARSE * pixel);
  const [width, height] = [surface.view.width, surface.view.height].map((side) => Math.ceil(side * pixelRatio));
  const [sharp, soft] = [0, 1].map(() => surface.makeCanvas(width, height));
  onMap({ ...surface, context: sharp.getContext("2d") as Pen, view: { ...surface.view, pixelRatio } }, board, draw);
  // Safari has no canvas filters, so the blur is a shadow.
  const blur = soft.getContext("2d") as Pen;
  Object.assign(blur, { shadowColor: colour, shadowBlur: (softness * pixelRatio) / pixel, shadowOffsetX: width });
  for (let pass = 0; pass < passes; pass++) blur.drawImage(drawable(sharp), -width, 0);
  pen.drawImage(drawable(soft), window.left, window.top, (width * pixel) / pixelRatio, (height * pixel) / pixelRatio);
}

/** Covers all outside some rings, and fades inwards from their edge where that is not along a wall. */
function coverOutside(brush: Brush, terrain: Terrain, rings: readonly Ring[], colour: string): void {
  // A blur is half strength at the edge, so it goes on thrice.
  paintBlurred(brush, colour, SOFTNESS, 3, (scratch) => {
    clipToMap(scratch);
    traceOutside(scratch, rings);
    fill(scratch.pen, INK, "evenodd");
    scratch.pen.globalCompositeOperation = "destination-out";
    traceWalls(scratch, terrain);
    stroke(scratch.pen, INK, 2 * SHARP);
  });
  traceOutside(brush, rings);
  fill(brush.pen, colour, "evenodd");
}

/** Paints over the fog only, and as thickly as it lies. */
function paintOnFog({ pen, surface, board }: Brush, paint: (scratch: Brush) => void): void {
  keepingState(pen, () => {
    pen.globalCompositeOperation = "source-atop";
    onScratchCanvas(surface, board, paint);
  });
}

function thin({ pen, window }: Brush, opacity: number): void {
  keepingState(pen, () => {
    pen.globalCompositeOperation = "destination-in";
    traceRings(pen, [cornersOf(growBox(window, 1))]);
    fill(pen, faded(INK, opacity));
  });
}

/** In squares: how far into the unexplored a cloud seems to billow. */
const BILLOW = 1.5;

/** Only the near side of a cloud or a dark patch is known. This fades it away in puffs, so that it seems to go on. */
function paintBillows(brush: Brush, terrain: Terrain): void {
  for (const { kind, painter, region } of groupsOf(terrain)) {
    // What covers the whole map has its rim beyond it.
    const rims = region.rims.filter(({ box }) => box.left >= 0 && isOnScreen(brush, box, BILLOW));
    if (rims.length === 0 || !isOpaque(terrain.board, kind)) continue;
    const { colour } = kind.definition.look;
    const tint = painter.tier === "air" ? mix(colour, WHITE, 0.45) : mix(colour, "#45436b", 0.3);
    paintBlurred(brush, tint, SOFTNESS, 1, ({ pen }) => {
      traceRings(
        pen,
        rims.map(({ points }) => points),
      );
      fill(pen, INK, "evenodd");
      stroke(pen, INK, BILLOW / 2);
      // Dashes of no length, which their round caps make discs.
      stroke(pen, faded(INK, 0.55), 1.2 * BILLOW, [0, 1.3]);
      stroke(pen, faded(INK, 0.3), 2 * BILLOW, [0, 2.3]);
    });
  }
}

export interface FogOptions extends LevelOptions {
  /** What the seat knows of the level. */
  readonly terrain: Terrain;
  readonly overPicture: boolean;
}

const styleOf = (options: FogOptions): TerrainStyle => ({
  level: levelShown(options.terrain, options),
  overPicture: options.overPicture,
  secrets: false,
});

/** Greys all that is not perceived, and stripes what is partly concealed. */
export function paintRemembered(
  brush: Brush,
  options: FogOptions,
  { perceived, clear }: Record<"perceived" | "clear", readonly Ring[]>,
): void {
  const { pen, surface } = brush;
  const { terrain } = options;
  clipToMap(brush);
  coverOutside(brush, terrain, perceived, REMEMBERED.colour);
  // Nobody perceives the inside of a cloud, but it is in plain sight.
  paintOnFog(brush, (scratch) => {
    for (const tier of ["air", "spells"] as const) paintTiers(scratch, terrain, tier, tier, styleOf(options));
  });
  thin(brush, REMEMBERED.unseen);
  const pixel = useSceneUnits(brush);
  traceRings(pen, [...perceived, ...clear]);
  fillPartly(surface, pen, pixel);
}

/** In squares: explored ground is kept in small whole cells, so it may stop this far short of the map's far edges. */
const SHORT_OF_EDGE = 0.04;

/** Takes the corners that are that near to just past the edge. */
function reachingEdges({ bounds, scale }: Board, rings: readonly Ring[]): Ring[] {
  const reaching = (length: number, edge: number): number =>
    length / scale > edge - SHORT_OF_EDGE ? (edge + 1 / COARSE) * scale : length;
  return rings.map((ring) => ring.map(([x, y]) => [reaching(x, bounds.right), reaching(y, bounds.bottom)]));
}

/** Covers what is unexplored, but for the walls, doors and clouds that are known to lie at its edge. */
export function paintUnexplored(brush: Brush, options: FogOptions, explored: readonly Ring[], opacity = 1): void {
  const { terrain } = options;
  const style = styleOf(options);
  clipToMap(brush);
  coverOutside(brush, terrain, reachingEdges(brush.board, explored), UNSEEN);
  paintOnFog(brush, (scratch) => {
    traceRings(scratch.pen, [cornersOf(scratch.window)]);
    fillClouds(scratch, "#39425c", 0.2, 23);
    // Squares can be chosen in the dark too.
    paintGrid(scratch, true);
    // The billows hide the rim of a cloud, which may be only where knowledge of it ends.
    paintTiers(scratch, terrain, "air", "air", style);
    paintBillows(scratch, terrain);
    paintTiers(scratch, terrain, "solids", "openings", style);
    paintTiers(scratch, terrain, "spells", "spells", style);
  });
  thin(brush, opacity);
}

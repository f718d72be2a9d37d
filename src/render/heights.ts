// What a plan view cannot show by itself: things overhead, the heights of ground, and where stairs lead.
import { type Box, clamp, EPSILON, type Point } from "../geometry/point.ts";
import type { Kind } from "../scene/kinds.ts";
import type { Level } from "../scene/levels.ts";
import type { Terrain } from "../scene/terrain.ts";
import { describeLength } from "../scene/units.ts";
import { unionHolds } from "./area-union.ts";
import { faded, INK, PAPER } from "./colour.ts";
import { altitudeTag, drawTags, type HeightTag, levelTag, tagsSize } from "./height-tags.ts";
import { type Polyline, stroke, traceLines } from "./pen.ts";
import { type Brush, isOnScreen, onScratchCanvas, pinnedAt } from "./surface.ts";
import { areaBrush, isOverhead, paintGroup, shownGroups, type TerrainStyle, terrainBrush } from "./terrain.ts";
import { middleOf } from "./textures/barriers.ts";
import { closed } from "./textures/motifs.ts";
import { labelHeight } from "./textures/relief.ts";
import { leadsTo } from "./textures/stairs.ts";
import type { PieceGroup } from "./textures/terrain-brush.ts";

/** Dashed, as on a builder's plan. */
export function outlineOverhead({ pen, pixel }: Brush, lines: readonly Polyline[]): void {
  traceLines(pen, lines);
  stroke(pen, faded(PAPER, 0.5), 3.5 * pixel, [9 * pixel, 6 * pixel]);
  stroke(pen, faded(INK, 0.75), 1.5 * pixel, [9 * pixel, 6 * pixel]);
}

const OVERHEAD_OPACITY = 0.45;

/** Thinly, so that what is under them still reads. Only those whose tops are no higher than `upTo`. */
export function paintOverhead(brush: Brush, terrain: Terrain, style: TerrainStyle, upTo: number): void {
  const groups = shownGroups(terrain, style.secrets).filter(
    ({ kind }) => isOverhead(kind, style.level) && kind.top <= upTo + EPSILON,
  );
  if (groups.length === 0) return;
  const paint = (scratch: Brush): void => {
    for (const group of groups) paintGroup(terrainBrush(scratch, group.kind, style), group);
  };
  onScratchCanvas(brush.surface, brush.board, paint, OVERHEAD_OPACITY);
  outlineOverhead(brush, closed(groups.flatMap(({ region }) => region.rims.map(({ points }) => points))));
}

/** Its bottom, and its top if it was given one. */
function bandTag({ board }: Brush, { bottom, top, settings }: Kind, { elevation }: Level): HeightTag {
  const tag = altitudeTag(board, bottom - elevation);
  if (settings.height === undefined) return tag;
  return { ...tag, text: `${Number.parseFloat(tag.text)}–${describeLength(top - elevation, board.unit)}` };
}

const centreOf = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

/** In pixels: the least square at which tags are drawn. */
const SMALLEST_TAGGED = 9;

/** In the middle of each area or line, or failing that on its rim. Where its words would not fit, the arrow alone. */
function tagGroup(brush: Brush, { region, lines }: PieceGroup, tag: HeightTag): void {
  const { pen, pixel } = brush;
  const size = clamp(0.2 / pixel, 9, 13);
  const [width] = tagsSize(pen, [tag], size);
  const isArea = region.rims.length > 0;
  for (const { box, points } of isArea ? region.rims : lines) {
    if (!isOnScreen(brush, box, width * pixel)) continue;
    const at = isArea ? (unionHolds(region, ...centreOf(box)) ? centreOf(box) : points[0]) : middleOf(points);
    const room = Math.max(box.right - box.left, isArea ? 1 : box.bottom - box.top) / pixel;
    pinnedAt(brush, at, () => drawTags(pen, [width <= 1.15 * room ? tag : { ...tag, text: "" }], 0, 0, size));
  }
}

/** Goes over all the terrain. */
export function labelHeights(brush: Brush, terrain: Terrain, { level, secrets }: TerrainStyle): void {
  for (const group of shownGroups(terrain, secrets)) {
    const { kind, region } = group;
    const painting = terrainBrush(brush, kind, { level, overPicture: false });
    labelHeight(areaBrush(painting, region));
    if (brush.pixel > 1 / SMALLEST_TAGGED) continue;
    const other = leadsTo(painting);
    if (other) tagGroup(brush, group, levelTag(other, level));
    else if (isOverhead(kind, level)) tagGroup(brush, group, bandTag(brush, kind, level));
  }
}

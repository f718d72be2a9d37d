// The lines on the map across which an observer's perception of a bare spot may change.
import { type Area, areaHolds, ringsOf } from "../../geometry/area.ts";
import { outlineOfBlocks } from "../../geometry/blocks.ts";
import { boxesAlong } from "../../geometry/box-index.ts";
import { edgesAlong, endOf, isCircle, radiusOf, startOf } from "../../geometry/edges.ts";
import { type Box, boxesMeet, circleCrossings, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { addCircle, addRing, addSeam, type Seam, type Seams } from "../../geometry/seams.ts";
import type { EffectName } from "../../rules/effects.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import type { Board } from "../../scene/board.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import { type Block, type Grid, gapBetween, joinLegs } from "../../scene/grid.ts";
import { groundOf } from "../../scene/ground.ts";
import type { Kind } from "../../scene/kinds.ts";
import { layers, type Zone } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { withHeight } from "../distance.ts";
import type { Stance } from "../stance.ts";
import { worksAgainst } from "./concealment.ts";
import { type Shining, shiningLights } from "./light.ts";
import { isEyes } from "./perceive.ts";
import { litOutline } from "./view.ts";

function middleOf({ left, top, right, bottom }: Box): [centre: Point, reach: number] {
  return [[(left + right) / 2, (top + bottom) / 2], Math.max(right - left, bottom - top) / 2];
}

function zonesIn<Name extends EffectName>(terrain: Terrain, does: Name, box: Box): Zone<Name>[] {
  const [centre, reach] = middleOf(box);
  return boxesAlong(layers[does](terrain), centre, centre, reach).filter((zone) => boxesMeet(zone.box, box));
}

function addArea(seams: Seams, area: Area, casts: Seam["casts"]): void {
  for (const patch of area.patches) {
    if (patch.form === "disc") addCircle(seams, patch.centre, patch.radius, casts);
    else for (const ring of ringsOf(patch)) addRing(seams, ring, casts);
  }
  if (casts === "curves" && areaHolds(area, ...seams.eye)) seams.curved = true;
}

/** The outline of the cells within a distance of a block. Those at the map's edge take in any part cells beyond. */
function cellsWithin(board: Board, grid: Grid, block: Block, limit: number, rise: number): Point[][] {
  const reach = Math.floor(limit / grid.cell + EPSILON);
  const rows: Box[] = [];
  for (let row = Math.max(0, block.row - reach); row < Math.min(grid.rows, block.row + block.span + reach); row++) {
    const [, down] = gapBetween(block, { column: block.column, row, span: 1 });
    let across = Math.min(reach, grid.columns);
    while (across >= 0 && withHeight(board, joinLegs(grid, across, down) * grid.cell, rise) > limit + EPSILON) across--;
    if (across < 0) continue;
    const right = block.column + block.span + across;
    rows.push({
      left: block.column - across,
      top: row,
      right: right < grid.columns ? right : right + 1,
      bottom: row + 1 < grid.rows ? row + 1 : row + 2,
    });
  }
  if (rows.length === 0) return [];
  return outlineOfBlocks(rows).map((ring) => ring.map(([x, y]): Point => [x * grid.cell, y * grid.cell]));
}

/** Where the distance from the observer passes a limit, on ground that is `rise` above or below it. */
function addLimit(seams: Seams, board: Board, { at, block, body }: Stance, limit: number, rise: number): void {
  const { grid } = board;
  if (limit < 0 || limit > 4 * middleOf(seams.box)[1] + 2 * (grid?.cell ?? 0) + rise) return;
  if (grid && block) for (const ring of cellsWithin(board, grid, block, limit, rise)) addRing(seams, ring, "nothing");
  else if (limit >= rise) addCircle(seams, at, Math.sqrt(limit * limit - rise * rise) + body.size / 2, "nothing");
}

function addLight(seams: Seams, terrain: Terrain, { at, glow }: Shining): void {
  const outline = litOutline(terrain, at, glow);
  if (outline.length === 0) return;
  outline.forEach((b, i) => {
    const a = outline[(i || outline.length) - 1];
    const [enter, leave] = circleCrossings(a, b, at, glow.dimRadius) ?? [1, 0];
    if (enter < 1 && leave > 0)
      addSeam(seams, enter > 0 ? pointAlong(a, b, enter) : a, leave < 1 ? pointAlong(a, b, leave) : b, "nothing");
  });
  for (const radius of new Set([glow.radius, glow.dimRadius])) addCircle(seams, at, radius, "nothing");
  const { cone, dimRadius } = glow;
  for (const angle of cone ? [cone.axis - cone.halfWidth, cone.axis + cone.halfWidth] : []) {
    addSeam(seams, at, [at[0] + dimRadius * Math.cos(angle), at[1] + dimRadius * Math.sin(angle)], "nothing");
  }
}

function addObstacles(seams: Seams, terrain: Terrain, kinds: readonly Kind[]): void {
  const edges = edgesOf(terrain);
  const [centre, reach] = middleOf(seams.box);
  for (const edge of edgesAlong(edges, centre, centre, reach)) {
    if (!kinds.includes(pieceOfEdge(terrain, edge).kind)) continue;
    if (isCircle(edges, edge)) addCircle(seams, startOf(edges, edge), radiusOf(edges, edge), "curves");
    else addSeam(seams, startOf(edges, edge), endOf(edges, edge), "curves");
  }
}

function shadowOfVeil({ effect, bridgeable }: Zone<"conceals">): Seam["casts"] {
  if (!effect.blocking) return "nothing";
  return effect.inDimLight || bridgeable ? "curves" : "shadow";
}

/** The seams within a box, for senses that the same things stop. `doubtful` are the obstacles that may be seen over. */
export function seamsFor(
  scene: Scene,
  observer: Stance,
  senses: readonly CreatureSense[],
  doubtful: readonly Kind[],
  box: Box,
): Seams {
  const { terrain, board } = scene;
  const seams: Seams = { eye: observer.eye, box, list: [], curved: false };
  const veils = zonesIn(terrain, "conceals", box).filter(({ effect }) =>
    senses.some((sense) => worksAgainst(effect, sense)),
  );
  const ground = zonesIn(terrain, "shapesGround", box);
  const heights = [...ground, ...zonesIn(terrain, "hidesFromBelow", box)];
  const growth = senses.some(isEyes) ? zonesIn(terrain, "hidesPastDepth", box) : [];

  for (const veil of veils) addArea(seams, veil.area, shadowOfVeil(veil));
  for (const area of new Set([...heights, ...growth].map((zone) => zone.area))) addArea(seams, area, "curves");
  if ([...veils, ...heights, ...growth].some(({ bridgeable }) => bridgeable)) {
    for (const { area } of zonesIn(terrain, "paves", box)) addArea(seams, area, "nothing");
  }
  if (doubtful.length > 0) addObstacles(seams, terrain, doubtful);
  if (veils.some(({ effect }) => effect.inDimLight)) {
    for (const light of shiningLights(scene, [observer]))
      if (boxesMeet(light.box, box)) addLight(seams, terrain, light);
  }

  const limits = new Set(senses.map(({ range }) => range));
  for (const { effect } of veils) limits.add(effect.beyond ?? -1).add((effect.distance ?? 0) - 4 * EPSILON);
  const levels = [0, ...ground.map((zone) => groundOf([zone]))];
  for (const rise of new Set(levels.map((level) => Math.abs(observer.ground - observer.depth - level)))) {
    for (const limit of limits) addLimit(seams, board, observer, limit, rise);
  }
  // Ground never blocks neighbours, which on a grid include the diagonal ones.
  const neighbours = Math.max(board.rules.sight.neighbours, 1.5 * (board.grid?.cell ?? 0));
  if (ground.length > 0) addLimit(seams, board, observer, neighbours, 0);
  return seams;
}

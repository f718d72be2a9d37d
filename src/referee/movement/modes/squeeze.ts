// A creature in a gap one size too small for it. It keeps its place and its space, and only a part must clear the walls.
import { type Area, areaOf, disc } from "../../../geometry/area.ts";
import { indexBoxes } from "../../../geometry/box-index.ts";
import { endOf, isCircle, radiusOf, startOf } from "../../../geometry/edges.ts";
import { EPSILON, type Point } from "../../../geometry/point.ts";
import { ribbon } from "../../../geometry/ribbon.ts";
import { STOPS, trace } from "../../../geometry/trace.ts";
import { edgesOf, standpoint } from "../../../scene/barriers.ts";
import type { Body } from "../../../scene/creatures.ts";
import type { Zone } from "../../../scene/layers.ts";
import type { Block, Tiling } from "../../../scene/space/tiling.ts";
import { derived, type Terrain } from "../../../scene/terrain.ts";
import { type OccupiedCells, occupiedCellsAt, ruleOnStep, stopBetween } from "../grid/ruling.ts";
import { wallsWithin } from "../gridless/leg.ts";
import { barringModes, type MovementProfile } from "../profile.ts";

/** The block one size smaller that lies within a block, nearest its top left cell. */
export function innerBlock(tiling: Tiling, block: Block): Block {
  const cells = new Set(tiling.cellsOf(block).map(({ column, row }) => `${column} ${row}`));
  const candidates = [0, 1, -1].flatMap((down) =>
    [0, 1, -1].map((across) => ({
      column: block.column + across,
      row: block.row + down,
      span: block.span - 1,
      flipped: block.flipped,
    })),
  );
  const isInside = (inner: Block): boolean =>
    tiling.cellsOf(inner).every(({ column, row }) => cells.has(`${column} ${row}`));
  return candidates.find(isInside) ?? candidates[0];
}

const fitsIn = (profile: MovementProfile, terrain: Terrain, cells: OccupiedCells): boolean =>
  !stopBetween(profile, terrain, cells, cells);

/** A step taken by the inner block alone. It costs as squeezing, unless it leads out of a tight place into an open one. */
export function squeezedStep(whole: MovementProfile, squeezed: MovementProfile["goingIn"]): MovementProfile["squeeze"] {
  const shape = { ...whole.shape, span: whole.shape.span - 1 };
  const free: MovementProfile = { ...whole, shape, built: [] };
  const tight = { ...free, goingIn: squeezed, built: [] };
  return (terrain, from, upper, to) => {
    const profile = fitsIn(whole, terrain, to) && !fitsIn(whole, terrain, from) ? free : tight;
    const [before, after] = [from, to].map(({ block }) =>
      occupiedCellsAt(profile, terrain, innerBlock(terrain.board.space.cells, block)),
    );
    const step = ruleOnStep(profile, terrain, before, upper, after);
    return "why" in step ? step : { terrainCost: step.terrainCost, upper: false };
  };
}

/** On a gridless table, where a whole base would overlap each wall. */
export function areasBesideWalls(whole: MovementProfile, terrain: Terrain): Area[] {
  const edges = edgesOf(terrain);
  const modes = barringModes(whole, terrain);
  const width = whole.width - 1e-4;
  return Array.from({ length: edges.count }, (_, edge) => edge)
    .filter((edge) => modes[edges.owners[edge]] === STOPS)
    .map((edge) => {
      const ends = isCircle(edges, edge) ? [startOf(edges, edge)] : [startOf(edges, edge), endOf(edges, edge)];
      const radius = width / 2 + (isCircle(edges, edge) ? radiusOf(edges, edge) : 0);
      return areaOf([...ends.map((end) => disc(end, radius)), ...ribbon(ends, width).patches]);
    });
}

/** Whether a creature of more than one square has no room for its whole space at a place, under rules that let it squeeze. */
export function isSqueezing(terrain: Terrain, body: Body, at: Point): boolean {
  const { rules, space } = terrain.board;
  if (!rules.movement.modes?.squeeze || body.size <= 1 + EPSILON) return false;
  const block = space.cells.blockAt(at, body.size);
  const radius = space.edgeOf({ at, size: body.size });
  const bare = bareProfile(terrain, block);
  if (radius > 0) return wallsWithin(bare, terrain, at, radius - 1e-4).length > 0;
  return !fitsIn(bare, terrain, occupiedCellsAt(bare, terrain, block));
}

/** The centre of a squeezing creature's space may lie in or past a wall. Lines then start from its inner block. */
export function eyeOfSqueezer(terrain: Terrain, body: Body, at: Point): Point {
  const { space } = terrain.board;
  const block = space.cells.blockAt(at, body.size);
  if (space.edgeOf({ at, size: body.size }) > 0 || block.span === 1 || !isSqueezing(terrain, body, at)) return at;
  const inner = standpoint(terrain, space.cells.centreOf(innerBlock(space.cells, block)));
  return trace(edgesOf(terrain), barringModes(bareProfile(terrain, block), terrain), inner, standpoint(terrain, at)) >=
    0
    ? inner
    : at;
}

const bareProfiles = derived(["barrier-shapes"], () => new Map<string, MovementProfile>());

/** A profile that knows only the walls. */
function bareProfile(terrain: Terrain, { span, flipped }: Block): MovementProfile {
  const known = bareProfiles(terrain);
  const ground = indexBoxes<Zone<"costs">>([]);
  const profile = known.get(`${span} ${flipped}`) ?? {
    width: 0,
    shape: { span, flipped },
    ground,
    leastMultiplier: 1,
    obstacleCosts: new Map(),
    built: [],
  };
  known.set(`${span} ${flipped}`, profile);
  return profile;
}

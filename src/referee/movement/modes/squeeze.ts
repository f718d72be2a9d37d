// A creature in a gap one size too small for it. It keeps its place and its space, and only a part must clear the walls.
import { type Area, areaOf, disc } from "../../../geometry/area.ts";
import { endOf, isCircle, radiusOf, startOf } from "../../../geometry/edges.ts";
import { EPSILON, type Point } from "../../../geometry/point.ts";
import { ribbon } from "../../../geometry/ribbon.ts";
import { STOPS, trace } from "../../../geometry/trace.ts";
import { memoize } from "../../../memoize.ts";
import { edgesOf, standpoint } from "../../../scene/barriers.ts";
import type { Body } from "../../../scene/creatures.ts";
import { type Block, shifted, type Tiling } from "../../../scene/space/tiling.ts";
import { derived, type Terrain } from "../../../scene/terrain.ts";
import { footingsOver, type OccupiedCells, occupiedCellsAt, ruleOnStep, stopBetween } from "../grid/ruling.ts";
import { wallsWithin } from "../gridless/leg.ts";
import { barringModes, type MovementProfile, profileOfWalls } from "../profile.ts";
import { isOpenAir } from "../step.ts";

/** The blocks of a shape whose top left cells are at or beside a block's, that one first. */
function blocksNear({ column, row }: Block, shape: MovementProfile["shape"]): Block[] {
  return [0, 1, -1].flatMap((down) =>
    [0, 1, -1].map((across) => ({ column: column + across, row: row + down, ...shape })),
  );
}

function holdsBlock(tiling: Tiling, outer: Block, inner: Block): boolean {
  const cells = tiling.cellsOf(outer);
  return tiling
    .cellsOf(inner)
    .every(({ column, row }) => cells.some((cell) => cell.column === column && cell.row === row));
}

/** The block one size smaller that lies within a block, nearest its top left cell. */
function innerBlock(tiling: Tiling, block: Block): Block {
  const near = blocksNear(block, { span: block.span - 1, flipped: block.flipped });
  return near.find((inner) => holdsBlock(tiling, block, inner)) ?? near[0];
}

const fitsIn = (profile: MovementProfile, terrain: Terrain, cells: OccupiedCells): boolean =>
  !stopBetween(profile, terrain, cells, cells);

/** For each profile, whether its whole space fits at each block that has been tried. */
const knownFits = derived(["barriers"], () => memoize((_: MovementProfile) => new Map<number, boolean>()));

function fitsAt(profile: MovementProfile, terrain: Terrain, block: Block): boolean {
  const { cells } = terrain.board.space;
  if (!cells.holds(block)) return false;
  const known = knownFits(terrain)(profile);
  const place = block.row * cells.columns + block.column;
  const fits = known.get(place) ?? fitsIn(profile, terrain, occupiedCellsAt(profile, terrain, block));
  known.set(place, fits);
  return fits;
}

/** The places of the whole space that take in an inner block, and are clear. */
function clearPlacesRound(whole: MovementProfile, terrain: Terrain, inner: Block): Block[] {
  const { cells } = terrain.board.space;
  return blocksNear(inner, whole.shape).filter(
    (outer) => fitsAt(whole, terrain, outer) && holdsBlock(cells, outer, inner),
  );
}

/**
 * Whether an inner block is in a gap or at its mouth: it has a step that no clear place of the whole space takes in, or it
 * is all that joins two such places.
 */
function isAtGap(whole: MovementProfile, small: MovementProfile, terrain: Terrain, inner: Block): boolean {
  const { cells } = terrain.board.space;
  const leads = (profile: MovementProfile, a: Block, b: Block): boolean =>
    !stopBetween(profile, terrain, occupiedCellsAt(profile, terrain, a), occupiedCellsAt(profile, terrain, b));
  const round = clearPlacesRound(whole, terrain, inner);
  const joined = new Set(round.slice(0, 1));
  for (const place of joined)
    for (const other of round) if (!joined.has(other) && leads(whole, place, other)) joined.add(other);
  if (round.length === 0 || joined.size < round.length) return true;
  return cells.steps
    .map((step) => shifted(cells, inner, ...step))
    .some(
      (next) =>
        cells.holds(next) && !round.some((outer) => holdsBlock(cells, outer, next)) && leads(small, inner, next),
    );
}

/** Rules on a step by the inner block alone. It costs as squeezing, unless it leads out of a gap into the open. */
export function squeezedStep(whole: MovementProfile, squeezed: MovementProfile["goingIn"]): MovementProfile["squeeze"] {
  const shape = { ...whole.shape, span: whole.shape.span - 1 };
  const free: MovementProfile = { ...whole, shape, built: [] };
  const tight = { ...free, goingIn: squeezed, built: [] };
  return (terrain, from, upper, to) => {
    const [wasClear, isClear] = [from, to].map(({ block }) => fitsAt(whole, terrain, block));
    // Out of the gap, its whole space needs a floor again.
    if (isClear && footingsOver(to)[0].hazards.some(isOpenAir)) return undefined;
    const profile = isClear && !wasClear ? free : tight;
    const [before, after] = [from, to].map(({ block }) =>
      occupiedCellsAt(profile, terrain, innerBlock(terrain.board.space.cells, block)),
    );
    const step = ruleOnStep(profile, terrain, before, upper, after);
    if ("why" in step) return step;
    return isClear || isAtGap(whole, free, terrain, after.block)
      ? { terrainCost: step.terrainCost, upper: false }
      : undefined;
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

function bareProfile(terrain: Terrain, { span, flipped }: Block): MovementProfile {
  const known = bareProfiles(terrain);
  const profile = known.get(`${span} ${flipped}`) ?? profileOfWalls(0, { span, flipped });
  known.set(`${span} ${flipped}`, profile);
  return profile;
}

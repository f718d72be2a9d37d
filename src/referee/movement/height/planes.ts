// The planes of a gridless table with height, each of which the flat search can cover, and the places that join them.

import { areaHolds, areaOf, type Patch, ringsOf } from "../../../geometry/area.ts";
import { boxOfShape } from "../../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { keepFew, memoize } from "../../../memoize.ts";
import { type Floor, floorsOf, isSolid, surfacesOf } from "../../../scene/floors.ts";
import { groundOf } from "../../../scene/ground.ts";
import { layers, type Zone } from "../../../scene/layers.ts";
import type { Piece } from "../../../scene/pieces.ts";
import { layTerrain, type Terrain } from "../../../scene/terrain.ts";
import { crowdingAt } from "../gridless/leg.ts";
import { PAST_RIM } from "../gridless/walk.ts";
import { barringKind } from "../made-up.ts";
import { type Mover, moverAt } from "../mover.ts";
import { profileOfWalls } from "../profile.ts";
import { bandOnGround, barsFlight, clearingHeights, duckingHeights, heightInFlight } from "./airspace.ts";
import { SKIM } from "./flight.ts";
import { floorBeneath, moverOn, standsOn } from "./footholds.ts";
import { joins, riseBetween } from "./links.ts";

/** A floor, or the air at one height of the feet. */
export type Plane = { readonly mover: Mover } & (
  | { readonly floor: Floor; readonly feet?: undefined }
  | { readonly floor?: undefined; readonly feet: number }
);

type Air = Pick<Mover, "terrain" | "profile">;

const MOST_KEPT = 32;
const knownAir = memoize((_: Terrain) => new Map<string, Air>());

/** All that a level flight would run into, as walls and solids. None at a height where there is no room at all. */
function airAt(mover: Mover, feet: number): Air | undefined {
  const { scene, body, profile } = mover;
  const { terrain, board } = scene;
  const meets = (bottom: number, top: number): boolean =>
    feet < top - EPSILON && feet + heightInFlight(body) > bottom + EPSILON;
  const floors = floorsOf(scene).filter(({ elevation }, i) => meets(i > 0 ? elevation : -Infinity, elevation));
  if (floors.some(({ zones }) => !zones)) return undefined;
  const baseOf = ({ kind }: Piece): number => kind.level?.elevation ?? 0;
  const zones: Zone[] = [
    ...floors.flatMap((floor) => floor.zones?.items ?? []),
    ...layers
      .shapesGround(terrain)
      .items.filter((zone) => meets(baseOf(zone.piece), baseOf(zone.piece) + groundOf([zone]))),
  ];
  const solids = new Set(zones.map(({ piece }) => piece));
  const isMet = (piece: Piece): boolean => {
    if (solids.has(piece) || !barsFlight(piece.kind)) return solids.has(piece);
    const { left, top, right, bottom } = boxOfShape(piece.shape);
    return meets(...bandOnGround(scene, piece.kind, [[(left + right) / 2, (top + bottom) / 2]]));
  };
  const met = terrain.pieces.map(isMet);
  const key = `${body.size} ${met.map(Number).join("")}`;
  const known = knownAir(terrain);
  let air = known.get(key);
  if (!air) {
    const kindFor = memoize((kind: Piece["kind"]) => barringKind(kind, board.rules.sentences.barsFlight));
    const pieces = terrain.pieces.filter((_, i) => met[i]).map((piece) => ({ ...piece, kind: kindFor(piece.kind) }));
    air = { terrain: layTerrain(board, pieces), profile: profileOfWalls(body.size, profile.shape) };
    keepFew(known, MOST_KEPT, key, air);
  }
  return air;
}

/** How many heights of each sort a flight is tried at: over things, and under them. */
const MOST_HEIGHTS = 6;

/** Some of a list, evenly spread, with its last. */
function someOf<T>(all: readonly T[], most: number): T[] {
  return all.filter((_, i) => Math.floor(((i + 1) * most) / all.length) > Math.floor((i * most) / all.length));
}

/** The planes in the air, the lowest first. They include these heights. */
export function airPlanes(mover: Mover, wanted: readonly number[]): Plane[] {
  const { scene, start, budget, lessInAir } = mover;
  const { levels } = scene.board;
  const heights = [
    ...wanted,
    ...[...floorsOf(scene).map(({ elevation }) => elevation), ...someOf(clearingHeights(mover), MOST_HEIGHTS)].map(
      (top) => top + SKIM,
    ),
    ...someOf(duckingHeights(mover), MOST_HEIGHTS),
  ];
  return [...new Set(heights)]
    .sort((a, b) => a - b)
    .flatMap((feet) => {
      const air = airAt(mover, feet);
      const level = levels.findLast(({ elevation }) => elevation < feet) ?? levels[0];
      const there = air && moverAt(mover, { at: start, level, altitude: feet - level.elevation });
      return there ? { feet, mover: { ...there, ...air, budget: budget - lessInAir } } : [];
    });
}

export const hasRoom = ({ profile, terrain }: Mover, at: Point): boolean => !crowdingAt(profile, terrain, at);

/** How many points across each part of the stairs are tried, and how many in all are kept. */
const STAIRS_ACROSS = 9;
const MOST_ON_STAIRS = 6;

/** Points of a part of the stairs that have room on both its levels: the nearest to the first end, then the furthest apart. */
function pointsOnStairs(patch: Patch, walkers: readonly Mover[], ends: readonly Point[]): Point[] {
  const { left, top, right, bottom } = patch.box;
  const area = areaOf([patch]);
  const tried = Array.from({ length: STAIRS_ACROSS ** 2 }, (_, i): Point => {
    const [across, down] = [i % STAIRS_ACROSS, Math.floor(i / STAIRS_ACROSS)].map((nth) => nth / (STAIRS_ACROSS - 1));
    return [left + (right - left) * across, top + (bottom - top) * down];
  });
  const isFit = (at: Point): boolean => areaHolds(area, ...at) && walkers.every((walker) => hasRoom(walker, at));
  const fit = tried.filter(isFit).sort((a, b) => distanceBetween(a, ends[0]) - distanceBetween(b, ends[0]));
  const kept = [...ends.filter(isFit), ...fit.slice(0, 1)];
  const gapTo = (at: Point): number => Math.min(...kept.map((other) => distanceBetween(at, other)));
  while (kept.length < Math.min(MOST_ON_STAIRS, fit.length))
    kept.push(fit.reduce((a, b) => (gapTo(b) > gapTo(a) ? b : a)));
  return kept;
}

/** A step from one floor to another, or back. */
export interface Passage {
  readonly floors: readonly [Floor, Floor];
  readonly points: readonly [Point, Point];
}

export function stairsPassages(mover: Mover, ends: readonly Point[]): Passage[] {
  const { scene } = mover;
  return layers.joinsLevels(scene.terrain).items.flatMap((zone) => {
    const { area } = zone;
    const [a, b] = surfacesOf(scene).filter((floor) => joins(zone, floor));
    const points = b
      ? area.patches.flatMap((patch) => pointsOnStairs(patch, [moverOn(mover, a), moverOn(mover, b)], ends))
      : [];
    return points.map((at): Passage => ({ floors: [a, b], points: [at, at] }));
  });
}

/** About how many places along the edges of floors are tried, and how far apart at least, in squares. */
const MOST_ON_EDGES = 400;
const EDGE_SPACING = 1;

/** Places along each floor's edge: just on it, and beyond it by the mover's radius, on the floor beneath. */
export function edgePassages(mover: Mover): Passage[] {
  const { scene } = mover;
  const stairs = layers.joinsLevels(scene.terrain).items;
  // A deck meets a bank at the bank's edge.
  const banks = layers.shapesGround(scene.terrain).items;
  const zonesOf = (floor: Floor): readonly Zone[] => [
    ...(floor.zones?.items ?? []).filter((zone) => !(mover.flies && isSolid(zone))),
    ...(floor.altitude > 0 ? banks : stairs.filter((zone) => floor.zones && joins(zone, floor))),
  ];
  const sides = surfacesOf(scene).flatMap((floor) =>
    zonesOf(floor)
      .flatMap(({ area }) => area.patches.flatMap(ringsOf))
      .flatMap((ring) => ring.map((a, i) => ({ floor, a, b: ring[(i + 1) % ring.length] }))),
  );
  const total = sides.reduce((sum, { a, b }) => sum + distanceBetween(a, b), 0);
  const spacing = Math.max(EDGE_SPACING, total / MOST_ON_EDGES);
  const beyond = Math.max(PAST_RIM, mover.body.size / 2);
  const passages = sides.flatMap(({ floor, a, b }) => {
    const length = distanceBetween(a, b);
    return Array.from({ length: Math.ceil(length / spacing - EPSILON) }).flatMap((_, i, all) => {
      const [x, y] = pointAlong(a, b, (i + 0.5) / all.length);
      const aside = (by: number): Point => [x + ((b[1] - a[1]) * by) / length, y + ((a[0] - b[0]) * by) / length];
      return [1, -1].flatMap((side): Passage[] => {
        const [inner, outer] = [aside(-side * PAST_RIM), aside(side * beyond)];
        if (!standsOn(mover, floor, inner)) return [];
        const lower = floorBeneath(mover, floor, outer);
        const isFlush = Math.abs(riseBetween(mover, floor, inner, lower, outer)) <= EPSILON;
        return isFlush || !standsOn(mover, floor, outer) ? [{ floors: [floor, lower], points: [inner, outer] }] : [];
      });
    });
  });
  return someOf(passages, 2 * MOST_ON_EDGES);
}

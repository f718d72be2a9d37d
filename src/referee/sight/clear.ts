// What casts a shadow, and whether a flat line escapes all of it. Light, `isClear` and `viewFrom` rest on this.
import type { Point } from "../../geometry/point.ts";
import { CLEAR, ENDS_ON_EDGE, type Modes, trace } from "../../geometry/trace.ts";
import { memoizePair } from "../../memoize.ts";
import { checked } from "../../rules/faults.ts";
import { edgesOf, kindsOfBarriers, modeOf, modesOf, solidAt, standpoint } from "../../scene/barriers.ts";
import { type Kind, stops } from "../../scene/kinds.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import { FURTHEST, pointSchema } from "../../scene/schema.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";

function shadowMode(kind: Kind): number {
  return stops(kind, "light") ? modeOf(kind, kind.hides?.passOnce) : 0;
}

export const shadowModes = derived(["barriers"], (terrain) => modesOf(terrain, shadowMode));
const modesWithout = derived(["barriers"], ({ barriers }) =>
  memoizePair(
    (modes: Modes, kind: Kind): Modes => modes.map((mode, owner) => (barriers[owner].kind === kind ? 0 : mode)),
  ),
);

const lowShadows = derived(["barriers"], (terrain) => {
  const isLiteral = terrain.board.rules.cover.method === "width";
  return kindsOfBarriers(terrain).filter(
    (kind) => stops(kind, "light") && (kind.realHeight || (kind.height !== undefined && !isLiteral)),
  );
});

/** Whether light can pass over or under a barrier between two who stand on one level's ground. */
export const hasLowShadows = (terrain: Terrain): boolean => lowShadows(terrain).length > 0;

/** The kinds of solid piece on whose top a point lies. To whoever is there, they are only ground. */
export function kindsUnderfoot(terrain: Terrain, point: Point): Kind[] {
  return zonesAt(terrain, layers.hides(terrain), point)
    .filter(({ effect }) => effect.standOn)
    .map(({ piece }) => piece.kind);
}

/** What casts a shadow for a creature or light at a point, starting from what does for the line's other end. */
export function shadowsFor(terrain: Terrain, point: Point, modes: Modes = shadowModes(terrain)): Modes {
  if (layers.hides(terrain).items.length === 0) return modes;
  return kindsUnderfoot(terrain, point).reduce(modesWithout(terrain), modes);
}

/** Whether no edge in these modes, and no solid piece, stops the line between two points in squares. */
export function lineIsClear(terrain: Terrain, modes: Modes, from: Point, to: Point): boolean {
  const edges = edgesOf(terrain);
  const stop = trace(edges, modes, from, to);
  if (stop === CLEAR) return layers.hides(terrain).items.length === 0 || !solidAt(terrain, from);
  if (stop !== ENDS_ON_EDGE) return false;
  const start = standpoint(terrain, from);
  return trace(edges, modes, start, standpoint(terrain, to)) === CLEAR && !solidAt(terrain, start);
}

/** Refuses all but two numbers that a scene could hold. The schema is asked only to word the refusal. */
export function checkPoint(point: Point, name: string): void {
  const sound = Array.isArray(point) && point.length === 2 && isCoordinate(point[0]) && isCoordinate(point[1]);
  if (!sound) checked(pointSchema, point, [name]);
}

export function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) <= FURTHEST;
}

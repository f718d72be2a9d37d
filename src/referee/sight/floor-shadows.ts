// What floors hide of a target: some of its height along one line, or all of it across some of its width.
import { areaHolds, interiorOf, ringsOf, sidesOf } from "../../geometry/area.ts";
import { boxesAlong, boxesAt } from "../../geometry/box-index.ts";
import { clamp, distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { NO_SPANS, type Spans, unite } from "../../geometry/spans.ts";
import { type Floor, floorsOf, wholeFloorOf } from "../../scene/floors.ts";
import { unitedSides } from "../../scene/layers.ts";
import { liftOf } from "../../scene/levels.ts";
import type { Piece } from "../../scene/pieces.ts";
import { type Line, shadowOfBand, shareHidden } from "./height-shadows.ts";

/** Some of a target, and the piece that hides it. `at` is a point of that piece near the line. */
export interface PieceShadow {
  readonly piece: Piece;
  readonly at: Point;
  readonly spans: Spans;
}

const NONE: readonly never[] = [];

/** The floors that the lower of the two is under, and that either reaches up to. */
export function floorsBetween({ scene, observer, target }: Line): readonly Floor[] {
  if (scene.terrain.flat) return NONE;
  const [low, high] = [Math.min, Math.max].map((pick) => pick(liftOf(observer), liftOf(target)));
  return floorsOf(scene).filter(({ elevation, zones }) =>
    zones
      ? elevation > low + EPSILON &&
        (elevation <= high + EPSILON || elevation < Math.max(observer.top, target.top) - EPSILON)
      : elevation > low + EPSILON && elevation <= high + EPSILON,
  );
}

/** In squares: how far to its own side of a floor an eye is taken to be that is level with it. */
const OFF_FLOOR = 1e-6;

function eyeBeside({ observer }: Line, { elevation }: Floor): number {
  if (liftOf(observer) >= elevation - EPSILON) return Math.max(observer.top, elevation + OFF_FLOOR);
  return Math.abs(observer.top - elevation) < OFF_FLOOR ? elevation - OFF_FLOOR : observer.top;
}

/** What a floor hides of the target's height, on the line to `end`. */
export function shadowOfFloor(line: Line, floor: Floor, end: Point): PieceShadow | undefined {
  const { zones, elevation, level } = floor;
  const start = line.observer.eye;
  if (!zones) return { piece: wholeFloorOf(level, line.scene.board), at: pointAlong(start, end, 0.5), spans: [0, 1] };
  const isUpright = distanceBetween(start, end) <= EPSILON;
  const met = isUpright
    ? boxesAt(zones, ...end).filter(({ area }) => areaHolds(area, ...end))
    : boxesAlong(zones, start, end);
  if (met.length === 0) return undefined;
  const passages = isUpright ? [] : met.map(({ area }) => ({ sides: sidesOf(area, start, end) }));
  const over = isUpright ? [0, 1] : interiorOf(unitedSides(passages));
  const eye = eyeBeside(line, floor);
  // An eye that touches the floor over it would otherwise see a sliver through any hole further on.
  const isAgainst = eye === elevation - OFF_FLOOR && line.target.feet >= elevation - EPSILON;
  let spans = NO_SPANS;
  let share = 0;
  for (let i = 0; i < over.length; i += 2) {
    const shadow =
      isAgainst && over[i] === 0 && over[i + 1] > OFF_FLOOR
        ? [0, 1]
        : shadowOfBand(eye, line.target, [elevation, elevation], over[i], over[i + 1]);
    if (shadow.length > 0) share = eye > elevation ? over[i + 1] : over[i];
    spans = unite(spans, shadow);
  }
  if (spans.length === 0) return undefined;
  const at = pointAlong(start, end, share);
  return { piece: (met.find(({ area }) => areaHolds(area, ...at)) ?? met[0]).piece, at, spans };
}

/** The shares of the width from `a` to `b` at which a floor may start or cease to hide the whole height. */
function cutsAcross(line: Line, floor: Floor, a: Point, b: Point): number[] {
  const { observer, target } = line;
  const [x, y] = observer.eye;
  const eye = eyeBeside(line, floor);
  // The lines to the target's feet and top meet the floor's plane at these shares of their way.
  const shares = [target.feet, target.top].map((height) => {
    const share = (floor.elevation - eye) / (height - eye);
    return share > 0 ? clamp(share, OFF_FLOOR, 1) : 1;
  });
  const [ax, ay, dx, dy] = [a[0] - x, a[1] - y, b[0] - a[0], b[1] - a[1]];
  const cuts = [0, 1];
  for (const { area } of floor.zones ? boxesAlong(floor.zones, observer.eye, target.eye, distanceBetween(a, b)) : []) {
    for (const share of shares)
      cuts.push(...sidesOf(area, pointAlong(observer.eye, a, share), pointAlong(observer.eye, b, share)).left);
    for (const [px, py] of area.patches.flatMap(ringsOf).flat()) {
      const across = (px - x) * dy - (py - y) * dx;
      const share = across / (ax * dy - ay * dx);
      const cut = (ax * (py - y) - ay * (px - x)) / across;
      if (share >= Math.min(...shares) && share <= Math.max(...shares) && cut > 0 && cut < 1) cuts.push(cut);
    }
  }
  return cuts.sort((s, t) => s - t);
}

/** The parts of the width from `a` to `b` in which a floor hides the whole height. None if it hides part at the centre. */
export function floorShadowsAcross(line: Line, floor: Floor, a: Point, b: Point): PieceShadow[] {
  const central = shadowOfFloor(line, floor, line.target.eye);
  if (central && shareHidden(central.spans) < 1) return [];
  return cutsAcross(line, floor, a, b).flatMap((to, i, cuts) => {
    const shadow = i > 0 && to > cuts[i - 1] && shadowOfFloor(line, floor, pointAlong(a, b, (cuts[i - 1] + to) / 2));
    return shadow && shareHidden(shadow.spans) === 1 ? { ...shadow, spans: [cuts[i - 1], to] } : [];
  });
}

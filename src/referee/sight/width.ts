// How much of a target's width the edges of walls, obstacles and solid pieces leave in view.
// Each edge is projected from the eye onto that width, and the union of those intervals is subtracted.
import { edgesAlong, isCircle } from "../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { shadowOn } from "../../geometry/shadow.ts";
import { measure, NO_SPANS, type Spans, spansHold, subtract, unite } from "../../geometry/spans.ts";
import { nearestOnEdge, touches } from "../../geometry/touch.ts";
import { actsFrom, CLEAR, secondCrossing, trace } from "../../geometry/trace.ts";
import { SENSE_CHANNELS, type SenseChannel } from "../../rules/terms.ts";
import { bandMeets } from "../../scene/bands.ts";
import { barriersClearFrom, edgesOf, modeOf, modesOf, pieceOfEdge, solidAt } from "../../scene/barriers.ts";
import { stops } from "../../scene/kinds.ts";
import { liftOf } from "../../scene/levels.ts";
import type { Piece } from "../../scene/pieces.ts";
import { derived } from "../../scene/terrain.ts";
import { nameOf, type Stance } from "../stance.ts";
import { kindsUnderfoot } from "./clear.ts";
import { floorShadowsAcross, floorsBetween, type PieceShadow, shadowOfFloor } from "./floor-shadows.ts";
import { crossesLevels, shareHidden } from "./height-shadows.ts";
import { hidesWholeHeight, overlookOf } from "./obstacles.ts";
import type { Pair } from "./pair.ts";

/** What a line from an observer to a target travels by. */
export type LineChannel = Exclude<SenseChannel, "none">;

/** A piece that hides some of the target, and a point of it near the line. */
export interface Hider {
  readonly piece: Piece;
  readonly at: Point;
}

export interface VisibleWidth {
  /** The share of the width that is in view, 0 to 1. */
  readonly exposed: number;
  /** Where the sight line may end: the target's centre, or the middle of each widest exposed part. */
  readonly ends: readonly Point[];
  readonly hiders: readonly Hider[];
}

/** In squares. A narrower gap or shadow is rounding, or the hair by which someone on a wall stands off it. */
export const SLIVER = 2e-7;

const NO_HIDERS: readonly Hider[] = [];

/** The edges that stop every line, at any height. */
const fullWalls = derived(["barriers"], (terrain) =>
  modesOf(terrain, (kind) =>
    SENSE_CHANNELS.every((channel) => channel === "none" || stops(kind, channel)) &&
    kind.height === undefined &&
    !kind.realHeight &&
    !kind.proximity &&
    !kind.hides?.passOnce
      ? modeOf(kind)
      : 0,
  ),
);

/** The ends of the target's width: the diameter that lies square to the line between the centres. */
function widthOf({ observer, target }: Pair): [Point, Point] {
  const [x, y] = target.eye;
  const scale = target.body.size / 2 / distanceBetween(observer.eye, target.eye);
  const acrossX = (observer.eye[1] - y) * scale;
  const acrossY = (x - observer.eye[0]) * scale;
  return [
    [x - acrossX, y - acrossY],
    [x + acrossX, y + acrossY],
  ];
}

/** The edges within `margin` of the line, and some beyond, that act on this observer's sense. */
export function edgesInPlay(pair: Pair, channel: LineChannel, margin = pair.target.body.size / 2): number[] {
  const { observer, target } = pair;
  const { terrain } = pair.scene;
  const edges = edgesOf(terrain);
  const nearby = edgesAlong(edges, observer.eye, target.eye, margin);
  let clear: number[] | undefined;
  return nearby.filter((edge) => {
    const { kind } = pieceOfEdge(terrain, edge);
    if (!stops(kind, channel)) return false;
    if (kind.hides?.standOn && [observer, target].some(({ at }) => kindsUnderfoot(terrain, at).includes(kind)))
      return false;
    if (kind.proximity && channel !== "sound") {
      clear ??= barriersClearFrom(terrain, observer.eye);
      if (clear.includes(edges.owners[edge])) return false;
    }
    if (kind.hides?.passOnce && !hidesWholeHeight(pair, edge, [edge])) return false;
    return actsFrom(edges, edge, modeOf(kind), observer.eye[0], observer.eye[1]);
  });
}

/** Whether an edge that lies in the way does hide, rather than being seen over. */
function hides(pair: Pair, edge: number, nearby: readonly number[]): boolean {
  const overlook = overlookOf(pair, edge, nearby);
  if (!overlook) return true;
  const { board, terrain } = pair.scene;
  if (overlook.sentence)
    pair.notes?.say(overlook.sentence, { who: nameOf(board, overlook.who) }, pieceOfEdge(terrain, edge));
  return false;
}

export function passesOnce({ scene }: Pair, edge: number): boolean {
  return pieceOfEdge(scene.terrain, edge).kind.hides?.passOnce === true;
}

/** The edge that stops the line between the centres, or `CLEAR`. */
function centreStop(pair: Pair, nearby: readonly number[]): number {
  const edges = edgesOf(pair.scene.terrain);
  const a = pair.observer.eye;
  const b = pair.target.eye;
  const met = nearby.filter((edge) => touches(edges, edge, a, b).length > 0);
  const stop = met.find((edge) => !passesOnce(pair, edge) && hides(pair, edge, nearby));
  return (
    stop ??
    secondCrossing(
      edges,
      met.filter((edge) => passesOnce(pair, edge)),
      a,
      b,
    )
  );
}

/** The part of the width that nothing cuts off from the target's centre. What is seen over cuts only `evenIfLow`. */
export function uncutWidth(pair: Pair, nearby: readonly number[], evenIfLow = false): [Point, Point] {
  const { scene, target } = pair;
  const edges = edgesOf(scene.terrain);
  const centre = target.eye;
  const isBeside = (edge: number): boolean =>
    bandMeets(pieceOfEdge(scene.terrain, edge).kind, liftOf(target), liftOf(target) + target.top - target.feet);
  const uncut = (end: Point): Point => {
    let reach = 1;
    for (const edge of nearby) {
      const share = touches(edges, edge, centre, end)[0] ?? 1;
      if (share < reach && isBeside(edge) && (evenIfLow || !overlookOf(pair, edge, nearby))) reach = share;
    }
    return pointAlong(centre, end, reach);
  };
  const [first, last] = widthOf(pair);
  return [uncut(first), uncut(last)];
}

interface Shadow {
  readonly edge: number;
  readonly spans: Spans;
}

function shadowsOn(pair: Pair, nearby: readonly number[], a: Point, b: Point): Shadow[] {
  const edges = edgesOf(pair.scene.terrain);
  const { eye } = pair.observer;
  const shadows: Shadow[] = [];
  const outlines: Shadow[] = [];
  for (const edge of nearby) {
    const spans = shadowOn(edges, edge, eye, a, b);
    if (spans.length === 0) continue;
    if (passesOnce(pair, edge)) outlines.push({ edge, spans });
    else if (hides(pair, edge, nearby)) shadows.push({ edge, spans });
  }
  if (outlines.length < 2) return shadows;
  // Between the ends of the outlines' shadows, every ray meets the same outlines, so one ray speaks for all.
  const cuts = outlines.flatMap(({ spans }) => spans).sort((s, t) => s - t);
  for (let i = 1; i < cuts.length; i++) {
    if (cuts[i - 1] === cuts[i]) continue;
    const spans = [cuts[i - 1], cuts[i]];
    const met: number[] = [];
    for (const outline of outlines) if (spansHold(outline.spans, (spans[0] + spans[1]) / 2)) met.push(outline.edge);
    if (met.length < 2) continue;
    const stopAt = (share: number): number =>
      secondCrossing(edges, met, eye, pointAlong(a, b, spans[0] + (spans[1] - spans[0]) * share));
    // A ray through the very point where two outlines cross counts them once, and speaks for itself alone.
    const first = stopAt(0.37);
    const edge = first === CLEAR ? stopAt(0.71) : first;
    if (edge !== CLEAR) shadows.push({ edge, spans });
  }
  return shadows;
}

function hiderOf({ scene: { terrain }, observer, target }: Pair, edge: number): Hider {
  const edges = edgesOf(terrain);
  const share = touches(edges, edge, observer.eye, target.eye)[0];
  const at = share === undefined ? nearestOnEdge(edges, edge, target.eye) : pointAlong(observer.eye, target.eye, share);
  return { piece: pieceOfEdge(terrain, edge), at };
}

function hiddenBy(pair: Pair, edge: number): VisibleWidth {
  return { exposed: 0, ends: [], hiders: [hiderOf(pair, edge)] };
}

/** A floor that hides the whole height on the line between the centres. */
function floorInTheWay(pair: Pair): Hider | undefined {
  for (const floor of floorsBetween(pair)) {
    const shadow = shadowOfFloor(pair, floor, pair.target.eye);
    if (shadow && shareHidden(shadow.spans) === 1) return shadow;
  }
  return undefined;
}

function visibleAsPoint(pair: Pair, nearby: readonly number[]): VisibleWidth {
  const floor = floorInTheWay(pair);
  if (floor) return { exposed: 0, ends: [], hiders: [floor] };
  const stop = centreStop(pair, nearby);
  return stop === CLEAR ? wholeOf(pair.target) : hiddenBy(pair, stop);
}

const withShadow = (hidden: Spans, { spans }: Pick<Shadow, "spans">): Spans => unite(hidden, spans);

function visibleBetweenShadows(pair: Pair, nearby: readonly number[]): VisibleWidth {
  const [a, b] = uncutWidth(pair, nearby);
  // Someone in a corner, cut off on both sides, has no more width than a point.
  if (distanceBetween(a, b) <= 10 * SLIVER) return visibleAsPoint(pair, nearby);
  const sliver = SLIVER / distanceBetween(a, b);
  const floors: PieceShadow[] = [];
  for (const floor of floorsBetween(pair)) floors.push(...floorShadowsAcross(pair, floor, a, b));
  const underFloors = floors.reduce(withShadow, NO_SPANS);
  if (measure(underFloors) >= 1 - sliver) return { exposed: 0, ends: [], hiders: [floors[0]] };
  const shadows = shadowsOn(pair, nearby, a, b);
  const seen = subtract([0, 1], shadows.reduce(withShadow, underFloors));
  let exposed = 0;
  let widest = sliver;
  let middles: number[] = [];
  for (let i = 0; i < seen.length; i += 2) {
    const width = seen[i + 1] - seen[i];
    if (width <= sliver) continue;
    exposed += width;
    if (width > widest + sliver) middles = [];
    if (width >= widest - sliver) middles.push(seen[i] + width / 2);
    widest = Math.max(widest, width);
  }
  if (exposed >= 1 - sliver) return wholeOf(pair.target);
  const hiders = shadows.filter(({ spans }) => measure(spans) > sliver).map(({ edge }) => hiderOf(pair, edge));
  if (measure(underFloors) > sliver) hiders.push(floors[0]);
  if (exposed === 0) return { exposed, ends: [], hiders };
  const centreOpen = centreStop(pair, nearby) === CLEAR && !floorInTheWay(pair);
  return { exposed, ends: centreOpen ? [pair.target.at] : middles.map((share) => pointAlong(a, b, share)), hiders };
}

/**
 * Whether full walls hide the whole width, given the one that hides its centre. On a walled map they mostly do, and then
 * nothing else can matter. Each shadow's end is followed by a line just beyond it, until one gets through.
 */
function isWalledOff(pair: Pair, wall: number): boolean {
  const { terrain } = pair.scene;
  const edges = edgesOf(terrain);
  const { eye } = pair.observer;
  if (isCircle(edges, wall)) return false;
  const [a, b] = widthOf(pair);
  const central = shadowOn(edges, wall, eye, a, b);
  if (central.length === 0) return false;
  const step = SLIVER / 2 / pair.target.body.size;
  for (let side = 0; side < 2; side++) {
    const outward = side === 0 ? -step : step;
    for (let share = central[side] + outward; share > 0 && share < 1; ) {
      const next = trace(edges, fullWalls(terrain), eye, pointAlong(a, b, share));
      if (next < 0 || isCircle(edges, next)) return false;
      const beyond = shadowOn(edges, next, eye, a, b)[side] + outward;
      if (!((beyond - share) * outward > 0)) return false;
      share = beyond;
    }
  }
  return true;
}

export function wholeOf({ at }: Stance): VisibleWidth {
  return { exposed: 1, ends: [at], hiders: NO_HIDERS };
}

export function visibleWidthOf(pair: Pair, channel: LineChannel): VisibleWidth {
  const { scene, observer, target } = pair;
  const edges = edgesOf(scene.terrain);
  const hasFloors = floorsBetween(pair).length > 0;
  if (distanceBetween(observer.eye, target.eye) <= EPSILON) return visibleAsPoint(pair, []);
  if (edges.count === 0 && !hasFloors) return wholeOf(target);
  const solid = solidAt(observer.terrain, observer.eye);
  if (solid && (channel !== "effects" || stops(solid.kind, channel)))
    return { exposed: 0, ends: [], hiders: [{ piece: solid, at: observer.eye }] };

  const isPoint = target.body.size <= SLIVER;
  const wall = crossesLevels(pair) ? CLEAR : trace(edges, fullWalls(scene.terrain), observer.eye, target.eye);
  if (wall >= 0 && (isPoint || isWalledOff(pair, wall))) return hiddenBy(pair, wall);

  const nearby = edgesInPlay(pair, channel);
  if (nearby.length === 0 && !hasFloors) return wholeOf(target);
  return isPoint ? visibleAsPoint(pair, nearby) : visibleBetweenShadows(pair, nearby);
}

// Sight by real heights: how much of a target's height low obstacles and the ground hide from an eye at the
// observer's top.
import { clamp, distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { shadowOn } from "../../geometry/shadow.ts";
import { measure, NO_SPANS, subtract, unite } from "../../geometry/spans.ts";
import { touches } from "../../geometry/touch.ts";
import { edgesOf, kindsOfBarriers, pieceOfEdge } from "../../scene/barriers.ts";
import { groundAt, groundOf } from "../../scene/ground.ts";
import { layers, sectionsOf, zonesAlong } from "../../scene/layers.ts";
import type { Piece } from "../../scene/pieces.ts";
import { derived } from "../../scene/terrain.ts";
import { armsLength } from "../distance.ts";
import { tell } from "./line-sentences.ts";
import { crossingsOf } from "./obstacles.ts";
import { isObstructed } from "./obstruction.ts";
import { markNear, type Pair, partInPercent } from "./pair.ts";
import type { Sightline } from "./sightline.ts";
import { edgesInPlay, type LineChannel, passesOnce, SLIVER, uncutWidth, type VisibleWidth } from "./width.ts";

/** What hides the lower part of a target. */
export interface LowHider {
  /** Absent for ground that no piece shapes. */
  readonly piece: Piece | undefined;
  readonly at: Point;
  /** The share of the target's height, above 0. */
  readonly hidden: number;
}

/** The share of the target's height that is hidden by a top so high, a share of the way along the line. */
function hiddenBehind({ observer, target }: Pair, top: number, share: number): number {
  const eye = observer.ground + observer.body.height;
  const rise = Math.abs(top - eye) <= EPSILON ? 0 : (top - eye) / share;
  const hidden = eye + rise - target.ground;
  if (hidden <= EPSILON) return 0;
  return hidden >= target.body.height - EPSILON ? 1 : clamp(hidden / target.body.height, 0, 1);
}

function worstCrossing(pair: Pair, edge: number, nearby: readonly number[]): LowHider | undefined {
  const { terrain } = pair.scene;
  const piece = pieceOfEdge(terrain, edge);
  const { height = Infinity, standOn } = piece.kind.hides ?? {};
  let worst: LowHider | undefined;
  for (const { point, share } of crossingsOf(pair, edge, nearby)) {
    const hidden = hiddenBehind(pair, groundAt(terrain, point) + (standOn ? 0 : height), share);
    if (hidden > (worst?.hidden ?? 0)) worst = { piece, at: point, hidden };
  }
  return worst;
}

const hasHeight = ({ scene }: Pair, edge: number): boolean =>
  pieceOfEdge(scene.terrain, edge).kind.hides?.height !== undefined;

/** The share of the target's height, 0 to 1, that is hidden by the obstacle to which an edge belongs. */
export function heightHiddenBy(pair: Pair, edge: number, nearby: readonly number[]): number {
  return hasHeight(pair, edge) ? (worstCrossing(pair, edge, nearby)?.hidden ?? 0) : 1;
}

const kindsWithHeight = derived(["barriers"], (terrain) =>
  kindsOfBarriers(terrain).filter(({ hides }) => hides?.height !== undefined),
);

/** Of the obstacles that lie before the exposed part of the width, the one that hides the most of the height. */
function lowObstacle(pair: Pair, channel: LineChannel): LowHider | undefined {
  const { scene, observer, target } = pair;
  if (target.body.height <= EPSILON || kindsWithHeight(scene.terrain).length === 0) return undefined;
  const nearby = edgesInPlay(pair, channel);
  if (!nearby.some((edge) => hasHeight(pair, edge))) return undefined;
  const edges = edgesOf(scene.terrain);
  const [a, b] = uncutWidth(pair, nearby, true);
  const width = distanceBetween(a, b);
  const shadows = nearby.flatMap((edge) => {
    const onCentre = (): boolean => touches(edges, edge, observer.eye, target.eye).length > 0;
    const spans = width > 10 * SLIVER ? shadowOn(edges, edge, observer.eye, a, b) : onCentre() ? [0, 1] : NO_SPANS;
    if (spans.length === 0 || passesOnce(pair, edge)) return [];
    return { spans, hidden: heightHiddenBy(pair, edge, nearby), edge };
  });
  const walled = shadows.reduce((all, { spans, hidden }) => (hidden === 1 ? unite(all, spans) : all), NO_SPANS);
  const [worst] = shadows
    .filter(({ spans }) => measure(subtract(spans, walled)) > SLIVER / Math.max(width, 10 * SLIVER))
    .sort((p, q) => q.hidden - p.hidden);
  return worst && worstCrossing(pair, worst.edge, nearby);
}

/** The ground along the sight line that hides the most of the height. It hides nothing between neighbours. */
function risingGround(pair: Pair, end: Point): LowHider | undefined {
  const { scene, observer, target } = pair;
  const { board, terrain } = scene;
  const passages = zonesAlong(terrain, layers.shapesGround(terrain), observer.at, end);
  if (passages.length === 0 && observer.ground >= 0 && target.ground >= 0) return undefined;
  if (armsLength(board, observer, target) <= board.rules.sight.neighbours + EPSILON) return undefined;
  let worst: LowHider | undefined;
  for (const { from, to, left, right } of sectionsOf(passages, observer.at, end)) {
    const zones = groundOf(left) <= groundOf(right) ? left : right;
    const top = groundOf(zones);
    const share = top > observer.ground + observer.body.height ? from : to;
    const hidden = hiddenBehind(pair, top, share);
    if (hidden <= (worst?.hidden ?? 0)) continue;
    const zone = zones.find(({ effect }) => effect.rise) ?? zones.find((each) => groundOf([each]) === top);
    worst = { piece: zone?.piece, at: pointAlong(observer.at, end, share), hidden };
  }
  return worst;
}

/** The line to a target whose width is at least partly in view: `exposed` is that share times its height's. */
export function withHeights(pair: Pair, channel: LineChannel, visible: VisibleWidth, end: Point): Sightline {
  const { scene, observer, target, notes } = pair;
  const { terrain } = scene;
  const { hiders } = visible;
  if (distanceBetween(observer.eye, target.eye) <= EPSILON)
    return { exposed: visible.exposed, end, hiders, blocked: false, low: undefined };
  const [obstacle, ground] = [lowObstacle(pair, channel), risingGround(pair, end)];
  const low = ground && ground.hidden > (obstacle?.hidden ?? 0) ? ground : obstacle;
  const exposed = visible.exposed * (1 - (low?.hidden ?? 0));
  if (low && notes) {
    const words = { share: partInPercent(low.hidden), piece: low.piece ? undefined : "the ground" };
    tell(pair, exposed === 0 ? "hidesAllHeight" : "hidesHeight", words, low.piece);
    if (exposed === 0) markNear(notes, "blocked", observer.at, end, low.at);
  }
  // Only a house pack has woods or hills that block by other rules.
  const hasOthers = layers.hidesPastDepth(terrain).items.length + layers.hidesFromBelow(terrain).items.length > 0;
  return { exposed, end, hiders, blocked: exposed === 0 || (hasOthers && isObstructed(pair, end, channel)), low };
}

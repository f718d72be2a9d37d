// Sight by real heights: how much of a target's height is hidden by obstacles, floors and the ground.
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { shadowOn } from "../../geometry/shadow.ts";
import { measure, NO_SPANS, type Spans, subtract, unite } from "../../geometry/spans.ts";
import { touches } from "../../geometry/touch.ts";
import { edgesOf, kindsOfBarriers, pieceOfEdge } from "../../scene/barriers.ts";
import { groundOf } from "../../scene/ground.ts";
import { stops } from "../../scene/kinds.ts";
import { layers } from "../../scene/layers.ts";
import type { Piece } from "../../scene/pieces.ts";
import { derived } from "../../scene/terrain.ts";
import { floorsBetween, type PieceShadow, shadowOfFloor } from "./floor-shadows.ts";
import { crossesLevels, isFullHeight, shadowOfBand, shareHidden } from "./height-shadows.ts";
import { methodOf } from "./methods.ts";
import { goesByRealHeight, heightShadowOf } from "./obstacles.ts";
import { groundAlong, isObstructed } from "./obstruction.ts";
import { markNear, type Pair, partInPercent } from "./pair.ts";
import { shadowsOfSolids } from "./rays.ts";
import type { Sightline } from "./sightline.ts";
import { edgesInPlay, type LineChannel, passesOnce, SLIVER, uncutWidth, type VisibleWidth } from "./width.ts";

/** What hides the most of a target's height. */
export interface LowHider {
  /** Absent for ground that no piece shapes. */
  readonly piece: Piece | undefined;
  readonly at: Point;
  /** All that is hidden, by it and by others: in shares of the height from the feet, and as one share above 0. */
  readonly spans: Spans;
  readonly hidden: number;
}

type Shadow = Omit<LowHider, "hidden">;

const kindsWithHeight = derived(["barriers"], (terrain) =>
  kindsOfBarriers(terrain).filter(({ hides, realHeight }) => hides && (hides.height !== undefined || realHeight)),
);

/** The obstacles that lie before the exposed part of the width. */
function shadowsOfObstacles(pair: Pair, channel: LineChannel): PieceShadow[] {
  const { scene, observer, target } = pair;
  const { terrain } = scene;
  if (target.body.height <= EPSILON || (kindsWithHeight(terrain).length === 0 && !crossesLevels(pair))) return [];
  const nearby = edgesInPlay(pair, channel);
  if (nearby.every((edge) => isFullHeight(pair, pieceOfEdge(terrain, edge).kind))) return [];
  const edges = edgesOf(terrain);
  const [a, b] = uncutWidth(pair, nearby, true);
  const width = distanceBetween(a, b);
  let walled = NO_SPANS;
  const partial = nearby.flatMap((edge) => {
    const { kind } = pieceOfEdge(terrain, edge);
    const onCentre = (): boolean => touches(edges, edge, observer.eye, target.eye).length > 0;
    const across = width > 10 * SLIVER ? shadowOn(edges, edge, observer.eye, a, b) : onCentre() ? [0, 1] : NO_SPANS;
    if (across.length === 0 || passesOnce(pair, edge) || !goesByRealHeight(pair, kind)) return [];
    const shadow = isFullHeight(pair, kind) ? undefined : heightShadowOf(pair, edge, nearby);
    if (shadow && shareHidden(shadow.spans) < 1) return { across, shadow };
    walled = unite(walled, across);
    return [];
  });
  const sliver = SLIVER / Math.max(width, 10 * SLIVER);
  return partial.filter(({ across }) => measure(subtract(across, walled)) > sliver).map(({ shadow }) => shadow);
}

/** The ground along the sight line. It hides nothing between neighbours. */
function shadowsOfGround(pair: Pair, end: Point): Shadow[] {
  const { observer, target } = pair;
  return groundAlong(pair, end).map(({ from, to, zones, top }) => {
    const height = groundOf(zones);
    const zone = zones.find(({ effect }) => effect.rise) ?? zones.find((each) => groundOf([each]) === height);
    const share = top > observer.top ? from : to;
    const spans = shadowOfBand(observer.top, target, [-Infinity, top], share);
    return { piece: zone?.piece, at: pointAlong(observer.at, end, share), spans };
  });
}

function lowHiderOf(pair: Pair, channel: LineChannel, end: Point): LowHider | undefined {
  const { scene, observer, target } = pair;
  const isApart = distanceBetween(observer.eye, target.eye) > EPSILON;
  const shadows: Shadow[] = isApart ? shadowsOfObstacles(pair, channel) : [];
  if (isApart && methodOf(scene)) for (const shadow of shadowsOfGround(pair, end)) shadows.push(shadow);
  if (!scene.terrain.flat) {
    const lineEnd = end === target.at ? target.eye : end;
    for (const floor of floorsBetween(pair)) shadows.push(...[shadowOfFloor(pair, floor, lineEnd) ?? []].flat());
    shadows.push(...shadowsOfSolids(pair, lineEnd, (kind) => stops(kind, channel)));
  }
  if (shadows.length === 0) return undefined;
  let [spans, worst] = [NO_SPANS, shadows[0]];
  for (const shadow of shadows) {
    spans = unite(spans, shadow.spans);
    if (measure(shadow.spans) > measure(worst.spans)) worst = shadow;
  }
  return spans.length > 0 ? { piece: worst.piece, at: worst.at, spans, hidden: shareHidden(spans) } : undefined;
}

/** The line to a target whose width is at least partly in view: `exposed` is that share times its height's. */
export function withHeights(pair: Pair, channel: LineChannel, visible: VisibleWidth, end: Point): Sightline {
  const { scene, observer, notes } = pair;
  const { terrain } = scene;
  const low = lowHiderOf(pair, channel, end);
  const exposed = visible.exposed * (1 - (low?.hidden ?? 0));
  if (low && notes) {
    const words = { share: partInPercent(low.hidden), piece: low.piece ? undefined : "the ground" };
    notes.say(exposed === 0 ? "hidesAllHeight" : "hidesHeight", words, low.piece);
    if (exposed === 0) markNear(notes, "blocked", observer.at, end, low.at);
  }
  // Where the ground hides by real heights, only a house pack has woods or hills that block by other rules.
  const hasOthers =
    !methodOf(scene) || layers.hidesPastDepth(terrain).items.length + layers.hidesFromBelow(terrain).items.length > 0;
  const blocked = exposed === 0 || (hasOthers && isObstructed(pair, end, channel));
  return { exposed, end, hiders: visible.hiders, blocked, low };
}

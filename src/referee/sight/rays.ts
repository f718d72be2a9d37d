// One line through three dimensions, with no width: for light, and for `isClear` between heights.
import { areaHolds } from "../../geometry/area.ts";
import { boxesAlong } from "../../geometry/box-index.ts";
import { edgesAlong } from "../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { NO_SPANS, unite } from "../../geometry/spans.ts";
import { touches } from "../../geometry/touch.ts";
import { actsFrom, CLEAR, type Modes, STOPS_SECOND, secondCrossing } from "../../geometry/trace.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import type { Kind } from "../../scene/kinds.ts";
import { layers, unitedSides, type Zone, zonesAlong, zonesAt } from "../../scene/layers.ts";
import { areOnOneGround } from "../../scene/levels.ts";
import { floorsBetween, type PieceShadow, shadowOfFloor } from "./floor-shadows.ts";
import { bandAt, type Line, shadowOfBand, shareHidden } from "./height-shadows.ts";

/** Whether an area of this kind stops a line from above or below, as well as from the side. */
export const isSolid = ({ hides, realHeight }: Kind): boolean => !hides?.standOn && (!hides?.lookOver || realHeight);

/** What the top or the underside of a solid piece hides. A line may pass through both, and cross no side in its band. */
export function shadowsOfSolids(line: Line, end: Point, stopsLine: (kind: Kind) => boolean): PieceShadow[] {
  const { terrain } = line.scene;
  const start = line.observer.eye;
  const layer = layers.hides(terrain);
  const atEnds = [start, end].flatMap((point) => zonesAt(terrain, layer, point));
  const isRaised = ({ piece: { kind } }: Zone): boolean => !kind.proximity && bandAt(line, kind, start)[0] > -Infinity;
  const zones = new Set([...atEnds, ...boxesAlong(layer, start, end).filter(isRaised)]);
  return [...zones].flatMap((zone) => {
    const { piece, area } = zone;
    if (!isSolid(piece.kind) || !stopsLine(piece.kind)) return [];
    const over =
      distanceBetween(start, end) <= EPSILON && atEnds.includes(zone)
        ? [0, 1]
        : unitedSides(zonesAlong(terrain, layer, start, end, (each) => each === zone)).left;
    if (over.length === 0) return [];
    const at = areaHolds(area, ...end) ? end : pointAlong(start, end, over[0]);
    const band = bandAt(line, piece.kind, at);
    let spans = NO_SPANS;
    for (let i = 0; i < over.length; i += 2)
      spans = unite(spans, shadowOfBand(line.observer.top, line.target, band, over[i], over[i + 1]));
    return { piece, at, spans };
  });
}

/**
 * Whether floors, and barriers in these modes, hide the whole of the target's height from the observer's top.
 * With `literal`, the rules' own obstacles have no top between two on the ground of one level.
 */
export function isInShadow(line: Line, modes: Modes, literal = false): boolean {
  const { scene, observer, target } = line;
  const { terrain } = scene;
  const [a, b] = [observer.eye, target.eye];
  let hidden = NO_SPANS;
  for (const floor of floorsBetween(line)) hidden = unite(hidden, shadowOfFloor(line, floor, b)?.spans ?? NO_SPANS);
  if (shareHidden(hidden) === 1) return true;
  const isLiteral = literal && areOnOneGround(observer, target);
  const edges = edgesOf(terrain);
  const outlines: number[] = [];
  for (const edge of distanceBetween(a, b) > EPSILON ? edgesAlong(edges, a, b) : []) {
    const mode = modes[edges.owners[edge]];
    if (!actsFrom(edges, edge, mode, a[0], a[1])) continue;
    const { kind } = pieceOfEdge(terrain, edge);
    for (const share of touches(edges, edge, a, b)) {
      const band = bandAt(line, kind, pointAlong(a, b, share));
      if (isLiteral && !kind.realHeight && kind.height !== undefined && kind.level === target.level) band[1] = Infinity;
      const shadow = shadowOfBand(observer.top, target, band, share);
      if (!(mode & STOPS_SECOND)) hidden = unite(hidden, shadow);
      else if (shareHidden(shadow) === 1 && !outlines.includes(edge)) outlines.push(edge);
    }
    if (shareHidden(hidden) === 1) return true;
  }
  const casts = (kind: Kind): boolean => modes[terrain.barriers.findIndex((piece) => piece.kind === kind)] > 0;
  for (const { spans } of shadowsOfSolids(line, b, casts)) hidden = unite(hidden, spans);
  return shareHidden(hidden) === 1 || (outlines.length > 1 && secondCrossing(edges, outlines, a, b) !== CLEAR);
}

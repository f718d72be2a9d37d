// A region's shapes apply in order, each adding to it or cutting from it.
import { type Box, boxAround, cornersOf } from "../../geometry/point.ts";
import type { PieceData } from "../../scene/schema.ts";
import { pruned } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { type FoundryRegion, idOf } from "./schema.ts";
import { type RingData, ringOf } from "./shapes.ts";

export interface Stroke {
  readonly ring: RingData;
  readonly box: Box;
  readonly cuts: boolean;
  /** Its region's. */
  readonly sourceId?: string | undefined;
}

export function strokesOf(region: Pick<FoundryRegion, "_id" | "shapes">, context: FoundryContext): Stroke[] {
  return (region.shapes ?? []).flatMap((shape) => {
    const ring = ringOf(shape, context.frame);
    context.spendPoints(ring?.length || 1);
    if (ring && ring.length >= 3)
      return { ring, box: boxAround(ring), cuts: shape.hole ?? false, sourceId: idOf(region) };
    context.notes.leave(ring ? "empty region shapes" : `region shapes of the kind "${shape.type}"`);
    return [];
  });
}

export const strokeOver = (box: Box): Stroke => ({ ring: cornersOf(box) as RingData, box, cuts: false });

/** A little more than the map, so that a line along its edge is inside. */
export function wholeMap({ frame }: FoundryContext): Stroke {
  const [right, bottom] = frame.board.size;
  return strokeOver({ left: -1, top: -1, right: right + 1, bottom: bottom + 1 });
}

export const inverted = (stroke: Stroke): Stroke => ({ ...stroke, cuts: !stroke.cuts });

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A piece for each stroke that adds, less the later ones that cut. Like pieces act as their union. */
export function piecesOf(
  strokes: readonly Stroke[],
  kind: PieceData,
  stem: string,
  { nextId, link, spendPoints }: FoundryContext,
): PieceData[] {
  const cuts = strokes.flatMap((stroke, order) => (stroke.cuts ? { ...stroke, order } : []));
  spendPoints(strokes.length + cuts.length * (strokes.length - cuts.length));
  return strokes.flatMap(({ ring, box, cuts: isCut, sourceId }, order) => {
    if (isCut) return [];
    const holes = cuts.filter((cut) => cut.order > order && overlap(box, cut.box));
    const id = nextId(stem);
    for (const source of new Set([sourceId, ...holes.map((hole) => hole.sourceId)])) link(source, "terrain", id);
    return pruned({ id, ...kind, polygon: ring, holes: holes.length > 0 ? holes.map((hole) => hole.ring) : undefined });
  });
}

// What roads and bridges leave of the edges of a trench, a pit, or any other barrier that can be bridged.
import { type Area, areaOf, polygon, ringsOf, sidesOf } from "../geometry/area.ts";
import { cornersRound, FULL_TURN } from "../geometry/bends.ts";
import { boxOfShape, type Shape } from "../geometry/edges.ts";
import { boxesMeet, distanceBetween, EPSILON, type Point, pointAlong } from "../geometry/point.ts";
import { intersect, type Spans, subtract, unite } from "../geometry/spans.ts";
import { layers, unitedSides, zonesAt } from "./layers.ts";
import type { Piece } from "./pieces.ts";
import type { Terrain } from "./terrain.ts";

/** Radians between the corners of the polygon that stands in for a round pit. */
const ROUND_STEP = Math.PI / 32;

export const isPaved = (terrain: Terrain, point: Point): boolean =>
  zonesAt(terrain, layers.paves(terrain), point).length > 0;

/** An edge cannot be an arc. A circle's polygon lies `outside` it or within, so that no part of a pit is lost. */
function withoutCircles({ patches }: Area, outside: boolean): Area {
  return areaOf(
    patches.map((patch) => {
      if (patch.form === "polygon") return patch;
      const corners = cornersRound(patch.centre, patch.radius, 0, FULL_TURN, ROUND_STEP).map(({ at }) => at);
      return polygon(outside ? [corners] : ringsOf(patch));
    }),
  );
}

export const rimOf = ({ patches }: Area): Point[][] => patches.flatMap(ringsOf).map((ring) => [...ring, ring[0]]);

export function partsOf(lines: readonly (readonly Point[])[], kept: (a: Point, b: Point) => Spans): Point[][] {
  return lines.flatMap((line) =>
    line.slice(1).flatMap((b, i) => {
      const a = line[i];
      const spans = distanceBetween(a, b) > EPSILON ? kept(a, b) : [];
      return spans.flatMap((from, k) =>
        k % 2 === 0 ? [[pointAlong(a, b, from), pointAlong(a, b, spans[k + 1])]] : [],
      );
    }),
  );
}

/** A line loses its paved stretches. An area is bounded afresh, by the sides of the paving too. */
export function unbridgedShape(terrain: Terrain, { kind, shape }: Piece): Shape {
  if (!kind.definition.bridgeable) return shape;
  const box = boxOfShape(shape);
  const decks = layers
    .paves(terrain)
    .items.filter((zone) => boxesMeet(zone.box, box))
    .map(({ area }) => withoutCircles(area, false));
  if (decks.length === 0) return shape;
  const pavedAlong = (a: Point, b: Point) => unitedSides(decks.map((deck) => ({ sides: sidesOf(deck, a, b) })));
  if (shape.lines) {
    const unpaved = (a: Point, b: Point): Spans => {
      const { left, right } = pavedAlong(a, b);
      return subtract([0, 1], unite(left, right));
    };
    return { lines: partsOf(shape.lines, unpaved) };
  }
  const area = withoutCircles(shape.area, true);
  const bounding = (a: Point, b: Point): Spans => {
    const [sides, paved] = [sidesOf(area, a, b), pavedAlong(a, b)];
    const [left, right] = [subtract(sides.left, paved.left), subtract(sides.right, paved.right)];
    return subtract(unite(left, right), intersect(left, right));
  };
  return { lines: partsOf([area, ...decks].flatMap(rimOf), bounding) };
}

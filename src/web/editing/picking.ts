// What a click or a dragged box takes hold of.
import {
  areaHolds,
  type Box,
  boxHolds,
  boxOfShape,
  distanceBetween,
  distanceToSegment,
  type Point,
} from "../../geometry/index.ts";
import { coversWholeMap, type Piece } from "../../scene/index.ts";
import { NOTHING, type Things } from "../game-master-page/selection.ts";
import { creatureAt, nearest } from "../stage/picking.ts";
import type { Pointer } from "../stage/pointer.ts";

export function gapToLine(line: readonly Point[], [x, y]: Point): number {
  let least = Infinity;
  for (let i = 1; i < line.length; i++) {
    least = Math.min(least, distanceToSegment(x, y, line[i - 1][0], line[i - 1][1], line[i][0], line[i][1]));
  }
  return least;
}

/** The pieces that may be within the pointer's margin. Those that cover the whole map cannot be pointed at. */
export function piecesNear({ terrain }: Pick<Things, "terrain">, { at, margin }: Pointer): Piece[] {
  return terrain.filter(
    ({ shape, data }) => boxHolds(boxOfShape(shape), at[0], at[1], margin) && !coversWholeMap(data),
  );
}

function sizeOf({ shape }: Piece): number {
  const { left, top, right, bottom } = boxOfShape(shape);
  return (right - left) * (bottom - top);
}

/** From the top down: the nearest line, then areas, the small before the large that they lie on. */
export function piecesAt(things: Things, pointer: Pointer, wanted: (piece: Piece) => boolean = () => true): Piece[] {
  const near = piecesNear(things, pointer).filter(wanted);
  const { at } = pointer;
  const line = nearest(near, pointer, ({ shape }) =>
    Math.min(...(shape.lines ?? []).map((line) => gapToLine(line, at))),
  );
  const areas = near.filter(({ shape }) => shape.area && areaHolds(shape.area, ...at));
  return [...(line ? [line] : []), ...areas.reverse().sort((a, b) => sizeOf(a) - sizeOf(b))];
}

/** One thing, or nothing. */
export function thingAt(things: Things, pointer: Pointer): Things {
  const creature = creatureAt(things.creatures, pointer);
  if (creature) return { ...NOTHING, creatures: [creature] };
  const light = nearest(things.lights, pointer, ({ at }) => distanceBetween(at, pointer.at) / 1.5);
  if (light) return { ...NOTHING, lights: [light] };
  const [piece] = piecesAt(things, pointer);
  return piece ? { ...NOTHING, terrain: [piece] } : NOTHING;
}

/** As `thingAt`, but a click right on a door goes to it through the rim of a token that stands beside it. */
export function thingClicked(things: Things, pointer: Pointer): Things {
  const thing = thingAt(things, pointer);
  const [creature] = thing.creatures;
  const { at, margin } = pointer;
  if (!creature || distanceBetween(creature.at, at) <= Math.max(0.4 * creature.size, 0.75 * margin)) return thing;
  const [door] = piecesAt(things, { ...pointer, margin: margin / 2 }, ({ kind }) => !!kind.opening);
  return door ? { ...NOTHING, terrain: [door] } : thing;
}

/** The creatures in a box, or if it has none, the lights and the pieces that lie wholly in it. */
export function thingsWithin(things: Things, box: Box): Things {
  const inside = ({ at }: { at: Point }): boolean => boxHolds(box, ...at);
  const creatures = things.creatures.filter(inside);
  if (creatures.length > 0) return { ...NOTHING, creatures };
  const terrain = things.terrain.filter(({ shape, data }) => {
    const { left, top, right, bottom } = boxOfShape(shape);
    return boxHolds(box, left, top) && boxHolds(box, right, bottom) && !coversWholeMap(data);
  });
  return { terrain, lights: things.lights.filter(inside), creatures };
}

// Reading a view's `fog`. Boxes and rings are in the scene's unit, of which `scale` make a square.
import { blocksOf, maskOfBox, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import type { Box, Point, Ring } from "../../geometry/point.ts";
import {
  FOG_DENSITY,
  fogCellsRound,
  fogCellsTouching,
  fogTileAt,
  fogTilesOf,
  fogTilesRound,
  scaleBox,
} from "../memory/lattice.ts";
import type { Outlines } from "./view.ts";

/** All the rings, to be filled even-odd. */
export const ringsOfFog = (outlines: Outlines): Ring[] => fogTilesOf(outlines).flatMap(([, rings]) => rings);

/** The rings of each of the fog's tiles that a box reaches into. A tile that has not changed is the same array. */
export function fogNear(outlines: Outlines, box: Box, scale: number): (readonly Ring[])[] {
  return fogTilesRound(scaleBox(box, 1 / scale)).flatMap((place) => {
    const rings = fogTileAt(outlines, place);
    return rings ? [rings] : [];
  });
}

/** Boxes that cover all of a box but the ground known within these tiles' rings. They may reach a little past it. */
export function unknownGroundIn(tiles: readonly (readonly Ring[])[], box: Box, scale: number): Box[] {
  const around = scaleBox(box, 1 / scale);
  const inSquares = (ring: Ring): Ring => ring.map(([x, y]): Point => [x / scale, y / scale]);
  // An outline was drawn within the known cells of the lattice, and touches no others.
  const known = uniteMasks(tiles.map((rings) => fogCellsTouching(rings.map(inSquares), around)));
  return blocksOf(subtractMasks(maskOfBox(fogCellsRound(around)), known)).map((cells) =>
    scaleBox(cells, scale / FOG_DENSITY),
  );
}

import { areaComesWithin } from "../../geometry/area.ts";
import { bearingOf, FULL_TURN } from "../../geometry/bends.ts";
import { type Box, circleCorners, distanceBetween, EPSILON, lengthOf, type Point } from "../../geometry/point.ts";
import { LIMITS } from "../limits.ts";
import type { Base, Space } from "./space.ts";
import { squaresOver } from "./squares.ts";
import { placesOn } from "./tiled.ts";
import type { Tiling } from "./tiling.ts";

/** In squares: how far apart the places lie at which a base is tried. */
const SAMPLE_SPACING = 0.5;
/** On a map too large for that, they lie far enough apart to be about this many. */
const COARSE_SAMPLES = 250_000;
/** How many places round a base are beside it. */
const BEARINGS = 16;
/** In squares: the gap left between two bases, so that rounding never makes them overlap. */
const CLEARANCE = 1e-4;
/** In squares: how far an outline's sides may cut inside the base. */
const OUTLINE_ERROR = 0.01;

const gapBetween = (a: Base, b: Base): number => distanceBetween(a.at, b.at) - (a.size + b.size) / 2;
const distance = (a: Base, b: Base): number => Math.max(0, gapBetween(a, b));

function samplesOver(bounds: Box): Tiling {
  const fine = squaresOver(bounds, SAMPLE_SPACING, "euclidean");
  if (fine.columns * fine.rows <= LIMITS.exposurePlaces) return fine;
  return squaresOver(bounds, Math.ceil(Math.sqrt((bounds.right * bounds.bottom) / COARSE_SAMPLES)), "euclidean");
}

/** The space of a table with no grid, where a creature occupies its round base. */
export function gridlessSpace(bounds: Box): Space {
  return {
    tiling: undefined,
    cells: squaresOver(bounds, 1, "alternating"),
    spacing: 0,
    snap: (centre) => centre,
    edgeOf: ({ size }) => size / 2,
    topOf: ({ height }) => height,
    footprintOf: ({ at, size }) => ({ centres: [at], radius: size / 2 }),
    outlineOf: ({ at, size }) => circleCorners(at, size / 2, OUTLINE_ERROR),
    meets: ({ at, size }, area) => areaComesWithin(area, at, size / 2),
    overlaps: (a, b) => gapBetween(a, b) < -EPSILON,
    distance,
    distanceAlong: (stops) => stops.slice(1).reduce((sum, stop, i) => sum + distance(stops[i], stop), 0),
    withHeight: lengthOf,
    distanceAloft: (a, b, rise) => lengthOf(distance(a, b), rise),
    outlineWithin: ({ size }, limit, rise) =>
      limit < Math.abs(rise) ? { rings: [] } : { radius: Math.sqrt(limit * limit - rise * rise) + size / 2 },
    radiusWithin: (limit) => limit,
    placesBeside(mover, { at, size }) {
      const apart = (mover.size + size) / 2 + CLEARANCE;
      return Array.from({ length: BEARINGS }, (_, i): Point => {
        const angle = bearingOf(at, mover.at) + (FULL_TURN * i) / BEARINGS;
        return [at[0] + apart * Math.cos(angle), at[1] + apart * Math.sin(angle)];
      });
    },
    placesFor: () => placesOn(samplesOver(bounds), { span: 1 }),
    filledOut: (area) => area,
    labelOf: () => undefined,
  };
}

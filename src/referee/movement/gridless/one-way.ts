// A one-way line acts only on a leg that starts on one side of it. So a route may bend just past where the line would
// run on beyond its end, and from there go as it likes.
import { bearingOf, pointAtBearing } from "../../../geometry/bends.ts";
import { endOf, startOf } from "../../../geometry/edges.ts";
import type { Point } from "../../../geometry/point.ts";
import { FROM_LEFT, STOPS } from "../../../geometry/trace.ts";
import { edgesOf } from "../../../scene/barriers.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { barringModes, type MovementProfile } from "../profile.ts";

/** In squares: more than rounding, and less than the polygon round an end leaves to spare. */
const CLEARANCE = 1e-8;
/** In radii of the base: how far from the end each point of an extension lies. */
const DISTANCES = [0, 1, 1.5, 2.25, 3.5, 6, 10, 20];

/** For each end of each one-way edge that stops the profile, the line on from it, a hair to the open side. */
export function extensionsOf(profile: MovementProfile, terrain: Terrain): Point[][] {
  const edges = edgesOf(terrain);
  const modes = barringModes(profile, terrain);
  const radius = profile.width / 2;
  const extensions: Point[][] = [];
  for (let edge = 0; edge < edges.count && radius > 0; edge++) {
    const mode = modes[edges.owners[edge]];
    if (mode <= STOPS) continue;
    const ends = [endOf(edges, edge), startOf(edges, edge)];
    const forward = bearingOf(ends[1], ends[0]);
    const open = forward + (mode & FROM_LEFT ? Math.PI / 2 : -Math.PI / 2);
    ends.forEach((end, i) => {
      const past = (radii: number): Point =>
        pointAtBearing(pointAtBearing(end, open, CLEARANCE), forward + i * Math.PI, radii * radius + CLEARANCE);
      extensions.push(DISTANCES.map(past));
    });
  }
  return extensions;
}

// What walls and floors leave open from an eye, at the heights of the spots that it looks at.

import { areaOf, polygon } from "../../geometry/area.ts";
import { type Band, type Floor, traceBeams, type Wall } from "../../geometry/beams.ts";
import { edgesAlong, endOf, isCircle, radiusOf, startOf } from "../../geometry/edges.ts";
import { outlineOf } from "../../geometry/fan.ts";
import { type Box, boxAround, circleCorners, cornersOf, growBox, middleOf, type Point } from "../../geometry/point.ts";
import { cornersAmong } from "../../geometry/segments.ts";
import { actsFrom } from "../../geometry/trace.ts";
import { outlineBefore, ringsRound } from "../../geometry/trapezoids.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { type Elevations, floorsBetween, isFlooredOff } from "./elevations.ts";
import type { Occluders } from "./occluders.ts";
import { fanFrom } from "./view.ts";

export interface OpenView {
  /** An outline round the eye that holds all the rings. It is empty if nothing is open. */
  readonly within: Point[];
  /** For each of the targets' heights, the rings round what is open, filled even-odd. None if all `within` is. */
  readonly rings?: Point[][][];
}

function wallsIn(terrain: Terrain, { banded, strictModes }: Occluders, eye: Point, box: Box, base: number): Wall[] {
  if (banded.length === 0) return [];
  const kinds = new Set(banded);
  const edges = edgesOf(terrain);
  const [centre, reach] = middleOf(box);
  return edgesAlong(edges, centre, centre, reach).flatMap((edge) => {
    const { kind } = pieceOfEdge(terrain, edge);
    if (!kinds.has(kind) || !actsFrom(edges, edge, strictModes[edges.owners[edge]], ...eye)) return [];
    const start = startOf(edges, edge);
    const ring = isCircle(edges, edge) ? circleCorners(start, radiusOf(edges, edge)) : undefined;
    const line = ring ? [...ring, ring[0]] : [start, endOf(edges, edge)];
    const band: Band = { bottom: kind.bottom <= base ? -Infinity : kind.bottom, top: kind.top };
    return line.slice(1).map((b, i) => ({ a: line[i], b, ...band, passOnce: kind.hides?.passOnce === true }));
  });
}

/** Within a box that holds the eye, in a whole scene. The `doubtful` occluders are taken to hide nothing. */
export function openViewOf(
  scene: Scene,
  eye: Point,
  box: Box,
  occluders: Occluders,
  elevations: Elevations,
  floorsStop = true,
): OpenView {
  const { terrain } = scene;
  if (floorsStop && isFlooredOff(scene, elevations)) return { within: [], rings: [] };
  const view = cornersAmong(outlineOf(fanFrom(terrain, occluders.modes, eye, box), box));
  const walls = wallsIn(terrain, occluders, eye, boxAround(view.length > 0 ? view : [eye]), elevations.lowestLevel);
  const floors = (floorsStop ? floorsBetween(scene, elevations) : []).map(
    ({ elevation, zones }): Floor => ({
      elevation,
      areas: zones?.items.map(({ area }) => area) ?? [areaOf([polygon([cornersOf(growBox(box, 1))])])],
    }),
  );
  if (walls.length + floors.length === 0) return { within: view };
  const open = elevations.targets.map((target) => traceBeams(eye, elevations.eye, view, target, walls, floors));
  return { within: outlineBefore(eye, open.flat()), rings: open.map((parts) => ringsRound(eye, parts)) };
}

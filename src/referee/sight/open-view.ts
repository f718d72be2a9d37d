// What walls and floors leave open from an eye, at the heights of the spots that it looks at.

import { type Floor, traceBeams, type Wall } from "../../geometry/beams.ts";
import { edgesAlong, endOf, isCircle, radiusOf, startOf } from "../../geometry/edges.ts";
import { outlineOf } from "../../geometry/fan.ts";
import { groupBy } from "../../geometry/groups.ts";
import {
  type Box,
  boxAround,
  boxesMeet,
  circleCorners,
  EPSILON,
  middleOf,
  type Point,
  pointAlong,
} from "../../geometry/point.ts";
import { COINCIDENT } from "../../geometry/seams.ts";
import { cornersAmong, type Segment } from "../../geometry/segments.ts";
import { actsFrom, type Modes } from "../../geometry/trace.ts";
import { outlineBefore, ringsRound } from "../../geometry/trapezoids.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import type { Kind } from "../../scene/kinds.ts";
import { layers, sectionsOf, zonesAlong } from "../../scene/layers.ts";
import { groundOfLevel } from "../../scene/storeys.ts";
import { type Elevations, isFlooredOff } from "./elevations.ts";
import { bandAt } from "./height-shadows.ts";
import { followsGround, type Occluders } from "./occluders.ts";
import { isSolid } from "./rays.ts";
import { fanFrom } from "./view.ts";

export interface OpenView {
  /** An outline round the eye that holds all the rings. It is empty if nothing is open. */
  readonly within: Point[];
  /** For each of the targets' heights, the rings round what is open, filled even-odd. None if all `within` is. */
  readonly rings?: Point[][][];
}

/** The parts of a segment that each stand on ground of one height. */
function partsOnGround(elevations: Elevations, kind: Kind, a: Point, b: Point): Segment[] {
  if (!kind.level || !followsGround(elevations, kind)) return [[a, b]];
  const ground = groundOfLevel(elevations.scene, kind.level);
  return sectionsOf(zonesAlong(ground, layers.shapesGround(ground), a, b), a, b).map(({ from, to }) => [
    pointAlong(a, b, from),
    pointAlong(a, b, to),
  ]);
}

/** The edges of some kinds, in or near a box, each with its band. */
export function wallsIn(
  elevations: Elevations,
  kinds: readonly Kind[],
  box: Box,
  modes?: Modes,
): (Wall & { kind: Kind })[] {
  if (kinds.length === 0) return [];
  const { terrain } = elevations.scene;
  const wanted = new Set(kinds);
  const edges = edgesOf(terrain);
  const [centre, reach] = middleOf(box);
  return edgesAlong(edges, centre, centre, reach).flatMap((edge) => {
    const { kind } = pieceOfEdge(terrain, edge);
    if (!wanted.has(kind) || (modes && !actsFrom(edges, edge, modes[edges.owners[edge]], ...elevations.observer.eye)))
      return [];
    const start = startOf(edges, edge);
    const ring = isCircle(edges, edge) ? circleCorners(start, radiusOf(edges, edge)) : undefined;
    const line = ring ? [...ring, ring[0]] : [start, endOf(edges, edge)];
    return line
      .slice(1)
      .flatMap((end, i) => partsOnGround(elevations, kind, line[i], end))
      .map(([a, b]) => {
        // Not in the middle, where a drawn corner of high ground may touch it.
        const [bottom, top] = bandAt(elevations, kind, pointAlong(a, b, Math.SQRT1_2));
        return { a, b, bottom, top, kind, passOnce: kind.hides?.passOnce === true };
      });
  });
}

/** The undersides and tops of solid pieces that lines may pass under. Each stops a line as a floor does. */
function facesOfSolids(elevations: Elevations, kinds: ReadonlySet<Kind>): Floor[] {
  const { terrain } = elevations.scene;
  const ground = layers.shapesGround(terrain).items;
  const solids = layers
    .hides(terrain)
    .items.filter(({ piece: { kind } }) => kinds.has(kind) && isSolid(kind) && !kind.proximity);
  return [...groupBy(solids, ({ piece }) => piece.kind)].flatMap(([kind, zones]) => {
    const areas = zones.filter(({ box }) => !ground.some((zone) => boxesMeet(zone.box, box))).map(({ area }) => area);
    const band = areas.length > 0 ? bandAt(elevations, kind, middleOf(areas[0].box)[0]) : [];
    return band[0] > elevations.lowest ? band.map((elevation) => ({ elevation, areas })) : [];
  });
}

/** Within a box that holds the eye. The `doubtful` occluders are taken to hide nothing. */
export function openViewOf(elevations: Elevations, box: Box, { modes, banded, strictModes }: Occluders): OpenView {
  if (isFlooredOff(elevations)) return { within: [], rings: [] };
  const { scene, observer, targets } = elevations;
  const { eye } = observer;
  const view = cornersAmong(outlineOf(fanFrom(scene.terrain, modes, eye, box), box));
  const walls = wallsIn(elevations, banded, boxAround([eye, ...view]), strictModes);
  const floors: Floor[] = elevations.floors.map(({ elevation, zones }) => ({
    elevation,
    areas: zones?.items.map(({ area }) => area) ?? [],
  }));
  floors.push(...facesOfSolids(elevations, new Set(walls.map(({ kind }) => kind))));
  if (walls.length + floors.length === 0) return { within: view };
  const open = targets.map((target) => {
    // A top that is level with the feet is only ground: to whoever stands on it, and to an eye that looks along it.
    const met = walls.filter(
      ({ kind, top }) =>
        Math.abs(top - target.bottom) > COINCIDENT || !(kind.hides?.standOn || top <= observer.top + EPSILON),
    );
    return traceBeams(eye, elevations.eye, view, target, met, floors);
  });
  return { within: outlineBefore(eye, open.flat()), rings: open.map((parts) => ringsRound(eye, parts)) };
}

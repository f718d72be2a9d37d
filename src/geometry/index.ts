// `defilade/geometry`: points, boxes and areas, in any one unit. x runs right and y down.
export { type Area, areaHolds, areaOf, polygon } from "./area.ts";
export { bearingOf } from "./bends.ts";
export { boxOfShape, type Shape } from "./edges.ts";
export {
  type Box,
  boxAround,
  boxesMeet,
  boxHolds,
  clamp,
  cornersOf,
  DEGREE,
  distanceBetween,
  distanceToSegment,
  EPSILON,
  isClosed,
  lengthOf,
  nearestShare,
  type Point,
  pointAlong,
  type Ring,
} from "./point.ts";
export type { Segment } from "./segments.ts";

// The shapes of regions, as rings of points on the map.
import { circleCorners, DEGREE, type Point } from "../../geometry/point.ts";
import type { CanvasFrame } from "./frame.ts";
import type { FoundryShape } from "./schema.ts";

export type RingData = [x: number, y: number][];

/** In pixels: how far a curve's polygon may stray from it. */
const CURVE_ERROR = 0.25;
/** In degrees, between the points on a cone's arc. */
const ARC_STEP = 3;

function boxCorners(width: number, height: number, anchorX: number, anchorY: number): Point[] {
  return [0, 1, 1, 0].map((across, i) => [(across - anchorX) * width, (Number(i > 1) - anchorY) * height]);
}

function sectorCorners(radius: number, angle: number): Point[] {
  const steps = Math.ceil(angle / ARC_STEP);
  const arc = Array.from({ length: steps + 1 }, (_, i): Point => {
    const bearing = (i / steps - 0.5) * angle * DEGREE;
    return [radius * Math.cos(bearing), radius * Math.sin(bearing)];
  });
  return [[0, 0], ...arc];
}

function ellipseCorners(radiusX: number, radiusY: number): Point[] {
  if (radiusX <= 0 || radiusY <= 0) return [];
  const unitCircle = circleCorners([0, 0], 1, CURVE_ERROR / Math.max(radiusX, radiusY));
  return unitCircle.map(([x, y]) => [x * radiusX, y * radiusY]);
}

/** The corners round the point that the shape turns about, before it is turned. */
function cornersOfShape(shape: FoundryShape): Point[] | undefined {
  const { width = 0, height = 0, radius = 0, angle = 0, points = [] } = shape;
  switch (shape.type) {
    case "rectangle":
      return boxCorners(width, height, shape.anchorX ?? 0.5, shape.anchorY ?? 0.5);
    case "line":
      return boxCorners(shape.length ?? 0, width, 0, 0.5);
    case "circle":
      return ellipseCorners(radius, radius);
    case "ellipse":
      return ellipseCorners(shape.radiusX ?? 0, shape.radiusY ?? 0);
    case "cone":
      if ((shape.curvature ?? "round") !== "round") return undefined;
      return angle > 0 ? sectorCorners(radius, Math.min(angle, 360)) : [];
    case "polygon":
      return Array.from({ length: points.length >> 1 }, (_, i) => [points[2 * i], points[2 * i + 1]]);
    default:
      return undefined;
  }
}

/** `undefined` for a kind of shape that is not read. */
export function ringOf(shape: FoundryShape, frame: CanvasFrame): RingData | undefined {
  const { type, x = 0, y = 0, width = 0, height = 0, rotation = 0 } = shape;
  // Until version 14 gave it an anchor, a rectangle was placed by its top left and turned about its centre.
  const byCorner = type === "rectangle" && shape.anchorX === undefined;
  const [pivotX, pivotY] = byCorner ? [x + width / 2, y + height / 2] : [x, y];
  const [cos, sin] = [Math.cos(rotation * DEGREE), Math.sin(rotation * DEGREE)];
  return cornersOfShape(shape)?.map(([dx, dy]) =>
    frame.place(pivotX + dx * cos - dy * sin, pivotY + dx * sin + dy * cos),
  );
}

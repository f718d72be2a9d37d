import { type Area, areaOf, disc, type Patch, polygon } from "./area.ts";
import { distanceBetween, EPSILON, type Point } from "./point.ts";

/** A polyline given a width: flat ends, square outer corners up to a right angle, round ones beyond. */
export function ribbon(line: readonly Point[], width: number): Area {
  const points = line.filter((point, i) => i === 0 || distanceBetween(line[i - 1], point) > EPSILON);
  const half = width / 2;
  const normals = points.slice(1).map((b, i): Point => {
    const a = points[i];
    const length = distanceBetween(a, b);
    return [(a[1] - b[1]) / length, (b[0] - a[0]) / length];
  });
  const beside = (point: Point, normal: Point, by: number): Point => [
    point[0] + normal[0] * by,
    point[1] + normal[1] * by,
  ];

  const patches: Patch[] = normals.map((normal, i) => {
    const [a, b] = [points[i], points[i + 1]];
    return polygon([
      [beside(a, normal, half), beside(b, normal, half), beside(b, normal, -half), beside(a, normal, -half)],
    ]);
  });

  const closed = normals.length > 2 && distanceBetween(points[0], points[points.length - 1]) <= EPSILON;
  for (let i = closed ? 0 : 1; i < normals.length; i++) {
    const before = normals[(i + normals.length - 1) % normals.length];
    const after = normals[i];
    const turn = before[0] * after[1] - before[1] * after[0];
    const cosine = before[0] * after[0] + before[1] * after[1];
    if (cosine < -EPSILON) patches.push(disc(points[i], half));
    else if (Math.abs(turn) > EPSILON) {
      const outward = turn > 0 ? -half : half;
      const tip = beside(points[i], [before[0] + after[0], before[1] + after[1]], outward / (1 + cosine));
      patches.push(polygon([[points[i], beside(points[i], before, outward), tip, beside(points[i], after, outward)]]));
    }
  }
  return areaOf(patches);
}

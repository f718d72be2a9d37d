// Marching squares: the outline of a region that is known only by a test of single points.
import { type Box, clamp, type Point, pointAlong } from "./point.ts";

/**
 * The rings, filled even-odd, round the points of a box that pass a test. The test is tried at most `step` apart, so
 * a narrower piece may be missed, and each crossing is then placed to within `step / 2 ** halvings`.
 */
export function contour(box: Box, step: number, holds: (x: number, y: number) => boolean, halvings = 5): Point[][] {
  const columns = Math.max(1, Math.ceil((box.right - box.left) / step));
  const rows = Math.max(1, Math.ceil((box.bottom - box.top) / step));
  // A rim of nodes that never hold closes every ring. They lie on the box, like their neighbours.
  const stride = columns + 3;
  const pointOf = (node: number): Point => [
    box.left + ((box.right - box.left) * clamp((node % stride) - 1, 0, columns)) / columns,
    box.top + ((box.bottom - box.top) * clamp(Math.floor(node / stride) - 1, 0, rows)) / rows,
  ];
  const inside = new Uint8Array(stride * (rows + 3));
  for (let row = 1; row <= rows + 1; row++) {
    for (let node = row * stride + 1; node < (row + 1) * stride - 1; node++) inside[node] = +holds(...pointOf(node));
  }

  const crossing = (within: Point, without: Point): Point => {
    if (within[0] === without[0] && within[1] === without[1]) return within;
    let share = 0.5;
    for (let i = 0; i < halvings; i++) share += (holds(...pointAlong(within, without, share)) ? 0.25 : -0.25) / 2 ** i;
    return pointAlong(within, without, share);
  };

  // The walk stands on a node that holds and faces one that does not: east, south, west or north.
  const ahead = [1, stride, -1, -stride];
  const facedEast = new Uint8Array(inside.length);
  const rings: Point[][] = [];
  for (let start = 0; start < inside.length; start++) {
    if (!inside[start] || inside[start + 1] || facedEast[start]) continue;
    const ring: Point[] = [];
    let node = start;
    let facing = 0;
    do {
      if (facing === 0) facedEast[node] = 1;
      ring.push(crossing(pointOf(node), pointOf(node + ahead[facing])));
      const beside = node + ahead[(facing + 1) % 4];
      if (!inside[beside]) facing = (facing + 1) % 4;
      else if (!inside[beside + ahead[facing]]) node = beside;
      else {
        node = beside + ahead[facing];
        facing = (facing + 3) % 4;
      }
    } while (node !== start || facing !== 0);
    rings.push(ring);
  }
  return rings;
}

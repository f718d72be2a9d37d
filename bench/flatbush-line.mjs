// The peer for a clear line: flatbush, asked about one short piece of the line at a time, with a segment test.
import Flatbush from "flatbush";
import { squareOf } from "./maps.mjs";

/** In squares. Shorter pieces have tighter boxes, but each costs a descent of the tree. */
const PIECE = 12;

/** Returns `(from, to) => boolean`. Touching a wall stops a line. */
export function flatbushLine({ data, segments }) {
  const coords = Float64Array.from(segments.flat(2));
  const index = new Flatbush(segments.length, 8);
  for (const [[ax, ay], [bx, by]] of segments) {
    index.add(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
  }
  index.finish();
  const piece = PIECE * squareOf(data);
  const line = new Float64Array(4);

  const crosses = (segment) => {
    const px = coords[4 * segment] - line[0];
    const py = coords[4 * segment + 1] - line[1];
    const qx = coords[4 * segment + 2] - line[0];
    const qy = coords[4 * segment + 3] - line[1];
    const sideP = line[2] * py - line[3] * px;
    const sideQ = line[2] * qy - line[3] * qx;
    if (sideP * sideQ > 0) return false;
    const sideA = px * qy - py * qx;
    return sideA * (sideA + sideP - sideQ) <= 0;
  };

  return (from, to) => {
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    line[0] = from[0];
    line[1] = from[1];
    line[2] = dx;
    line[3] = dy;
    const pieces = Math.ceil(Math.sqrt(dx * dx + dy * dy) / piece);
    for (let i = 0; i < pieces; i++) {
      const x0 = from[0] + (dx * i) / pieces;
      const y0 = from[1] + (dy * i) / pieces;
      const x1 = from[0] + (dx * (i + 1)) / pieces;
      const y1 = from[1] + (dy * (i + 1)) / pieces;
      if (index.collides(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1), crosses)) return false;
    }
    return true;
  };
}

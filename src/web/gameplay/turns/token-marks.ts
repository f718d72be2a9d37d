// A cross over those who are down, and a tick on those who have finished their turn.
import {
  type Brush,
  faded,
  fill,
  INK,
  type Pen,
  pinnedAt,
  stroke,
  tokenRadius,
  traceCircle,
  traceLines,
  WHITE,
} from "../../../render/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import type { Gameplay } from "../play.ts";

const FINISHED = "#1a7f4b";

function drawCross(pen: Pen, radius: number): void {
  const arm = 0.62 * radius;
  traceLines(
    pen,
    [arm, -arm].map((y) => [
      [-arm, -y],
      [arm, y],
    ]),
  );
  stroke(pen, faded(INK, 0.9), 6);
  stroke(pen, WHITE, 2.5);
}

function drawTick(pen: Pen, radius: number): void {
  const size = Math.max(6, 0.42 * radius);
  pen.translate(-0.75 * radius, -0.75 * radius);
  traceCircle(pen, 0, 0, size);
  fill(pen, FINISHED);
  stroke(pen, WHITE, 1.5);
  traceLines(pen, [
    [
      [-0.5 * size, 0],
      [-0.12 * size, 0.38 * size],
      [0.5 * size, -0.35 * size],
    ],
  ]);
  stroke(pen, WHITE, size / 3.5);
}

export function useTokenMarks({ scene, view: { down, encounter } }: Gameplay): void {
  const marked = scene.creatures.filter(({ id }) => down.includes(id) || encounter?.finished.includes(id));
  const paint = (brush: Brush): void => {
    for (const { id, at, size } of marked)
      pinnedAt(brush, at, () => (down.includes(id) ? drawCross : drawTick)(brush.pen, tokenRadius(brush, size)));
  };
  useLayer({ order: ORDER.creatures + 1 }, marked.length > 0 ? paint : undefined);
}

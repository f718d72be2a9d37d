// A cross over those who are down, and a tick on those who have finished their turn.
import {
  type Brush,
  faded,
  fill,
  INK,
  type Pen,
  pinnedAt,
  stroke,
  traceCircle,
  traceLines,
  WHITE,
} from "../../../render/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { chosenLevel } from "../../stage/level.ts";
import { drawnFromElsewhere, tokensShown } from "../../stage/picking.ts";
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
  const marked = new Set([...down, ...(encounter?.finished ?? [])]);
  const paint = (brush: Brush): void => {
    for (const { creature, at, radius } of tokensShown(brush, scene.creatures))
      if (marked.has(creature.id))
        pinnedAt(brush, at, () => (down.includes(creature.id) ? drawCross : drawTick)(brush.pen, radius));
  };
  useLayer(
    { order: ORDER.creatures + 1, watch: [chosenLevel, drawnFromElsewhere] },
    marked.size > 0 ? paint : undefined,
  );
}

import { createCanvas } from "@napi-rs/canvas";
import { fitView, paintScene } from "../../src/render/index.ts";
import { createScene } from "../../src/scene/scene.ts";

export const ZOOM = 32;

export const sceneOf = (data) => createScene({ unit: "square", size: [10, 8], ...data });

/** Paints on a new canvas, by default the whole map at `ZOOM` pixels to a square. */
export function painted(scene, options = {}, { paint = paintScene, ...changes } = {}) {
  const { right, bottom } = scene.board.bounds;
  const view = { ...fitView(scene.board, right * ZOOM, bottom * ZOOM), ...changes };
  const [width, height] = [view.width, view.height].map((side) => side * (view.pixelRatio ?? 1));
  const context = createCanvas(width, height).getContext("2d");
  paint({ context, view, makeCanvas: createCanvas }, scene, options);
  return pixelsOf(context);
}

export function pixelsOf(context) {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  /** The bytes of a box given in squares. */
  const box = (x, y, across, down) => context.getImageData(x * ZOOM, y * ZOOM, across * ZOOM, down * ZOOM).data;
  /** The mean red, green and blue about a point given in squares. */
  const colourAt = (x, y) => {
    const bytes = box(x - 0.25, y - 0.25, 0.5, 0.5);
    return [0, 1, 2].map((channel) => mean(bytes.filter((_, i) => i % 4 === channel)));
  };
  return { data, box, colourAt, lightAt: (x, y) => mean(colourAt(x, y)) };
}

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** How many pixels differ visibly, counting no further than `enough`. */
export function changed(a, b, visibly = 24, enough = Infinity) {
  let count = 0;
  for (let i = 0; i < a.length && count < enough; i++) {
    if (Math.abs(a[i] - b[i]) <= visibly) continue;
    count++;
    // On to the next pixel.
    i |= 3;
  }
  return count;
}

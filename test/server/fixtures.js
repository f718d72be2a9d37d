import { createCanvas, loadImage } from "@napi-rs/canvas";

export const FIELD = {
  name: "Field",
  unit: "ft",
  size: [100, 100],
  grid: {},
  creatures: [
    { id: "ada", name: "Ada", side: "party", at: "A1" },
    { id: "bo", side: "party", at: "A3" },
    { id: "orc", side: "foes", at: "T20" },
  ],
};

export const DONE = { status: "done" };

export const addRubble = (id) => ({ do: "edit", add: { terrain: [{ id, type: "rubble", cells: ["K10"] }] } });
export const tableOf = (connection) => connection.getSnapshot().table;
export const piecesOf = (connection) => tableOf(connection).scene.terrain.pieces.map(({ id }) => id);

/** A PNG whose every pixel is `colourAt(x, y)`, as `[red, green, blue]`. */
export function pngOf(width, height, colourAt = (x, y) => [x % 256, y % 256, 90]) {
  const canvas = createCanvas(width, height);
  const image = canvas.getContext("2d").createImageData(width, height);
  const { data } = image;
  for (let i = 0; i < width * height; i++) {
    [data[i * 4], data[i * 4 + 1], data[i * 4 + 2]] = colourAt(i % width, Math.floor(i / width));
    data[i * 4 + 3] = 255;
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas.toBuffer("image/png");
}

export const dataUrl = (png) => `data:image/png;base64,${png.toString("base64")}`;

/** Resolves to a function from a pixel to its `[red, green, blue, alpha]`. */
export async function pixelsOf(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return (x, y) => [...pen.getImageData(x, y, 1, 1).data];
}

import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, it, onTestFinished, vi } from "vitest";
import { onMap } from "../../src/render/surface.ts";
import { TiledPicture } from "../../src/web/connection/index.ts";
import { dataUrl, FIELD, pngOf, tableOf } from "./fixtures.js";
import { serve } from "./harness.js";

const [RED, BLUE] = [
  [250, 0, 0],
  [0, 0, 250],
];

it("a seat's page paints the explored picture, and fetches only tiles that are on screen and out of date", async () => {
  vi.stubGlobal("createImageBitmap", async (blob) =>
    Object.assign(await loadImage(Buffer.from(await blob.arrayBuffer())), { close() {} }),
  );
  const fetched = vi.spyOn(globalThis, "fetch");
  onTestFinished(() => vi.unstubAllGlobals().restoreAllMocks());
  const server = await serve();
  const picture = { src: dataUrl(pngOf(1200, 1200, (_, y) => (y < 600 ? RED : BLUE))) };
  const terrain = [
    {
      type: "wall",
      line: [
        [50, 0],
        [50, 100],
      ],
    },
  ];
  const table = await server.addTable({ ...FIELD, picture, terrain });
  const seat = await server.seat(await server.api.addSeat(table, { creatures: ["ada"] }));
  const tiles = new TiledPicture(seat.link);

  /** Paints the top left of the map at `scale` pixels to a foot, and names the colours at some places. */
  const paint = (scale, ...places) => {
    const context = createCanvas(400, 400).getContext("2d");
    const view = { scale, x: 0, y: 0, width: 400, height: 400 };
    onMap({ context, view }, tableOf(seat).scene.board, tiles.painter(tableOf(seat)));
    return places.map(([x, y]) => {
      const [red, , blue, alpha] = context.getImageData(x * scale, y * scale, 1, 1).data;
      return alpha === 0 ? "clear" : red > blue ? "red" : "blue";
    });
  };
  const asked = () => fetched.mock.calls.flatMap(([url]) => /tiles\/(.*)/.exec(url)?.[1] ?? []);
  const overview = () => paint(3, [10, 10], [10, 90], [90, 10]);

  await expect.poll(overview, { timeout: 10_000 }).toEqual(["red", "blue", "clear"]);
  expect(paint(12, [10, 10]), "a coarser tile stands in").toEqual(["red"]);
  await expect.poll(tiles.get, { timeout: 10_000 }).toBe(2);
  await (await server.gameMaster(table)).send({ do: "reveal", rects: [[85, 0, 15, 15]] });
  await expect.poll(overview, { timeout: 10_000 }).toEqual(["red", "blue", "red"]);
  paint(12);
  expect(asked()).toEqual(["2/0/0", "0/0/0", "2/0/0"]);
});

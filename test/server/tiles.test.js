import { describe, expect, it } from "vitest";
import { createScene } from "../../src/index.ts";
import { act, startGame, viewOf } from "../../src/play/index.ts";
import { Tiles } from "../../src/server/pictures/tiles.ts";
import { exploredPictureOf, quartersOf, topLevel } from "../../src/server/pictures/tiling.ts";
import { pixelsOf, pngOf } from "./fixtures.js";

const [WIDTH, HEIGHT] = [1100, 600];
/** In feet. */
const EXPLORED = [
  [5, 0, 10, 10],
  [25, 0, 25, 5],
  [0, 20, 80, 5],
];

const everyTile = (tile) => [tile, ...(tile.level > 0 ? quartersOf(tile).flatMap(everyTile) : [])];

function knowing(png, rect, explored = EXPLORED) {
  const picture = { src: "map", width: WIDTH, height: HEIGHT, rect };
  const scene = createScene({
    unit: "ft",
    size: [80, 30],
    creatures: [{ id: "ada", at: [7.5, 7.5] }],
    terrain: [{ type: "darkness" }],
  });
  const game = explored.reduce(
    (before, area) => act(before, { do: "reveal", rects: [area] }).game,
    startGame(scene, { seed: 1 }),
  );
  return {
    ...exploredPictureOf({ pictures: [picture], view: viewOf(game, { creatures: ["ada"] }) }),
    readBytes: () => png,
  };
}

function allTilesOf(known) {
  const tiles = new Tiles();
  const all = everyTile({ level: topLevel(known.picture), column: 0, row: 0 });
  return Promise.all(all.map(async (tile) => (await tiles.encode(known, tile))?.bytes.toString("base64")));
}

describe("a seat's tiles", () => {
  it.each([
    ["on whole pixels", [0, 0, 55, 30]],
    ["across pixels, and overhanging the map", [-3.3, -1.7, 83.1, 31.9]],
  ])("are the same at every level whatever is unexplored, with squares %s", async (_, rect) => {
    const isWithin = (pixel, axis, pixels, area) =>
      rect[axis] + (pixel * rect[axis + 2]) / pixels >= area[axis] - 1e-6 &&
      rect[axis] + ((pixel + 1) * rect[axis + 2]) / pixels <= area[axis] + area[axis + 2] + 1e-6;
    const isExplored = (x, y) => EXPLORED.some((area) => isWithin(x, 0, WIDTH, area) && isWithin(y, 1, HEIGHT, area));
    const tilesWith = (seen, unseen) =>
      allTilesOf(
        knowing(
          pngOf(WIDTH, HEIGHT, (x, y) => (isExplored(x, y) ? seen : unseen)),
          rect,
        ),
      );
    const plain = await tilesWith([0, 90, 0], [0, 0, 0]);
    expect(await tilesWith([0, 90, 0], [255, 255, 255])).toEqual(plain);
    expect((await tilesWith([0, 0, 90], [0, 0, 0]))[0]).not.toEqual(plain[0]);
  });

  it("show what is explored where it belongs, and follow the exploring", async () => {
    const png = pngOf(WIDTH, HEIGHT, (x, y) => (x >= 600 && y < 100 ? [250, 0, 0] : [0, 0, 250]));
    const tiles = new Tiles();
    const colourAt = async (explored, level, x, y) => {
      const tile = { level, column: x >> (9 + level), row: y >> (9 + level) };
      const encoded = await tiles.encode(knowing(png, [0, 0, 55, 30], explored), tile);
      if (!encoded) return "no tile";
      const [red, , blue, alpha] = (await pixelsOf(encoded.bytes))((x >> level) % 512, (y >> level) % 512);
      return alpha === 0 ? "clear" : red > blue ? "red" : "blue";
    };
    for (const level of [0, 1, 2]) {
      expect(await colourAt(EXPLORED, level, 650, 50)).toBe("red");
      expect(await colourAt(EXPLORED, level, 150, 150)).toBe("blue");
      expect(await colourAt(EXPLORED, level, 150, 250)).toBe("clear");
      expect(await colourAt([...EXPLORED, [5, 10, 5, 5]], level, 150, 250)).toBe("blue");
    }
    expect(await colourAt([], 0, 1050, 50)).toBe("no tile");
  });
});

import { describe, expect, it } from "vitest";
import { Tiles } from "../../src/server/pictures/tiles.ts";
import { quartersOf, topLevel } from "../../src/server/pictures/tiling.ts";
import { pixelsOf, pngOf } from "./fixtures.js";

const [WIDTH, HEIGHT] = [1100, 600];
const EXPLORED = ["0110011111", "01110101101", "", "0000001", "1111111111111111"];

const everyTile = (tile) => [tile, ...(tile.level > 0 ? quartersOf(tile).flatMap(everyTile) : [])];

function knowing(png, rect, explored = EXPLORED) {
  const picture = { src: "map", width: WIDTH, height: HEIGHT, rect };
  return { picture, squares: { size: 5, explored }, readBytes: () => png };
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
    const squaresUnder = (pixel, start, length, pixels) =>
      [0.001, 0.999].map((within) => Math.floor((start + ((pixel + within) * length) / pixels) / 5));
    const isExplored = (x, y) =>
      squaresUnder(y, rect[1], rect[3], HEIGHT).every((row) =>
        squaresUnder(x, rect[0], rect[2], WIDTH).every((column) => EXPLORED[row]?.[column] === "1"),
      );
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
      expect(await colourAt(EXPLORED.with(2, "01"), level, 150, 250)).toBe("blue");
      expect(await colourAt([], level, 150, 150)).toBe("no tile");
    }
  });
});

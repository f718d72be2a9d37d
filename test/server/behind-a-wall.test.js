// Nothing beyond a wall reaches a seat: no message and no pixel.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createScene } from "../../src/index.ts";
import { act, eventsFor, startGame, viewOf } from "../../src/play/index.ts";
import { Tiles } from "../../src/server/pictures/tiles.ts";
import { exploredPictureOf } from "../../src/server/pictures/tiling.ts";
import { PICTURE, twoWorlds } from "./two-worlds.js";

const ADA = { creatures: ["ada"] };
const TILES = [
  { level: 0, column: 0, row: 0 },
  { level: 0, column: 1, row: 0 },
  { level: 1, column: 0, row: 0 },
];

/** Plays a world, and lists all that Ada's seat is sent. */
async function sentIn({ scene, png }, actions) {
  let game = startGame(createScene(scene), { seed: 1 });
  const sent = [viewOf(game, ADA)];
  for (const action of actions) {
    const { status, reason, events = [], game: after = game } = act(game, action(viewOf(game, ADA)), ADA);
    game = after;
    sent.push({ status, reason, events: eventsFor(game, events, ADA) }, viewOf(game, ADA));
  }
  const known = {
    ...exploredPictureOf({ pictures: [{ src: "map", ...PICTURE }], view: sent.at(-1) }),
    readBytes: () => png,
  };
  const tiles = new Tiles();
  const encoded = await Promise.all(TILES.map((tile) => tiles.encode(known, tile)));
  return { sent, tiles: encoded.map((tile) => tile && `${tile.stamp} ${tile.bytes.toString("base64")}`) };
}

test("two worlds that differ only beyond a wall look alike", { timeout: 600_000 }, async () => {
  let wallsKnown = 0;
  const numRuns = Number(process.env.RUNS ?? 60);
  const property = fc.asyncProperty(twoWorlds, async ({ worlds, actions }) => {
    const [one, other] = [await sentIn(worlds[0], actions), await sentIn(worlds[1], actions)];
    for (const [i, message] of one.sent.entries()) expect(other.sent[i], `message ${i}`).toEqual(message);
    expect(JSON.stringify(other.sent)).toBe(JSON.stringify(one.sent));
    expect(other.tiles).toEqual(one.tiles);
    if (one.tiles[0] && one.sent.at(-1).scene.terrain.some(({ line }) => line?.[0][0] >= 26)) wallsKnown++;
  });
  await fc.assert(property, { numRuns, endOnFailure: true });
  expect(wallsKnown).toBeGreaterThan(numRuns / 2);
});

// Maps that other tools wrote. They are no part of the project, so these tests run only where they are at hand.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeSceneJson } from "../../src/formats/index.ts";
import { createScene, look, route } from "../../src/index.ts";
import { open } from "./files.js";

const FOLDER = "../shared/maps";
const files = existsSync(FOLDER) ? readdirSync(FOLDER, { recursive: true }) : [];
const textOf = (file) => readFileSync(`${FOLDER}/${file}`, "utf8");

/** The sum of the counts that notes give for some things left behind. */
const leftBehind = (notes, things) =>
  [...notes.join().matchAll(new RegExp(`(?:Left behind:|,) ${things} [^(,]*\\((\\d+)\\)`, "g"))].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );

describe.skipIf(files.length === 0)("real maps", () => {
  test.each(files.filter((file) => /\.(json|\w*vtt|map)$/.test(file)))(
    "%s opens, and converts without loss",
    async (file) => {
      const { data } = (await open(file, textOf(file))).scene;
      expect(JSON.stringify((await open("a.json", writeSceneJson(data))).scene.data)).toBe(JSON.stringify(data));
    },
  );

  test.each(files.filter((file) => file.endsWith(".json")))(
    "%s has every wall, light and token kept or counted",
    async (file) => {
      const { walls, lights, tokens = [] } = JSON.parse(textOf(file));
      const { scene, notes } = await open(file, textOf(file));
      const seconds = Number(/than sight \((\d+)\) have a second piece/.exec(notes.join())?.[1] ?? 0);
      const kept = scene.data.terrain.filter(({ line }) => line).length - seconds;
      expect(kept + leftBehind(notes, "walls")).toBe(walls.length);
      expect(scene.lights.length + leftBehind(notes, "lights")).toBe(lights.length);
      expect(scene.creatures).toHaveLength(tokens.length);
    },
  );

  test.each(files.filter((file) => file.includes("manor")))("%s is walked up, and shot down through", async (file) => {
    const token = (name, x, y, level, elevation) => ({ name, x, y, level, elevation });
    const tokens = [token("ada", 2900, 3700, "yFl6TCYwKcce14FX", -20), token("orc", 3700, 4700, "defaultLevel0000", 0)];
    const { data } = (await open(file, { ...JSON.parse(textOf(file)), tokens })).scene;
    const terrain = data.terrain.map((piece) => (piece.type === "door" ? { ...piece, open: true } : piece));
    const scene = createScene({ ...data, terrain });
    const gallery = { at: "Y25", level: "second-floor" };
    const { path } = route(scene, { who: "ada", to: gallery });
    expect([...new Set(path.map(({ level }) => level))]).toEqual(["basement", "first-floor", "second-floor"]);
    expect(["orc", "ada"].map((to) => look(scene, { from: gallery, to }).blocked)).toEqual([false, true]);
  });

  test.each(files.filter((file) => file.includes("hex-rows")))(
    "%s has each token on the hexes that it held",
    async (file) => {
      const map = JSON.parse(textOf(file));
      const { tokens } = map.flags.ddb;
      const { scene, notes, coordinates } = await open(file, { ...map, tokens });
      const length = 200 / Math.sqrt(3);
      const strays = tokens.map(({ x, y, width }, i) => {
        // Those two across have one hex above two.
        const centre = width === 1 ? [x + 50, y + length / 2] : [x + 100, y + length];
        const at = scene.creatures[i].at.map(
          (squares, axis) => (squares * 5) / coordinates.scale + coordinates.origin[axis],
        );
        return Math.hypot(at[0] - centre[0], at[1] - centre[1]);
      });
      expect(strays).toHaveLength(33);
      // In pixels, to which Foundry rounds.
      expect(Math.max(...strays)).toBeLessThan(2);
      expect(scene.creatures.map(({ at, size }) => scene.board.space.snap(at, size).map((n) => n.toFixed(6)))).toEqual(
        scene.creatures.map(({ at }) => at.map((n) => n.toFixed(6))),
      );
      expect(notes.join()).not.toMatch("another shape");
    },
  );
});

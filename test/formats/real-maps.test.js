// Maps that other tools wrote. They are no part of the project, so these tests run only where they are at hand.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeSceneJson } from "../../src/formats/index.ts";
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
      expect(scene.data.terrain.filter(({ line }) => line).length + leftBehind(notes, "walls")).toBe(walls.length);
      expect(scene.lights.length + leftBehind(notes, "lights")).toBe(lights.length);
      expect(scene.creatures).toHaveLength(tokens.length);
    },
  );
});

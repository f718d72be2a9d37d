// Small files of every format, and ways to open them.
import { createCanvas } from "@napi-rs/canvas";
import { FileError, openSceneFile } from "../../src/formats/index.ts";

const textOf = (contents) => (typeof contents === "string" ? contents : JSON.stringify(contents, null, 1));

export const open = (name, contents, options) => openSceneFile({ name, text: textOf(contents) }, options);

/** The messages with which a file is refused: none if it opens. */
export const refusalsOf = (name, contents, options) =>
  open(name, contents, options).then(
    () => [],
    (error) => {
      if (error instanceof FileError) return error.messages;
      throw error;
    },
  );

export function pictureOf(width, height, type = "png") {
  const canvas = createCanvas(width, height);
  canvas.getContext("2d").fillRect(0, 0, width, height / 2);
  return canvas.toBuffer(`image/${type}`);
}

/** A PNG whose header claims a size that its pixels do not have. */
export function pictureClaiming(width, height) {
  const bytes = pictureOf(2, 2);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

/** 20 by 10 cells of 100 pixels and 5 ft, unpadded and lit, in the shape of versions 10 to 13. */
export const foundryScene = (fields) => ({
  width: 2000,
  height: 1000,
  padding: 0,
  grid: { size: 100, type: 1, distance: 5, units: "ft" },
  globalLight: true,
  walls: [],
  ...fields,
});

export const spots = (...pairs) =>
  Array.from({ length: pairs.length / 2 }, (_, i) => ({ x: pairs[2 * i], y: pairs[2 * i + 1] }));

/** A crop of 10 by 8 squares, whose corner is at (20, 30). */
export const uvttMap = (fields) => ({
  format: 0.3,
  resolution: { map_origin: { x: 20, y: 30 }, map_size: { x: 10, y: 8 }, pixels_per_grid: 4 },
  ...fields,
});

export const SCENE = `version: 1
unit: ft
size: [100, 50]
grid: { diagonals: equal }
terrain:
  - { id: screen, type: wall, line: [[50, 0], [50, 30]] }
  - type: woods
    rect: [0, 40, 20, 10]
lights:
  - { at: B2, radius: 10, dimRadius: 20, colour: "#ffaa00" }
creatures:
  - { id: ada, at: B2, senses: { vision: true, darkvision: 60 } }
  - { id: orc, at: R2, conditions: [prone], weapons: [{ name: axe, kind: melee }] }
  - { id: wolf, at: B9 }
`;

export const ICE_PACK = `name: winter
terrain:
  ice:
    summary: Slow going.
    form: area
    look: { texture: plain, colour: "#ddeeff" }
    effects:
      going: { does: costs, multiplier: 3, rule: winter.ice, text: "Ice is slow." }
`;

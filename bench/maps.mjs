// Real maps from folders, and what the suites need to know of any map.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FileError, openSceneFile } from "../dist/formats/index.js";

const MAP_FILE = /\.(json|ya?ml|uvtt|dd2vtt|df2vtt|map)$/i;

/** Every map in or below the folders, under d20. A file that does not open is reported and left out. */
export async function mapsIn(folders, wanted) {
  const paths = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)));
  const maps = [];
  for (const path of paths.filter((path) => MAP_FILE.test(path) && wanted(basename(path))).sort()) {
    try {
      const { format, scene } = await openSceneFile(
        { name: path, text: readFileSync(path, "utf8") },
        { system: "d20" },
      );
      maps.push({ name: basename(path), path, format, real: true, data: scene.data });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      console.error(`Left out: ${error.message.split("\n")[0]}`);
    }
  }
  return maps;
}

const SQUARE = { ft: 5, m: 1.5, in: 1, square: 1 };

/** One square in a map's own unit. */
export const squareOf = (data) => SQUARE[data.unit];

function stopsSight({ type, line, width, height, open, seeThrough }) {
  if (!line || width !== undefined || height !== undefined) return false;
  return ["wall", "curtain", "outline"].includes(type) || (type === "door" && !open && !seeThrough);
}

/** The maps as peers can take them: `segments` are the lines that stop sight, and `data` has those as plain walls. */
export function* wallMaps(maps) {
  for (const map of maps) {
    const { unit, size, grid, terrain } = map.data;
    const lines = terrain.filter(stopsSight).map(({ line }) => line);
    const segments = lines
      .flatMap((line) => line.slice(1).map((end, i) => [line[i], end]))
      .filter(([a, b]) => a[0] !== b[0] || a[1] !== b[1]);
    if (segments.length === 0) continue;
    const data = { unit, size, grid, terrain: lines.map((line) => ({ type: "wall", line })) };
    yield {
      name: map.name,
      label: `${map.name} (${segments.length})`,
      real: map.real,
      whole: map.data,
      data,
      segments,
    };
  }
}

export function randomPoint({ size }, random) {
  return [random() * size[0], random() * size[1]];
}

/** A point within a few squares of a wall, where play happens: real maps have wide empty margins. */
export function pointInPlay({ data, segments }, random) {
  const [corner] = segments[Math.floor(random() * segments.length)];
  const point = corner.map((value) => value + (random() - 0.5) * 6 * squareOf(data));
  return point.every((value, axis) => value > 0 && value < data.size[axis]) ? point : randomPoint(data, random);
}

/** Lines as they come up at the table: most within 24 squares, and every fourth across the map. */
export function linesInPlay(map, count, random) {
  return Array.from({ length: count }, (_, i) => {
    const from = pointInPlay(map, random);
    const near = from.map((value) => value + (random() - 0.5) * 48 * squareOf(map.data));
    const onMap = near.every((value, axis) => value > 0 && value < map.data.size[axis]);
    return [from, onMap && i % 4 > 0 ? near : pointInPlay(map, random)];
  });
}

// Several Universal VTT files as the levels of one scene.
import { keepWithin } from "../scene/limits.ts";
import type { PictureData } from "../scene/picture.ts";
import { PER_SQUARE } from "../scene/units.ts";
import { levelTyped, numbering, pruned, tidy } from "./importing.ts";
import { levelsNamedBy } from "./level-names.ts";
import { takeNotes } from "./notes.ts";
import { plainReading, type Reading } from "./reading.ts";
import { extensionOf } from "./source.ts";
import { readContents, readUvtt, type UvttFile } from "./uvtt.ts";

/** In feet. */
const STOREY = 10;

export interface NamedUvtt {
  readonly name: string;
  readonly file: UvttFile;
}

const AXES = ["x", "y"] as const;

const cropOf = ({ resolution }: UvttFile) => ({
  at: resolution.map_origin ?? { x: 0, y: 0 },
  size: resolution.map_size,
});
type Crop = ReturnType<typeof cropOf>;

const overlap = (a: Crop, b: Crop): boolean =>
  AXES.every((axis) => a.at[axis] < b.at[axis] + b.size[axis] && b.at[axis] < a.at[axis] + a.size[axis]);

/** Crops that overlap share their coordinates, as the levels of one drawing do. Others were drawn side by side. */
export function stackUvtt(files: readonly NamedUvtt[], typed: string | undefined): Reading<"uvtt"> {
  keepWithin("levels", files.length, []);
  const { name, levels: stack } = levelsNamedBy(files.map((each) => each.name));
  const levels = stack.map(({ id, name }) => ({ id, name }));
  if (typed !== undefined) {
    const level = levelTyped(stack, typed);
    const { name, file } = files[level.file];
    return { ...readUvtt(file, extensionOf(name)), levels, level: levels[stack.indexOf(level)] };
  }

  const notes = takeNotes();
  const nextId = numbering();
  const ground = stack[-stack[0].storey];
  const crops = files.map(({ file }) => cropOf(file));
  const base = crops[ground.file];
  const corners = crops.map((crop) => (overlap(crop, base) ? crop : base));
  notes.add(
    "Levels that were cropped from elsewhere in the drawing ({n}) are lined up by their top left corners.",
    corners.filter((corner, i) => corner !== crops[i]).length,
  );
  const [x, y] = AXES.map((axis) => Math.min(...corners.map(({ at }) => at[axis])));
  const read = [ground, ...stack.filter((level) => level !== ground)].map((level) => {
    const { name, file } = files[level.file];
    const [own, corner] = [crops, corners].map((list) => list[level.file].at);
    const origin = { x: x + (own.x - corner.x), y: y + (own.y - corner.y) };
    return { ...level, ...readContents(file, { extension: extensionOf(name), origin, notes, nextId }) };
  });
  const reach = (axis: number): number => tidy(Math.max(...read.map(({ rect }) => rect[axis] + rect[axis + 2])));
  const data = pruned({
    name,
    unit: "ft" as const,
    size: [reach(0), reach(1)] satisfies [number, number],
    grid: {},
    levels: read.map(({ id, name, storey, picture, rect }) => {
      const placed: PictureData | undefined = picture && { ...picture, rect };
      return pruned({ id, name, elevation: storey * STOREY, picture: placed });
    }),
    terrain: read.flatMap(({ id, terrain }) => terrain.map((piece) => ({ ...piece, level: id }))),
    lights: read.flatMap(({ id, lights }) => lights.map((light) => ({ ...light, level: id }))),
  });
  const told = [
    `The files are stacked as levels, from the bottom: ${stack.map(({ name, storey }) => `${name} (${storey * STOREY} ft)`).join(", ")}. To move one, change its elevation.`,
    'Universal VTT has no stairs or openings, so each level has a floor over the whole map. Draw stairs with the tool "Levels, floors and stairs", or add a `stairs` piece with a `level` and a `to`.',
  ];
  const coordinates = { origin: [x, y] as const, scale: PER_SQUARE.ft };
  return { ...plainReading("uvtt", data), levels, notes: [...told, ...notes.list()], coordinates };
}

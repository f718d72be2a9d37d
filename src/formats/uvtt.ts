// Universal VTT (.dd2vtt, .df2vtt, .uvtt): walls, portals and lights in squares, with the picture inside.
import * as z from "zod/mini";
import { boxAround, distanceBetween } from "../geometry/point.ts";
import { checked } from "../rules/faults.ts";
import { dataUrlOf, isDataUrl } from "../scene/picture.ts";
import type { LightData, PieceData } from "../scene/schema.ts";
import { PER_SQUARE } from "../scene/units.ts";
import { looseNumber, maybe, numbering, positiveNumber, pruned, tidy } from "./importing.ts";
import { type FormatNotes, takeNotes } from "./notes.ts";
import { plainReading, type Reading } from "./reading.ts";

const spot = z.object({ x: looseNumber, y: looseNumber });
const polylines = maybe(z.array(z.array(spot)));

const fileSchema = z.object({
  resolution: z.object({ map_origin: maybe(spot), map_size: z.object({ x: positiveNumber, y: positiveNumber }) }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: maybe(z.array(z.object({ bounds: z.array(spot).check(z.minLength(2)), closed: maybe(z.boolean()) }))),
  lights: maybe(
    z.array(z.object({ position: spot, range: looseNumber, color: maybe(z.string()), shadows: maybe(z.boolean()) })),
  ),
  environment: maybe(z.object({ ambient_light: maybe(z.string()) })),
  image: maybe(z.string()),
});

export type UvttFile = z.infer<typeof fileSchema>;
type UvttPoint = z.infer<typeof spot>;
type Feet = [x: number, y: number];

interface UvttContext {
  readonly extension: string;
  /** The scene's top left, in the file's coordinates. */
  readonly origin: UvttPoint;
  readonly notes: FormatNotes;
  readonly nextId: (stem: string) => string;
}

/** In feet. The file rounds each end by itself, and a gap this narrow is no more than that rounding. */
const HAIRLINE = 0.005;

/** Converts the ends of lines, making one point of those that all but meet, so that no sight slips between them. */
function welding(inFeet: (spot: UvttPoint) => Feet): (spot: UvttPoint) => Feet {
  const ends = new Map<string, Feet>();
  return (end) => {
    const point = inFeet(end);
    const [column, row] = point.map((feet) => Math.round(feet / HAIRLINE));
    for (let i = 0; i < 9; i++) {
      const near = ends.get(`${column + (i % 3) - 1},${row + Math.floor(i / 3) - 1}`);
      if (near) return [...near];
    }
    ends.set(`${column},${row}`, point);
    return point;
  };
}

function readTerrain(
  file: UvttFile,
  inFeet: (spot: UvttPoint) => Feet,
  { extension, notes, nextId }: UvttContext,
): PieceData[] {
  const weld = welding(inFeet);
  const lineOf = (spots: UvttPoint[]): Feet[] =>
    spots.map((each, i) => (i === 0 || i === spots.length - 1 ? weld(each) : inFeet(each)));
  const pieces: PieceData[] = [];
  const hasLength = (line: Feet[]): boolean => {
    if (line.some((point) => distanceBetween(point, line[0]) > 0)) return true;
    notes.leave("walls and portals of no length");
    return false;
  };
  const { line_of_sight: walls = [], objects_line_of_sight: objects = [] } = file;
  // An export lists a solid among the walls too, for the programs that read no objects.
  const outlines = new Set(objects.map((line) => JSON.stringify(line)));
  const plainWalls = outlines.size > 0 ? walls.filter((line) => !outlines.has(JSON.stringify(line))) : walls;
  for (const line of plainWalls.map(lineOf).filter(hasLength)) pieces.push({ type: "wall", line });
  for (const line of objects.map(lineOf).filter(hasLength)) {
    const isOpen = line.length > 2 && distanceBetween(line[0], line[line.length - 1]) > 0;
    pieces.push({ type: "wall", line: isOpen ? [...line, [...line[0]]] : line, solidInside: true });
  }
  for (const { bounds, closed = true } of file.portals ?? []) {
    const line = lineOf(bounds);
    if (!hasLength(line)) continue;
    if (closed) pieces.push({ id: nextId("door"), type: "door", line });
    else if (extension === "dd2vtt") {
      notes.add("Portals that are not closed ({n}) are read as windows, as Dungeondraft means them, not open doors.");
      pieces.push({ id: nextId("window"), type: "window", line });
    } else {
      notes.add("Portals that are not closed ({n}) are read as open doors. In a .dd2vtt file they would be windows.");
      pieces.push({ id: nextId("door"), type: "door", line, open: true });
    }
  }
  return pieces;
}

function readLights(
  { lights = [] }: UvttFile,
  inFeet: (spot: UvttPoint) => Feet,
  { notes, nextId }: UvttContext,
): LightData[] {
  const shining = lights.filter(({ range }) => range > 0);
  notes.leave("lights of no range", lights.length - shining.length);
  notes.add("Lights ({n}) are read as bright to half their range, and dim to all of it.", shining.length);
  return shining.map(({ position, range, color = "", shadows }) =>
    pruned({
      id: nextId("light"),
      at: inFeet(position),
      radius: tidy((range * PER_SQUARE.ft) / 2),
      dimRadius: tidy(range * PER_SQUARE.ft),
      // AARRGGBB
      colour: /^#?([0-9a-f]{2})?[0-9a-f]{6}$/i.test(color) ? `#${color.slice(-6).toLowerCase()}` : undefined,
      throughWalls: shadows === false || undefined,
    }),
  );
}

function readPicture({ image }: UvttFile, notes: FormatNotes): { src: string } | undefined {
  if (image === undefined) return undefined;
  const src = isDataUrl(image) ? image : dataUrlOf(image);
  if (src) return { src };
  notes.add("The file's `image` is a path, or is not an AVIF, PNG, JPEG or WebP: the map opens without it.");
  return undefined;
}

export const checkUvtt = (input: unknown): UvttFile => checked(fileSchema, input);

/** One file's part of a scene. `rect` is where its picture lies. */
export function readContents(file: UvttFile, context: UvttContext) {
  const { origin, notes } = context;
  const { map_origin: corner = { x: 0, y: 0 }, map_size: squares } = file.resolution;
  const inFeet = ({ x, y }: UvttPoint): Feet => [
    tidy((x - origin.x) * PER_SQUARE.ft),
    tidy((y - origin.y) * PER_SQUARE.ft),
  ];
  const size: Feet = [tidy(squares.x * PER_SQUARE.ft), tidy(squares.y * PER_SQUARE.ft)];
  const [x, y] = inFeet(corner);

  notes.add("Universal VTT states no scale, heights or terrain: a square is read as 5 ft, and the map opens lit.");
  const ambient = file.environment?.ambient_light;
  if (ambient !== undefined && !/^f+$/i.test(ambient))
    notes.add("Its ambient light is not white. For night, add the terrain `dim` or `darkness`.");
  if (!Number.isInteger(origin.x) || !Number.isInteger(origin.y))
    notes.add("The picture was cropped part of the way through a square: the grid starts at its corner.");
  const terrain = readTerrain(file, inFeet, context);
  const offMap = terrain
    .map(({ line = [] }) => boxAround(line))
    .filter(({ left, top, right, bottom }) => right < x || bottom < y || left > x + size[0] || top > y + size[1]);
  notes.add("Walls and portals outside the picture ({n}) are kept.", offMap.length);
  const rect: [...Feet, ...Feet] = [x, y, ...size];
  return { size, rect, terrain, lights: readLights(file, inFeet, context), picture: readPicture(file, notes) };
}

export function readUvtt(file: UvttFile, extension: string): Reading<"uvtt"> {
  const notes = takeNotes();
  const origin = file.resolution.map_origin ?? { x: 0, y: 0 };
  const { size, picture, terrain, lights } = readContents(file, { extension, origin, notes, nextId: numbering() });
  const data = pruned({ unit: "ft" as const, size, grid: {}, picture, terrain, lights });
  const coordinates = { origin: [origin.x, origin.y] as const, scale: PER_SQUARE.ft };
  return { ...plainReading("uvtt", data), notes: notes.list(), coordinates };
}

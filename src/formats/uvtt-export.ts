// A scene as a Universal VTT file, which most virtual tabletops import. It holds walls, portals, lights and a picture.

import { ringsOf } from "../geometry/area.ts";
import { EPSILON, isClosed, type Point, pointAlong } from "../geometry/point.ts";
import { stops } from "../scene/kinds.ts";
import type { Light } from "../scene/lights.ts";
import type { Piece } from "../scene/pieces.ts";
import { createScene, type Scene } from "../scene/scene.ts";
import { describeLength } from "../scene/units.ts";
import { tidy } from "./importing.ts";
import { type FormatNotes, takeNotes } from "./notes.ts";
import { levelAlone } from "./one-level.ts";

/** A picture of exactly the whole map. */
export interface UvttPicture {
  readonly base64: string;
  readonly pixelsPerSquare: number;
}

/** In squares: what starts this far up is seen under, and what ends no higher is seen over. */
const OVERHEAD = 1;

type UvttLine = readonly Point[];

const spotOf = ([x, y]: Point) => ({ x: tidy(x), y: tidy(y) });

function portalsAlong(line: UvttLine, closed: boolean) {
  return line.slice(1).map((end, i) => ({
    position: spotOf(pointAlong(line[i], end, 0.5)),
    bounds: [spotOf(line[i]), spotOf(end)],
    rotation: Math.atan2(end[1] - line[i][1], end[0] - line[i][0]),
    closed,
    freestanding: false,
  }));
}

/** Whether the piece's portals are closed, or `undefined` if it makes none. */
function closedness({ kind, shape }: Piece, extension: string, notes: FormatNotes): boolean | undefined {
  const { type, settings, opening } = kind;
  if (type === "window") {
    notes.add(
      "Windows ({n}) become open portals. Foundry's importer makes windows of them, but PlanarAlly and MapTool let creatures through.",
    );
    if (extension !== "dd2vtt") notes.add("Defilade reads them back as open doors unless the file ends in .dd2vtt.");
    return false;
  }
  if (!opening || (type !== "door" && shape.area)) return undefined;
  if (type !== "door") notes.add(`Pieces of \`${type}\` ({n}) become plain doors.`);
  if (opening.isSecret) notes.add("Secret doors ({n}) become plain doors, which players can find.");
  if (opening.isLocked || settings.seeThrough || settings.passable)
    notes.add("Doors that are locked, see-through or passable ({n}) become plain doors.");
  if (opening.isOpen) {
    const readers = extension === "dd2vtt" ? "Foundry's importer and Defilade make" : "Foundry's importer makes";
    notes.add(
      `Open doors ({n}) become open portals, of which ${readers} windows that nobody can pass. To keep them doors everywhere, close them first.`,
    );
  }
  return !opening.isOpen;
}

/** A wall there stops sight, light and movement, from both sides and at every height. */
function isPlainWall(kind: Piece["kind"]): boolean {
  return stops(kind, "sight") && stops(kind, "sound") && stops(kind, "movement") && kind.hides?.height === undefined;
}

/** What casts a shadow does. One with a height does if it is taller than a person, whatever the game says of its shadow. */
function becomesWall(kind: Piece["kind"]): boolean {
  const height = kind.hides?.height;
  return height === undefined ? stops(kind, "light") : stops(kind, "sight") && height > OVERHEAD + EPSILON;
}

function barriersOf({ terrain, board }: Scene, extension: string, notes: FormatNotes) {
  const overhead = board.firstLevel.elevation + OVERHEAD;
  const walls: UvttLine[] = [];
  const objects: UvttLine[] = [];
  const portals: ReturnType<typeof portalsAlong> = [];
  for (const piece of terrain.pieces) {
    const { kind, shape } = piece;
    if (kind.bottom >= overhead - EPSILON) {
      notes.leave("pieces overhead");
      continue;
    }
    const closed = closedness(piece, extension, notes);
    if (closed === undefined && !becomesWall(kind)) {
      notes.leave(kind.type === "wall" ? "low walls" : kind.name);
      continue;
    }
    if (kind.oneWay) notes.add("One-way pieces ({n}) act both ways.");
    if (closed === undefined && !isPlainWall(kind)) notes.add(`Pieces of \`${kind.type}\` ({n}) become full walls.`);
    for (const ring of shape.area?.patches.flatMap(ringsOf) ?? []) objects.push([...ring, ring[0]]);
    for (const line of shape.lines ?? []) {
      if (closed === undefined) (piece.data.solidInside && isClosed(line) ? objects : walls).push(line);
      else for (const portal of portalsAlong(line, closed)) portals.push(portal);
    }
  }
  const spots = (lines: UvttLine[]) => lines.map((line) => line.map(spotOf));
  // Solids are walls too: PlanarAlly and Foundry's importer read no objects, and MapTool lets creatures into them.
  return { line_of_sight: spots([...walls, ...objects]), objects_line_of_sight: spots(objects), portals };
}

function lightOf({ at, radius, dimRadius, cone, colour = "#ffffff", throughWalls }: Light, notes: FormatNotes) {
  if (cone) notes.add("Cones of light ({n}) shine all round.");
  if (Math.abs(2 * radius - dimRadius) > EPSILON) notes.add("Lights ({n}) become bright to half their dim radius.");
  return {
    position: spotOf(at),
    range: tidy(dimRadius),
    intensity: 1,
    color: `ff${colour.slice(1)}`,
    shadows: !throughWalls,
  };
}

/** The file's grid is always of squares of the rules. */
function noteGrid({ data: { grid }, board: { unit, scale } }: Scene, notes: FormatNotes): void {
  const { type = "square", size = scale, diagonals = "alternating" } = grid ?? {};
  const square = `each of its squares stands for ${describeLength(1, unit)}`;
  if (type !== "square") notes.add(`Universal VTT has only squares, so the hex grid is left behind: ${square}.`);
  else if (!grid || size !== scale || unit !== "ft") notes.add(`Universal VTT has a grid and no scale: ${square}.`);
  if (type === "square" && diagonals !== "alternating") notes.leave("rules for diagonals");
}

/**
 * The file's text, and notes on all that it cannot hold. `extension` is that of its name, which decides how an open
 * portal is read. Of several levels it holds the first: for another, pass the scene that `levelAlone` describes.
 */
export function writeUvtt(scene: Scene, picture: UvttPicture, extension = "uvtt"): { text: string; notes: string[] } {
  const { bounds, levels, firstLevel } = scene.board;
  if (levels.length > 1) {
    const alone = levelAlone(scene, firstLevel.id);
    const { text, notes } = writeUvtt(createScene(alone.data), picture, extension);
    return { text, notes: [...alone.notes, ...notes] };
  }
  const notes = takeNotes();
  noteGrid(scene, notes);
  const lit = scene.lights.filter((light) => light.lit);
  const file = {
    format: 0.3,
    resolution: {
      map_origin: spotOf([0, 0]),
      map_size: spotOf([bounds.right, bounds.bottom]),
      pixels_per_grid: picture.pixelsPerSquare,
    },
    ...barriersOf(scene, extension, notes),
    environment: { baked_lighting: false, ambient_light: "ffffffff" },
    lights: lit.map((light) => lightOf(light, notes)),
    image: picture.base64,
  };
  notes.leave("unlit lights", scene.lights.length - lit.length);
  notes.leave("creatures", scene.creatures.length);
  notes.leave("house rule packs", scene.data.rules?.filter((pack) => typeof pack !== "string").length ?? 0);
  return { text: JSON.stringify(file), notes: notes.list() };
}

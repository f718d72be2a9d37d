import { distanceBetween } from "../../geometry/point.ts";
import type { PieceData } from "../../scene/schema.ts";
import { PER_SQUARE } from "../../scene/units.ts";
import type { FoundryContext } from "./context.ts";
import { type Band, bandOn, listsLevel } from "./levels.ts";
import { type FoundryWall, heightFlagsOf, idOf } from "./schema.ts";
import { kindsOf, stopsOf } from "./wall-kinds.ts";

/** In squares: a run of walls that stop only movement is a window up to this length, and past it a railing. */
const WIDEST_WINDOW = 4;

const BAND_FIELDS = ["level", "altitude", "height"] as const;

/** Where a wall is on each level, by the levels that it lists and the Wall Height module's bounds. */
function bandsOf(wall: FoundryWall, { scene, levels, frame, notes }: FoundryContext): Band[] {
  const flags = heightFlagsOf(wall);
  let top = flags?.["wall-height"]?.top ?? flags?.wallHeight?.wallHeightTop ?? Infinity;
  let bottom = flags?.["wall-height"]?.bottom ?? flags?.wallHeight?.wallHeightBottom ?? -Infinity;
  if (scene.flags?.["wall-height"]?.advancedVision === false && [bottom, top].some(Number.isFinite)) {
    notes.add("Walls with a height ({n}) are full walls, as the scene switches wall heights off.");
    [bottom, top] = [-Infinity, Infinity];
  }
  return levels.opened
    .map((level) => (listsLevel(level, wall.levels) ? bandOn(level, bottom, top, frame) : undefined))
    .filter((band) => band !== undefined);
}

function placed(kind: PieceData, wall: FoundryWall, line: PieceData["line"], band: Band): PieceData {
  const piece: PieceData = Object.assign({}, kind);
  for (const field of BAND_FIELDS) if (band[field] !== undefined) Object.assign(piece, { [field]: band[field] });
  piece.line = line;
  if (wall.dir === 1 || wall.dir === 2) piece.oneWay = wall.dir === 1 ? "left" : "right";
  // A wall of our own with a height is an obstacle, which stops less.
  if (band.height !== undefined && kind.type === "wall")
    Object.assign(piece, { realHeight: true, stops: stopsOf(kind) });
  return piece;
}

/** Its pieces on each level that it is on, lowest first. */
function piecesOfWall(wall: FoundryWall, context: FoundryContext): PieceData[] {
  const { levels, frame, notes, spendPoints } = context;
  const leave = (walls: string): [] => {
    notes.leave(walls);
    return [];
  };
  const bands = bandsOf(wall, context);
  if (bands.length === 0) return leave(levels.listed.length > 1 ? "walls on other levels" : "walls below the ground");
  const [x0, y0, x1, y1] = wall.c;
  if (x0 === null || y0 === null || x1 === null || y1 === null || (x0 === x1 && y0 === y1))
    return leave("walls of no length");
  const kinds = kindsOf(wall, context);
  if (kinds.length === 0) return leave("walls that stop nothing");
  if (bands.length > 1) {
    spendPoints(2 * kinds.length * bands.length);
    notes.add("Walls and doors on several levels ({n}) have a piece on each.");
  }
  const pieces: PieceData[] = [];
  for (const band of bands)
    for (const kind of kinds) pieces.push(placed(kind, wall, [frame.place(x0, y0), frame.place(x1, y1)], band));
  return pieces;
}

/** Foundry draws a window, a balcony's edge and a post alike, so they are told apart by the connected run. */
function findWindows(railings: readonly PieceData[], { frame, notes }: FoundryContext): void {
  const endsOf = ({ line = [], level }: PieceData): string[] => line.map((end) => `${level} ${end}`);
  const atEnd = new Map<string, PieceData[]>();
  for (const piece of railings) for (const end of endsOf(piece)) atEnd.get(end)?.push(piece) ?? atEnd.set(end, [piece]);
  const unseen = new Set(railings);
  for (const first of unseen) {
    const run = new Set([first]);
    let length = 0;
    let corners = 0;
    for (const piece of run) {
      unseen.delete(piece);
      if (piece.line) length += distanceBetween(piece.line[0], piece.line[1]);
      for (const end of endsOf(piece)) {
        for (const joined of atEnd.get(end) ?? []) run.add(joined);
        if (atEnd.delete(end)) corners++;
      }
    }
    const isLoop = corners <= run.size;
    if (isLoop || length > WIDEST_WINDOW * PER_SQUARE[frame.board.unit]) {
      notes.add("Loops and long runs of wall that stop only movement ({n}) are read as railings, which give no cover.");
    } else {
      notes.add("Short runs of wall that stop only movement ({n}) are read as windows, which give cover.");
      for (const piece of run) piece.type = "window";
    }
  }
}

interface Walls {
  readonly pieces: PieceData[];
  /** The levels on which a wall starts. */
  readonly walled: ReadonlySet<string | undefined>;
}

/** Doors and windows are numbered, to be named in rulings. Any other wall's id holds its source's, and is not spoken. */
export function readWalls(context: FoundryContext): Walls {
  const { scene, nextId, link } = context;
  const all: PieceData[] = [];
  const sourceIds: (string | undefined)[] = [];
  const walled = new Set<string | undefined>();
  // Loops, since `flatMap` is several times slower and a scene may have tens of thousands.
  for (const wall of scene.walls ?? []) {
    const pieces = piecesOfWall(wall, context);
    if (pieces.length > 0) walled.add(pieces[0].level);
    for (const piece of pieces) {
      all.push(piece);
      sourceIds.push(idOf(wall));
    }
  }
  findWindows(
    all.filter(({ type }) => type === "railing"),
    context,
  );
  const used = new Set<string>();
  all.forEach((piece, i) => {
    const sourceId = sourceIds[i];
    if (piece.type === "door" || piece.type === "window") piece.id = nextId(piece.type);
    else if (sourceId === undefined) return;
    else piece.id = used.size < used.add(sourceId).size ? `_wall-${sourceId}` : nextId("_copy");
    link(sourceId, "terrain", piece.id);
  });
  return { pieces: all, walled };
}

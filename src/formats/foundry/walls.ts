import { distanceBetween } from "../../geometry/point.ts";
import type { PieceData } from "../../scene/schema.ts";
import { PER_SQUARE } from "../../scene/units.ts";
import { pruned } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { GROUND, listsFloor } from "./floors.ts";
import { type FoundryWall, heightFlagsOf, idOf } from "./schema.ts";

type Restriction = "none" | "limited" | "normal" | "proximity" | "reverse";

/** Up to version 0.8 the codes were 0 to 2, and from 9 they are tens. */
const RESTRICTIONS: Readonly<Record<number, Restriction>> = {
  0: "none",
  1: "normal",
  2: "limited",
  10: "limited",
  20: "normal",
  30: "proximity",
  40: "reverse",
};

const restrictionOf = (code = 20): Restriction => RESTRICTIONS[code] ?? "normal";

const SECRET = 2;
const OPEN = 1;
const LOCKED = 2;
/** In squares: a run of walls that stop only movement is a window up to this length, and past it a railing. */
const WIDEST_WINDOW = 4;

/** What the wall does to sight, as near as a piece can. */
function sightOf(wall: FoundryWall, { notes }: FoundryContext): Exclude<Restriction, "reverse"> {
  const sight = restrictionOf(wall.sight ?? wall.sense);
  if (wall.light !== undefined && restrictionOf(wall.light) !== sight)
    notes.add("Walls that treat light and sight differently ({n}) here do to light what they do to sight.");
  if (sight !== "proximity" && sight !== "reverse") return sight;
  // Without a threshold, Foundry never lifts the wall.
  if (!wall.threshold?.sight) return "normal";
  if (sight === "proximity") {
    notes.add("Proximity walls ({n}) are read as windows, which are seen through from any distance.");
    return sight;
  }
  notes.add("Reverse proximity walls ({n}) here block sight from any distance.");
  return "normal";
}

function doorOf({ door, ds }: FoundryWall, sight: Restriction, bars: boolean, context: FoundryContext): PieceData {
  if (sight === "limited") context.notes.add("Doors of limited sight ({n}) here block all sight while closed.");
  return pruned({
    type: "door",
    open: ds === OPEN || undefined,
    locked: ds === LOCKED || undefined,
    secret: door === SECRET || undefined,
    seeThrough: sight === "none" || sight === "proximity" || undefined,
    passable: !bars || undefined,
  });
}

/** The wall's type and settings, or `undefined` if it stops neither sight nor movement. */
function kindOf(wall: FoundryWall, context: FoundryContext): PieceData | undefined {
  const sight = sightOf(wall, context);
  const bars = wall.move !== 0;
  if (wall.door) return doorOf(wall, sight, bars, context);
  if (sight === "normal") return { type: bars ? "wall" : "curtain" };
  if (sight === "limited") return bars ? { type: "outline" } : { type: "outline", passable: true };
  if (!bars) return undefined;
  // Glass stops sound. A wall that does not may still be a window: see `findWindows`.
  return { type: sight === "proximity" || wall.sound ? "window" : "railing" };
}

/** The Wall Height module's top of the wall above this floor, in the map's unit, or `undefined` if it is not here. */
function heightOf(wall: FoundryWall, { floor, frame }: FoundryContext): number | undefined {
  const flags = heightFlagsOf(wall);
  const top = flags?.["wall-height"]?.top ?? flags?.wallHeight?.wallHeightTop ?? Infinity;
  const bottom = flags?.["wall-height"]?.bottom ?? flags?.wallHeight?.wallHeightBottom ?? -Infinity;
  const overhead = bottom >= floor.top || frame.fromUnits(bottom - floor.bottom) > PER_SQUARE[frame.board.unit];
  if (overhead || top <= floor.bottom) return undefined;
  return top >= floor.top ? Infinity : frame.fromUnits(top - floor.bottom);
}

function pieceOf(wall: FoundryWall, context: FoundryContext): PieceData | undefined {
  const { floor, frame, notes } = context;
  if (!listsFloor(floor, wall.levels)) return void notes.leave("walls on other levels");
  const height = heightOf(wall, context);
  if (height === undefined)
    return void notes.leave(floor === GROUND ? "walls above or below the ground" : "walls on other levels");
  const [x0, y0, x1, y1] = wall.c;
  if (x0 === null || y0 === null || x1 === null || y1 === null || (x0 === x1 && y0 === y1))
    return void notes.leave("walls of no length");
  const piece = kindOf(wall, context);
  if (!piece) return void notes.leave("walls that stop neither sight nor movement");

  piece.line = [frame.place(x0, y0), frame.place(x1, y1)];
  if (wall.dir === 1 || wall.dir === 2) piece.oneWay = wall.dir === 1 ? "left" : "right";
  if (height < Infinity && piece.type === "wall") {
    piece.height = height;
    notes.add("Walls with a height ({n}) are obstacles to look and climb over, and cast no shadow.");
  } else if (height < Infinity) notes.add("Heights on doors and see-through or passable walls ({n}) are left behind.");
  const stopsSound = (piece.type === "wall" && height === Infinity) || (piece.type === "door" && !piece.seeThrough);
  if (wall.sound !== undefined && (wall.sound !== 0) !== stopsSound)
    notes.add("Walls with their own rule for sound ({n}) lose it: here only full walls and solid doors stop hearing.");
  return piece;
}

/** Foundry draws a window, a balcony's edge and a post alike, so they are told apart by the connected run. */
function findWindows(railings: readonly PieceData[], { frame, notes }: FoundryContext): void {
  const endsOf = ({ line = [] }: PieceData): string[] => line.map(String);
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

/** Doors and windows are numbered, to be named in rulings. Any other wall's id holds its source's, and is not spoken. */
export function readWalls(context: FoundryContext): PieceData[] {
  const { scene, nextId, link } = context;
  const pieces: PieceData[] = [];
  const sourceIds: (string | undefined)[] = [];
  for (const wall of scene.walls ?? []) {
    const piece = pieceOf(wall, context);
    if (!piece) continue;
    pieces.push(piece);
    sourceIds.push(idOf(wall));
  }
  findWindows(
    pieces.filter(({ type }) => type === "railing"),
    context,
  );
  const used = new Set<string>();
  return pieces.map((piece, i) => {
    const sourceId = sourceIds[i];
    if (piece.type === "door" || piece.type === "window") piece.id = nextId(piece.type);
    else if (sourceId === undefined) return piece;
    else piece.id = used.size < used.add(sourceId).size ? `_wall-${sourceId}` : nextId("_copy");
    link(sourceId, "terrain", piece.id);
    return piece;
  });
}

import * as z from "zod/mini";
import type { Point } from "../geometry/point.ts";
import { memoize } from "../memoize.ts";
import { type Path, refuse, unknownName } from "../rules/faults.ts";
import { standpoint } from "../scene/barriers.ts";
import { type Board, describeHeight, describePlace, inUnits, positionOf } from "../scene/board.ts";
import { type Body, type Creature, compileBody } from "../scene/creatures.ts";
import { floorAbove } from "../scene/floors.ts";
import { groundAt } from "../scene/ground.ts";
import { layers, zonesAt } from "../scene/layers.ts";
import { type Height, liftOf, type Position } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import { type Place, placeWithHeightSchema } from "../scene/schema.ts";
import { readLabel } from "../scene/space/labels.ts";
import { groundOfLevel, terrainAround, wholeOf } from "../scene/storeys.ts";
import type { Terrain } from "../scene/terrain.ts";
import { proceduresFor } from "./movement/procedures.ts";

/** A body at a position, with what the terrain there makes of it. Lengths are in squares. */
export interface Stance extends Position {
  readonly body: Body;
  readonly size: number;
  /** Its centre for lines, which is never on a wall. */
  readonly eye: Point;
  /** What it meets at its height. */
  readonly terrain: Terrain;
  /** The height of the ground beneath it, over its level. */
  readonly ground: number;
  /** How far underwater it is: 0 at the surface, and out of water. Its `altitude` is then that far below 0. */
  readonly depth: number;
  /** Over elevation 0, leaving depth aside. It stoops under a floor that is lower than its height. */
  readonly feet: number;
  readonly top: number;
}

export function stand(scene: Scene, body: Body, at: Point, where: Height = body): Stance {
  const { level } = where;
  const ground = groundAt(groundOfLevel(scene, level), at);
  const feet = liftOf(where) + ground;
  const roof = scene.terrain.flat ? undefined : floorAbove(scene, { at, level, altitude: where.altitude });
  const height = roof && roof.elevation > feet ? Math.min(body.height, roof.elevation - feet) : body.height;
  const terrain = terrainAround(scene, where, height);
  const isOutOfWater = where.altitude < 0 && zonesAt(terrain, layers.submerges(terrain), at).length === 0;
  const altitude = isOutOfWater ? 0 : where.altitude;
  const eye = (body.size > 1 && proceduresFor(scene.board.rules)?.eye(terrain, body, at)) || at;
  return {
    body,
    at,
    level,
    altitude,
    size: body.size,
    eye: standpoint(wholeOf(scene).terrain, eye),
    terrain,
    ground,
    depth: altitude < 0 ? -altitude : 0,
    feet,
    top: feet + height,
  };
}

export function nameOf(board: Board, stance: Stance): string {
  const { body, at } = stance;
  if (body.id !== "") return body.name;
  const spot = board.space.labelOf({ at, size: 0 }) ?? `the spot at ${describePlace(board, at)}`;
  return spot + describeHeight(board, stance);
}

type Role = "observer" | "target";

const standIns = memoize((board: Board) => ({
  observer: compileBody(board, { id: "", size: 0 }),
  target: compileBody(board, { id: "", size: 0, height: 0 }),
}));

/** A place is looked at as a point on the ground, and looked from as a point with a person's eyes and height. */
export const standIn = (board: Board, role: Role): Body => standIns(board)[role];

/** A creature's id or a place, in a question. */
export const subjectSchema = z.union(
  [z.string(), z.tuple([z.number(), z.number()]), placeWithHeightSchema],
  "must be a creature's id or a place: `[x, y]`, on a grid a cell such as `C4`, or `{ at, level, altitude }`",
);

export function creatureNamed(scene: Scene, id: string, path: Path): Creature {
  return scene.creatureById.get(id) ?? refuse(path, unknownName("creature", id, scene.creatureById.keys()));
}

const knownStances = memoize((_: Scene) => new Map<string, Stance>());

/** The creature with this id, if there is one, where the scene has it. */
function stanceWithId(scene: Scene, id: string): Stance | undefined {
  const known = knownStances(scene);
  let stance = known.get(id);
  const creature = stance ? undefined : scene.creatureById.get(id);
  if (creature) {
    stance = stand(scene, creature, creature.at);
    known.set(id, stance);
  }
  return stance;
}

/** A creature where the scene has it. */
export function stanceNamed(scene: Scene, id: string, path: Path): Stance {
  return stanceWithId(scene, id) ?? refuse(path, unknownName("creature", id, scene.creatureById.keys()));
}

/**
 * The creature or bare place that a question names. An id wins over a square with the same name. A place is by default
 * on the ground of `level`.
 */
export function stanceOf(scene: Scene, named: Place, role: Role, path: Path, level = scene.board.firstLevel): Stance {
  const { board } = scene;
  if (typeof named === "string") {
    const creature = stanceWithId(scene, named);
    if (creature) return creature;
    // `orc2` reads as a square too, but one far off the map: it is a mistyped id.
    const isSquare = (readLabel(named)?.[0] ?? Infinity) < Math.max(26, board.space.cells.columns);
    if (!isSquare) return stanceNamed(scene, named, path);
  }
  const position = positionOf(board, named, 0, path, { level, altitude: 0 });
  return stand(scene, standIn(board, role), position.at, position);
}

/** The two ends of a question's line. A place that names no level is on that of the other end. */
export function stancesOf(scene: Scene, from: Place, to: Place): [Stance, Stance] {
  const observer = stanceOf(scene, from, "observer", ["from"]);
  const target = stanceOf(scene, to, "target", ["to"], observer.level);
  return [
    target.level === observer.level ? observer : stanceOf(scene, from, "observer", ["from"], target.level),
    target,
  ];
}

/** The creature or place that a question would take a name for: its id, empty for a place, and what reasons call it. */
export function subjectOf(scene: Scene, named: Place, field: string): { id: string; name: string; at: Point } {
  const stance = stanceOf(scene, named, "observer", [field]);
  return { id: stance.body.id, name: nameOf(scene.board, stance), at: inUnits(scene.board, stance.at) };
}

import * as z from "zod/mini";
import type { Point } from "../geometry/point.ts";
import { memoize } from "../memoize.ts";
import { type Path, refuse, unknownName } from "../rules/faults.ts";
import { standpoint } from "../scene/barriers.ts";
import { type Board, centreAt, describePlace, inUnits } from "../scene/board.ts";
import { type Body, type Creature, compileBody } from "../scene/creatures.ts";
import { groundAt } from "../scene/ground.ts";
import { layers, zonesAt } from "../scene/layers.ts";
import type { Scene } from "../scene/scene.ts";
import type { Place } from "../scene/schema.ts";
import { readLabel } from "../scene/space/labels.ts";
import type { Terrain } from "../scene/terrain.ts";
import { proceduresFor } from "./movement/procedures.ts";

/** A body at a point, with what the terrain there makes of it. Lengths are in squares. */
export interface Stance {
  readonly body: Body;
  /** Its centre, for areas and distances. */
  readonly at: Point;
  readonly size: number;
  /** Its centre for lines, which is never on a wall. */
  readonly eye: Point;
  readonly ground: number;
  /** How far underwater it is: 0 at the surface, and out of water. */
  readonly depth: number;
}

export function stand(terrain: Terrain, body: Body, at: Point): Stance {
  const submerged = body.depth > 0 && zonesAt(terrain, layers.submerges(terrain), at).length > 0;
  return {
    body,
    at,
    size: body.size,
    eye: standpoint(terrain, (body.size > 1 && proceduresFor(terrain.board.rules)?.eye(terrain, body, at)) || at),
    ground: groundAt(terrain, at),
    depth: submerged ? body.depth : 0,
  };
}

export function nameOf(board: Board, { body, at }: Stance): string {
  if (body.id !== "") return body.name;
  return board.space.labelOf({ at, size: 0 }) ?? `the spot at ${describePlace(board, at)}`;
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
  [z.string(), z.tuple([z.number(), z.number()])],
  "must be a creature's id or a place: `[x, y]`, or on a grid a cell such as `C4`",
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
    stance = stand(scene.terrain, creature, creature.at);
    known.set(id, stance);
  }
  return stance;
}

/** A creature where the scene has it. */
export function stanceNamed(scene: Scene, id: string, path: Path): Stance {
  return stanceWithId(scene, id) ?? refuse(path, unknownName("creature", id, scene.creatureById.keys()));
}

/** The creature or bare place that a question names. An id wins over a square with the same name. */
export function stanceOf(scene: Scene, named: Place, role: Role, path: Path): Stance {
  const { board, terrain } = scene;
  if (typeof named === "string") {
    const creature = stanceWithId(scene, named);
    if (creature) return creature;
    // `orc2` reads as a square too, but one far off the map: it is a mistyped id.
    const isSquare = (readLabel(named)?.[0] ?? Infinity) < Math.max(26, board.space.cells.columns);
    if (!isSquare) return stanceNamed(scene, named, path);
  }
  return stand(terrain, standIn(board, role), centreAt(board, named, 0, path));
}

/** The creature or place that a question would take a name for: its id, empty for a place, and what reasons call it. */
export function subjectOf(scene: Scene, named: Place, field: string): { id: string; name: string; at: Point } {
  const stance = stanceOf(scene, named, "observer", [field]);
  return { id: stance.body.id, name: nameOf(scene.board, stance), at: inUnits(scene.board, stance.at) };
}

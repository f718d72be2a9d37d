// The places that actions name. A seat names levels as its own scene does.

import { EPSILON } from "../geometry/point.ts";
import { centreFor, isPoint, type PathPlace } from "../referee/movement/mover.ts";
import type { Path } from "../rules/faults.ts";
import {
  type Board,
  centreAt,
  describeHeight,
  describePlace,
  flatPlaceOf,
  hasHeight,
  heightOf,
  inUnits,
} from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { floorBelow } from "../scene/floors.ts";
import { type Height, liftOf, type Position } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import type { Place } from "../scene/schema.ts";
import { type Block, stepsBetween } from "../scene/space/tiling.ts";
import type { Action } from "./action-list.ts";
import type { Draft, Intent } from "./draft.ts";
import type { Whereabouts } from "./game.ts";
import { changeCreature } from "./knowledge.ts";
import { knownScene } from "./known-to-actor.ts";
import { heightOn, positionOfMark, storedHeight } from "./positions.ts";
import { creatureStateOf } from "./seats.ts";

/** One cell, at a height. */
export interface Square extends Block, Height {}

export const squareOf = ({ space }: Board, { at, level, altitude }: Position): Square => ({
  ...space.cells.blockAt(at, 0),
  level,
  altitude: Math.max(0, altitude),
});

/** A position as an action names it: a bare point, on the ground of a scene that lists no levels. */
export function placeFor(scene: Scene, position: Position): Exclude<Action<"attack">["square"], string | undefined> {
  const [at, height] = [inUnits(scene.board, position.at), storedHeight(scene, position)];
  return height.level === undefined && position.altitude <= 0 ? at : { at, ...height };
}

/** As `heightOn`, for a whole position. */
export const positionOn = (board: Board, position: Position): Position => ({
  at: position.at,
  ...heightOn(board, position),
});

/** A path of one of the two boards, a seat's or the true one, on the other. */
export const pathOn = (board: Board, path: readonly PathPlace[]): PathPlace[] =>
  path.map((place) => (isPoint(place) ? place : positionOn(board, place)));

/** The level and altitude of a place, on the true board. What it leaves out is as `usual`. */
export function heightNamed(intent: Intent, creature: Creature, place: Place, path: Path, usual: Height): Height {
  const { game, actor, scene } = intent;
  if (!hasHeight(place) || place.level === undefined) return heightOf(scene.board, place, path, usual);
  return heightOn(scene.board, heightOf(knownScene(game, actor, creature, []).board, place, path));
}

/** Where a creature would stand at a place, on the true board. What the place leaves out is as it is now. */
export const positionNamed = (
  intent: Intent,
  creature: Creature,
  place: Place,
  path: Path,
  usual: Height = creature,
): Position => ({
  at: centreFor(intent.scene, creature, place, path),
  ...heightNamed(intent, creature, place, path, usual),
});

/** Whether a creature fills some of a square. A diver is in the square above it. */
export function covers({ space: { cells } }: Board, body: Position & Pick<Creature, "size">, square: Square): boolean {
  const rise = liftOf(square) - liftOf(body);
  return (
    stepsBetween(cells, cells.blockAt(body.at, body.size), square) === 0 &&
    (body.level === square.level || body.altitude > 0 || square.altitude > 0) &&
    rise > EPSILON - cells.cell &&
    rise < Math.max(body.size, cells.cell) - EPSILON
  );
}

/** Whether a clue or a mark is a pinpoint of someone in a square. */
export const pinpoints = (board: Board, mark: Whereabouts, square: Square): boolean =>
  mark.kind === "pinpoint" && covers(board, { ...positionOfMark(board, mark), size: mark.size / board.scale }, square);

/** Where in a cell a creature would aim: at one that it has pinpointed, or else at the floor that it knows of there. */
function likelyHeight({ game, actor, scene }: Intent, creature: Creature, cell: Block): Height {
  const { board } = scene;
  const away = (height: Height): number => Math.abs(liftOf(height) - liftOf(creature));
  const [marked] = Object.values(creatureStateOf(game, creature.id).clues)
    .flatMap((clue) => {
      const { level, altitude } = positionOfMark(board, clue);
      return pinpoints(board, clue, { ...cell, level, altitude }) ? { level, altitude } : [];
    })
    .sort((a, b) => away(a) - away(b));
  if (marked || scene.terrain.flat) return marked ?? { level: creature.level, altitude: 0 };
  const at = board.space.cells.centreOf(cell);
  const known = knownScene(game, actor, creature, [at]);
  return heightOn(board, floorBelow(known, { at, ...heightOn(known.board, creature) }));
}

/** The square that an action names. Without `usual`, one that has no height is at the likeliest. */
export function squareNamed(intent: Intent, creature: Creature, place: Place, path: Path, usual?: Height): Square {
  const { board } = intent.scene;
  const at = centreAt(board, flatPlaceOf(place), 0, path);
  const height =
    usual ?? (hasHeight(place) ? creature : likelyHeight(intent, creature, board.space.cells.blockAt(at, 0)));
  return squareOf(board, { ...heightNamed(intent, creature, place, path, height), at });
}

/** A square as a creature's own side is told of it: with how far above or below the creature it is, if it is. */
export function describeSquare(board: Board, square: Square, from: Height): string {
  const altitude = liftOf(square) - liftOf(from);
  const height = describeHeight({ ...board, levels: [] }, { level: from.level, altitude });
  return describePlace(board, board.space.cells.centreOf(square)) + height;
}

/** An altitude below 0 is stored as a `depth`. */
export function putIn(draft: Draft, creature: Creature, position: Position): Creature {
  const { level, altitude = 0 } = storedHeight(draft.scene, position);
  const now = draft.scene.creatureById.get(creature.id) ?? creature;
  return changeCreature(draft, creature, {
    ...(position.at !== now.at && { at: inUnits(draft.scene.board, position.at) }),
    ...(position.level !== now.level && { level }),
    ...(position.altitude !== now.altitude && {
      altitude: altitude > 0 ? altitude : undefined,
      depth: altitude < 0 ? -altitude : undefined,
    }),
  });
}

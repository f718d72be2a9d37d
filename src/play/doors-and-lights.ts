// The doors and fixed lights that a creature can reach. A door is a piece of any type that opens.

import { boxOfShape } from "../geometry/edges.ts";
import {
  type Box,
  boxAround,
  boxesMeet,
  distanceBetween,
  EPSILON,
  nearestOnSegment,
  nearestShare,
  type Point,
  pointAlong,
} from "../geometry/point.ts";
import { memoize } from "../memoize.ts";
import { isWithin } from "../referee/distance.ts";
import { lineIsClear, shadowsFor } from "../referee/sight/clear.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import type { Band } from "../scene/bands.ts";
import type { Board } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { floorAbove, floorBelow } from "../scene/floors.ts";
import { type Height, type Level, liftOf } from "../scene/levels.ts";
import { compileLight, type Light } from "../scene/lights.ts";
import { compilePiece, type Piece } from "../scene/pieces.ts";
import type { Scene } from "../scene/scene.ts";
import type { PieceData } from "../scene/schema.ts";
import type { Terrain } from "../scene/terrain.ts";
import type { Draft } from "./draft.ts";
import { type Actor, GAME_MASTER, type Game, sceneOf } from "./game.ts";
import { fogTileAt, tilesInBox } from "./memory/lattice.ts";
import { recallFixtures } from "./memory/recall.ts";
import { partsOf } from "./memory/tile-contents.ts";
import { levelAt } from "./positions.ts";
import type { ActionContext } from "./preconditions.ts";
import { forbid } from "./refusal.ts";
import { stanceIn, teamsOf } from "./seats.ts";
import { cached } from "./sharing.ts";
import { groundKnownTo } from "./view/known-ground.ts";

/** A door or a fixed light, as the actor knows it. `at` is where a creature would lay its hand on it. */
export interface Fixture {
  readonly id: string;
  readonly type?: string;
  readonly on: boolean;
  readonly at: Point;
}

/** In squares: a remembered door or light is the true one that lies this near. */
export const SAME_PLACE = 1e-4;

/** The nearest point of some lines, kept off their ends, where walls join them. */
function handleOf(lines: readonly (readonly Point[])[], from: Point): Point {
  const handles = lines.flatMap((line) =>
    line.slice(1).map((end, i) => pointAlong(line[i], end, 0.05 + 0.9 * nearestShare(...from, ...line[i], ...end))),
  );
  return handles.reduce((best, next) => (distanceBetween(next, from) < distanceBetween(best, from) ? next : best));
}

/** Whether any part of some lines is within a creature's reach. A light is a line of no length. */
function isAtHand(
  { board: { rules, space } }: Scene,
  creature: Creature,
  lines: readonly (readonly Point[])[],
): boolean {
  const footprint = space.footprintOf(creature);
  const limit = Math.max(rules.sight.near, space.spacing);
  const reaches = (a: Point, b: Point): boolean =>
    footprint.centres.some((centre) => isWithin(footprint, limit, nearestOnSegment(centre, a, b)));
  return lines.some((line) => line.slice(1).some((end, i) => reaches(line[i], end)));
}

/** Whether a creature's hand gets to some of a band. It reaches through no floor, and to no other level. */
export function isAtHeight(scene: Scene, creature: Creature, { bottom, top }: Span): boolean {
  const { near } = scene.board.rules.sight;
  const feet = liftOf(creature);
  const { elevation, ceiling } = levelAt(scene.board, feet);
  const lowest = Math.max(elevation, floorBelow(scene, creature).elevation, feet - near);
  const roof = Math.min(ceiling, floorAbove(scene, creature)?.elevation ?? Infinity);
  const isAbove = bottom === top ? top >= lowest - EPSILON : top > lowest + EPSILON;
  return isAbove && bottom < roof - EPSILON && bottom <= feet + creature.height + near + EPSILON;
}

type Span = Pick<Band, "bottom" | "top">;

export const spanOfLight = (light: Height): Span => ({ bottom: liftOf(light), top: liftOf(light) });

export interface KnownDoor {
  readonly span: Span;
  readonly data: PieceData;
  readonly isOpen: boolean;
  /** Its lines, or the rims of its area. */
  readonly lines: readonly (readonly Point[])[];
}

function doorOf(board: Board, piece: Piece): KnownDoor {
  const rims = (): Point[][] => partsOf(board, piece).flatMap(({ rings }) => rings.map((ring) => [...ring, ring[0]]));
  return {
    span: piece.kind,
    data: piece.data,
    isOpen: piece.kind.opening?.isOpen === true,
    lines: piece.shape.lines ?? rims(),
  };
}

export const doorsIn = memoize(({ board, pieces }: Terrain) =>
  pieces.filter(({ kind }) => kind.opening).map((piece) => ({ ...doorOf(board, piece), piece })),
);

interface KnownFixtures {
  readonly doors: readonly KnownDoor[];
  readonly lights: readonly Light[];
}

/** At least those in a box. */
function knownFixtures(game: Game, actor: Actor, around: Box, level: Level): KnownFixtures {
  const { board, terrain, lights } = sceneOf(game);
  if (actor === GAME_MASTER) return { doors: doorsIn(terrain), lights };
  const { memory } = groundKnownTo(game, teamsOf(game, actor), level);
  const recalled = tilesInBox(around, board.bounds).flatMap((place) => {
    const tile = fogTileAt(memory, place);
    if (!tile) return [];
    return cached(tile, `doors and lights ${place}`, [board], () => {
      const { doors, lights } = recallFixtures(board, level, place, tile);
      return {
        doors: doors.map((data) => doorOf(board, compilePiece(board, { ...data, level: level.id }))),
        lights: lights.map((data) => compileLight(board, { ...data, level: level.id })),
      };
    });
  });
  // A door is in every tile that it touches.
  const doors = new Map(recalled.flatMap(({ doors }) => doors).map((door) => [door.data.id, door]));
  return {
    doors: [...doors.values()],
    lights: recalled.flatMap(({ lights }) => lights),
  };
}

/** The doors and lights within a creature's reach; with `anywhere`, all that the actor knows. */
export function fixturesFor(
  game: Game,
  actor: Actor,
  creature: Creature,
  anywhere = false,
): Record<keyof KnownFixtures, Fixture[]> {
  const scene = sceneOf(game);
  const { bounds, rules, space } = scene.board;
  const reach = anywhere ? 2 * (bounds.right + bounds.bottom) : creature.size + rules.sight.near + 2 * space.spacing;
  const around = boxAround([creature.at], reach);
  const { doors, lights } = knownFixtures(game, actor, around, levelAt(scene.board, liftOf(creature)));
  const atHand = (lines: KnownDoor["lines"], span: Span): boolean =>
    anywhere || (isAtHand(scene, creature, lines) && isAtHeight(scene, creature, span));
  return {
    doors: doors
      .filter((door) => boxesMeet(around, boxOfShape(door)) && atHand(door.lines, door.span))
      .map(({ data, lines, isOpen }) => ({
        type: data.type,
        id: data.id as string,
        on: isOpen,
        at: handleOf(lines, creature.at),
      })),
    lights: lights
      .filter((light) => boxesMeet(around, boxAround([light.at])) && atHand([[light.at, light.at]], spanOfLight(light)))
      .map(({ data, at }) => ({ id: data.id as string, on: data.lit !== false, at })),
  };
}

/** Whether nothing lies between a creature and a point, but for the last `margin` of the way. */
export function isUnwalled({ scene, overrule }: Draft, creature: Creature, at: Point, margin = SAME_PLACE): boolean {
  const { eye, terrain } = stanceIn(scene, creature);
  const near = pointAlong(at, eye, Math.min(1, margin / distanceBetween(at, eye)));
  return overrule || lineIsClear(terrain, shadowsFor(terrain, eye), eye, near);
}

export function fixtureNamed(draft: Draft, creature: Creature, list: keyof KnownFixtures, id: string): Fixture {
  const found = fixturesFor(draft.game, draft.actor, creature, draft.overrule)[list].find(
    (fixture) => fixture.id === id,
  );
  return found ?? forbid(draft.scene.board, list === "doors" ? "noDoor" : "noLight");
}

/** `fixturesFor`, once for all the offers to a creature. */
export const fixturesAtHand = memoize(({ game, actor, creature }: ActionContext) => fixturesFor(game, actor, creature));

export const idsOfThose = (fixtures: readonly Fixture[], on: boolean): string[] =>
  fixtures.filter((fixture) => fixture.on === on).map(({ id }) => id);

/** The door or light that the game master works from anywhere. */
export function workedByMaster<T extends { readonly data: { readonly id?: string | undefined } }>(
  { actor, scene }: Draft,
  entries: readonly T[],
  field: "door" | "light",
  id: string | undefined,
): T {
  if (actor !== GAME_MASTER || id === undefined) forbid(scene.board, "needsWho");
  const ids = entries.map(({ data }) => `${data.id}`);
  return entries[ids.indexOf(id)] ?? refuse([field], unknownName(field, id, ids));
}

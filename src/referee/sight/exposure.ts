import * as z from "zod/mini";
import type { Point } from "../../geometry/point.ts";
import { checked, refuse, unknownName } from "../../rules/faults.ts";
import { coverGrades } from "../../rules/lookup.ts";
import type { Cover } from "../../rules/terms.ts";
import { type Board, heightOf, inUnits, lengthInUnits } from "../../scene/board.ts";
import { type Body, compileBody } from "../../scene/creatures.ts";
import type { Height } from "../../scene/levels.ts";
import { keepWithin } from "../../scene/limits.ts";
import type { Scene } from "../../scene/scene.ts";
import { creatureSchema } from "../../scene/schema.ts";
import type { Base, Places } from "../../scene/space/space.ts";
import { centreAmong } from "../../scene/space/tiling.ts";
import { wholeOf } from "../../scene/storeys.ts";
import { type Answer, percent, say } from "../reasons.ts";
import { creatureNamed, type Stance, stanceNamed } from "../stance.ts";
import { countExposure, hasFooting } from "./exposure-counts.ts";

export interface ExposureQuestion {
  readonly ask?: "exposure";
  /** Whose eyes, ears and other senses. */
  readonly side: string;
  /** The creature that would stand there, with any light that it carries. By default, an ordinary one. */
  readonly who?: string | undefined;
  /** The width of its base, if not its own. */
  readonly size?: number | undefined;
  /** Where it would be. By default as `who` is, or else on the ground of the first level. */
  readonly level?: string | undefined;
  readonly altitude?: number | undefined;
}

/** The creature's centre at `[row][column]` is `origin` plus so many times `pitch`, and on hexes the `stagger`. */
export interface ExposureAnswer extends Answer {
  readonly observers: readonly string[];
  readonly origin: Point;
  /** The grid's cell, or on a gridless table half a square. */
  readonly cell: number;
  /** What each column adds to x, and each row to y. Both are `cell`, except on hexes. */
  readonly pitch: Point;
  /** What each odd row adds to x, and each odd column to y. Both are 0, except on hexes. */
  readonly stagger: Point;
  /** By row, then column: how many of the observers perceive it there. */
  readonly seenBy: readonly (readonly number[])[];
  /** The least cover that it has from any who do, or `null` when none does. */
  readonly cover: readonly (readonly (Cover | null)[])[];
}

/** The places where a base is tried: on a grid, wherever it fits with its top left on a cell. */
export function placesFor({ space }: Board, base: Pick<Base, "size"> & Partial<Base>): Places {
  const places = space.placesFor(base);
  keepWithin("exposurePlaces", places.columns * places.rows, ["scene"], "places to judge");
  return places;
}

/** The creatures of a side, where they stand, but for the one that they would be looking for. */
export function observersOf(scene: Scene, side: string, sought: Body): Stance[] {
  const { creatures } = wholeOf(scene);
  const members = creatures.filter((creature) => creature.side === side);
  if (members.length === 0) refuse(["side"], unknownName("side", side, new Set(creatures.map(({ side }) => side))));
  return members.filter(({ id }) => id !== sought.id).map((creature) => stanceNamed(scene, creature.id, []));
}

/** Those at which there is a floor. */
function countPlaces(scene: Scene, places: Places, height: Height): number {
  if (scene.board.levels.length === 1) return places.count;
  let count = 0;
  for (let row = 0; row < places.rows; row++) {
    for (let column = 0; column < places.columns; column++)
      if (places.holds(column, row) && hasFooting(scene, { ...height, at: places.centreOf(column, row) })) count++;
  }
  return count;
}

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("exposure")),
  side: creatureSchema.shape.id,
  who: z.optional(z.string()),
  size: creatureSchema.shape.size,
  level: creatureSchema.shape.level,
  altitude: creatureSchema.shape.altitude,
});

/** For every place, how many of a side would perceive a creature that stood there, and its worst cover from them. */
export function exposure(scene: Scene, question: ExposureQuestion): ExposureAnswer {
  const { board } = scene;
  const { side, who, size, level, altitude } = checked(questionSchema, question);
  const usual = who === undefined ? compileBody(board, { id: "" }) : creatureNamed(scene, who, ["who"]);
  const body = size === undefined ? usual : { ...usual, size: size / board.scale };
  const observers = observersOf(scene, side, body);
  const places = placesFor(board, body);
  const height = heightOf(board, { at: places.origin, level, altitude }, [], body);
  const tally = countExposure(scene, observers, body, places, height);

  const seenBy: number[][] = [];
  const cover: (Cover | null)[][] = [];
  const nobody = new Array<number>(places.columns).fill(0);
  const noCover = new Array<Cover | null>(places.columns).fill(null);
  const grades = coverGrades(board.rules);
  let seen = 0;
  let open = 0;
  for (let row = 0, cell = 0; row < places.rows; row++) {
    const counts = nobody.slice();
    const covers = noCover.slice();
    for (let column = 0; column < counts.length; column++, cell++) {
      if (tally.seenBy[cell] === 0) continue;
      counts[column] = tally.seenBy[cell];
      covers[column] = grades[tally.cover[cell]];
      seen++;
      if (tally.cover[cell] === 0) open++;
    }
    seenBy.push(counts);
    cover.push(covers);
  }

  const total = countPlaces(scene, places, height);
  const share = (count: number): string => percent(count / Math.max(1, total));
  const words = { side, who: who === undefined ? "a creature" : body.name, seen: share(seen), open: share(open) };
  return {
    observers: observers.map((observer) => observer.body.id),
    origin: inUnits(board, places.origin),
    cell: lengthInUnits(board, places.spacing),
    pitch: inUnits(board, places.pitch),
    stagger: inUnits(board, places.stagger),
    seenBy,
    cover,
    reasons: [say(board, "exposedOn", words), say(board, "uncoveredOn", words)],
  };
}

/** Each place where the creature is perceived, with the count: what a heat map shows. */
export function heatOf(answer: ExposureAnswer): {
  cells: { at: Point; value: number }[];
  cell: number;
} {
  const cells = answer.seenBy.flatMap((counts, row) =>
    counts.flatMap((value, column) => (value > 0 ? [{ at: centreAmong(answer, column, row), value }] : [])),
  );
  return { cells, cell: answer.cell };
}

// How a side comes to know the ground: by perceiving it, by touching it, or by the game master's hand.
import { edgesAlong } from "../../geometry/edges.ts";
import { type Box, boxAround, distanceToSegment, type Point, pointAlong } from "../../geometry/point.ts";
import { touches } from "../../geometry/touch.ts";
import { fightingGrid } from "../../referee/combat/wild.ts";
import { entryOf } from "../../rules/rulebook.ts";
import { edgesOf } from "../../scene/barriers.ts";
import type { Creature } from "../../scene/creatures.ts";
import { blockAt, cellCentres } from "../../scene/grid.ts";
import { meetsAny } from "../changes.ts";
import type { Memory } from "../game.ts";
import type { Play } from "../play.ts";
import { knowerOf, stageOf, stanceIn } from "../seats.ts";
import { isNews, knownParts, knowsSlot, NO_MEMORY, recallSlot, withEntry, withSlots } from "./memory.ts";
import { outlookOf, type Patch, perceiveSpot, perceivesFace } from "./outlook.ts";
import * as squares from "./squares.ts";
import { addTo, segmentsOf, surveyOf, tileOf } from "./survey.ts";

const { BARRIER_PARTS, BULK, GROUND, HIDDEN, PARTS, TILE, locateSquare, slotOf } = squares;

/** In squares: how near a barrier must come to be felt. It allows for a circle being surveyed as chords. */
const FINGER = 2e-3;

export function memoryOf({ game }: Pick<Play, "game">, knower: string): Memory {
  return entryOf(game.memories, knower) ?? NO_MEMORY;
}

function learn(play: Play, knower: string, key: string, slots: readonly number[], known = true): void {
  const memory = memoryOf(play, knower);
  const tile = tileOf(surveyOf(play.scene), key);
  if (slots.some((slot) => isNews(memory, tile, slot))) play.informed.add(knower);
  const after = withSlots(memory, key, slots, known);
  if (after !== memory) play.game = { ...play.game, memories: withEntry(play.game.memories, knower, after) };
}

/** Learns, or forgets, some parts of each square, given by column and row. */
export function learnSquares(
  play: Play,
  knower: string,
  at: readonly Point[],
  parts: readonly number[],
  known = true,
): void {
  const byTile = new Map<string, number[]>();
  for (const [column, row] of at) {
    const [key, square] = locateSquare(column, row);
    addTo(byTile, key, ...parts.map((part) => slotOf(square, part)));
  }
  for (const [key, slots] of byTile) learn(play, knower, key, slots, known);
}

function slotsPerceived(play: Play, creature: Creature, patch: Patch, within?: readonly Box[]): number[] {
  const stage = stageOf(play.scene);
  const { cell, columns, rows } = squares.memoryGrid(stage.board);
  const observer = stanceIn(stage, creature);
  const memory = memoryOf(play, knowerOf(creature));
  const known = memory.known[patch.key];
  const tile = tileOf(surveyOf(stage), patch.key);
  const outdated = new Uint8Array(TILE * TILE);
  for (const slot in memory.stale[patch.key]) outdated[Math.floor(Number(slot) / PARTS)] |= 1 << (Number(slot) % PARTS);

  const slots: number[] = [];
  for (const square of patch.squares) {
    const unknown = (tile.filled[square] | (1 << GROUND)) & ~knownParts(known, square);
    const wanted = (unknown | outdated[square]) & ~(1 << HIDDEN);
    if (wanted === 0) continue;
    const [column, row] = [patch.column + (square % TILE), patch.row + Math.floor(square / TILE)];
    if (within && !meetsAny(within, squares.boxOfSquares(cell, column, row))) continue;
    const seesMiddle =
      (wanted & ((1 << GROUND) | (1 << BULK))) !== 0 &&
      column < columns &&
      row < rows &&
      perceiveSpot(stage, observer, squares.middleOf(stage.board, column, row)).concealment !== "total";
    if (seesMiddle) slots.push(slotOf(square, GROUND));
    for (const part of BARRIER_PARTS) {
      if ((wanted & (1 << part)) === 0) continue;
      const slot = slotOf(square, part);
      const facts = [...(tile.facts.get(slot) ?? []), ...(recallSlot([memory], tile, slot) ?? [])];
      if ((part === BULK && seesMiddle) || perceivesFace(stage, observer, segmentsOf(facts))) slots.push(slot);
    }
  }
  return slots;
}

/** Learns all the ground that a creature perceives, or only that `within` some boxes. */
export function explore(play: Play, creature: Creature, within?: readonly Box[]): void {
  const outlook = outlookOf(play.scene, creature);
  if (within && !meetsAny(within, outlook.box)) return;
  for (const patch of outlook.patches) {
    if (within && !meetsAny(within, patch.box)) continue;
    const slots = slotsPerceived(play, creature, patch, within);
    if (slots.length > 0) learn(play, knowerOf(creature), patch.key, slots);
  }
}

/** The columns and rows that a creature stands on, with its centre at a point. */
export function squaresUnder({ scene: { board } }: Pick<Play, "scene">, { size }: Creature, at: Point): Point[] {
  const grid = fightingGrid(board);
  const centres = cellCentres(grid, blockAt(grid, at, size));
  return [at, ...centres].slice(board.grid ? 1 : 0).map((point) => squares.squareHolding(board, point));
}

/** Whoever stands on a square knows its ground, but not the walls round it. */
export function touchGround(play: Play, creature: Creature, at: Point): void {
  learnSquares(play, knowerOf(creature), squaresUnder(play, creature, at), [GROUND, BULK]);
}

/** Learns the barriers within `radius` of a point, and that those remembered there are gone. */
export function feelAround(play: Play, creature: Creature, point: Point, radius = 0): void {
  const knower = knowerOf(creature);
  const survey = surveyOf(play.scene);
  for (const [column, row] of squares.squaresTouching(play.scene.board, boxAround([point], radius + FINGER))) {
    const [key, square] = locateSquare(column, row);
    const tile = tileOf(survey, key);
    const felt = BARRIER_PARTS.map((part) => slotOf(square, part)).filter((slot) =>
      segmentsOf([...(tile.facts.get(slot) ?? []), ...(recallSlot([memoryOf(play, knower)], tile, slot) ?? [])]).some(
        (segment) => distanceToSegment(...point, ...segment) <= radius + FINGER,
      ),
    );
    if (felt.length > 0) learn(play, knower, key, felt);
  }
}

/** Feels each barrier that a line meets, as far as the first edge that `stops` it. Tells whether one did. */
export function feelAlong(
  play: Play,
  creature: Creature,
  a: Point,
  b: Point,
  stops?: (edge: number) => boolean,
): boolean {
  const edges = edgesOf(play.scene.terrain);
  const met = edgesAlong(edges, a, b)
    .flatMap((edge) => touches(edges, edge, a, b).map((share) => ({ edge, share })))
    .sort((p, q) => p.share - q.share);
  return met.some(({ edge, share }) => {
    feelAround(play, creature, pointAlong(a, b, share));
    return stops?.(edge);
  });
}

/** Whether a creature's side knows all that is hidden in these squares. */
export function knowsHidden(play: Play, creature: Creature, at: readonly Point[]): boolean {
  const memory = memoryOf(play, knowerOf(creature));
  return at.every(([column, row]) => {
    const [key, square] = locateSquare(column, row);
    return !isNews(memory, tileOf(surveyOf(play.scene), key), slotOf(square, HIDDEN));
  });
}

export function knowsGround({ known }: Memory, [column, row]: Point): boolean {
  const [key, square] = locateSquare(column, row);
  return knowsSlot(known[key], slotOf(square, GROUND));
}

// Reads a memory from version 1 of the game's state, which went by whole squares. It held which parts of each square
// were known, and took their content from the scene unless that had changed since.

import { outlineOfBlocks } from "../../geometry/blocks.ts";
import { groupBy } from "../../geometry/groups.ts";
import { type Box, cornersOf, EPSILON, growBox, type Point } from "../../geometry/point.ts";
import { joinRims } from "../../geometry/rims.ts";
import { chain, mergeSegments, type Segment } from "../../geometry/segments.ts";
import { type Board, inUnits, lengthInUnits } from "../../scene/board.ts";
import { effectsNamed, isHiddenHazard, type Kind } from "../../scene/kinds.ts";
import { reviseScene, type Scene } from "../../scene/scene.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { type ByName, withoutGaps } from "../records.ts";
import { cached } from "../sharing.ts";
import { scaleBox, type TilePlace, tilesInBox, withTiles } from "./lattice.ts";
import { learn } from "./learn.ts";
import { isBlank, type Memory } from "./memory.ts";
import { uniteMemories } from "./merge.ts";
import { piecesWithin, published } from "./recall.ts";
import { regionOf } from "./region.ts";
import { contentsOf, storeyOf, type TileContents } from "./tile-contents.ts";

export interface MemoryOfVersion1 {
  /** For each block of squares, a character a square, whose code is `NOTHING` plus a bit for each known part. */
  readonly known: ByName<string>;
  /** By block and slot, the JSON of the facts that were there when last perceived, where those have changed since. */
  readonly stale: ByName<ByName<readonly [facts: string, time: number]>>;
}

/** In squares. */
interface Fact {
  /** The JSON of an apparent terrain. */
  readonly piece?: string;
  readonly door?: string;
  readonly lines?: readonly (readonly number[])[];
  readonly rim?: readonly (readonly number[])[];
  readonly circle?: readonly [x: number, y: number, radius: number];
  readonly light?: LightData;
}

const BLOCK = 8;
const NOTHING = 48;
/** A slot is a square's number in its block, times the count of these, plus a position among them. */
const PARTS = ["ground", "bulk", "lines", "top", "left", "hidden"] as const;
type PartName = (typeof PARTS)[number];

const holdsLines = (name: PartName): boolean => name === "lines" || name === "top" || name === "left";

function partFor(kind: Kind): PartName {
  if (isHiddenHazard(kind)) return "hidden";
  const opaque = effectsNamed(kind, "conceals").some(({ blocking, grade }) => blocking && grade === "total");
  return kind.hasEdges || opaque ? "bulk" : "ground";
}

function contentsOfPart(contents: TileContents, name: PartName): TileContents {
  const parts = contents.parts.filter(({ piece }) =>
    piece.shape.lines ? holdsLines(name) : partFor(piece.kind) === name,
  );
  return {
    parts,
    areas: contents.areas.filter(({ part }) => part && parts.includes(part)),
    lines: holdsLines(name) ? contents.lines : [],
    objects: contents.objects,
    lights: name === "ground" ? contents.lights : [],
  };
}

/** The lines along a square's sides are parts of their own. */
function boxOfLines(square: Box, name: PartName): Box {
  const hair = 4 * EPSILON;
  const inner = growBox(square, -hair);
  if (name === "top") return { ...inner, top: square.top - hair, bottom: square.top + hair };
  if (name === "left") return { ...inner, left: square.left - hair, right: square.left + hair };
  return inner;
}

/** A memory of what a scene has in some slots of a block. */
function readSlots(scene: Scene, [across, down]: TilePlace, slots: readonly number[]): Memory[] {
  const cell = scene.board.space.cells.cell;
  return [...groupBy(slots, (slot) => PARTS[slot % PARTS.length])].map(([name, some]) => {
    const squares = some.map((slot): Box => {
      const square = Math.floor(slot / PARTS.length);
      const [left, top] = [across * BLOCK + (square % BLOCK), down * BLOCK + Math.floor(square / BLOCK)];
      return { left, top, right: left + 1, bottom: top + 1 };
    });
    const rings = holdsLines(name)
      ? squares.map((square) => cornersOf(boxOfLines(scaleBox(square, cell), name)))
      : outlineOfBlocks(squares).map((ring) => ring.map(([x, y]): Point => [x * cell, y * cell]));
    const storey = storeyOf(scene, scene.board.firstLevel);
    const contents = (place: TilePlace): TileContents => contentsOfPart(contentsOf(storey, place), name);
    const tiles = learn({}, { storey, region: regionOf(rings, scene.board.bounds), contents, searches: true });
    const kept = tiles.map(([place, tile]) => {
      return [place, name === "ground" ? tile : withoutGaps({ ...tile, explored: undefined })] as const;
    });
    return withTiles(
      {},
      kept.filter(([, tile]) => !isBlank(tile)),
    );
  });
}

const segmentsOf = (lists: Fact["lines"] = []): Segment[] =>
  lists.map(([x0, y0, x1, y1]) => [
    [x0, y0],
    [x1, y1],
  ]);

function piecesOf(board: Board, facts: readonly Fact[]): PieceData[] {
  const apparent: PieceData = JSON.parse(facts[0].piece as string);
  const lines = chain(
    mergeSegments(
      facts.flatMap((fact) => segmentsOf(fact.lines)),
      true,
    ),
  );
  return [
    ...lines.map((line) => ({ ...apparent, line: published(board, line) })),
    ...facts.flatMap(({ rim, circle }): PieceData[] =>
      circle
        ? [{ ...apparent, circle: [...inUnits(board, [circle[0], circle[1]]), lengthInUnits(board, circle[2])] }]
        : piecesWithin(board, apparent, joinRims(segmentsOf(rim))),
    ),
  ];
}

function readBlock(
  scene: Scene,
  block: TilePlace,
  known: string,
  stale: MemoryOfVersion1["stale"][string] = {},
): Memory {
  const slots = [...known].flatMap((character, square) =>
    PARTS.flatMap((_, part) => ((character.charCodeAt(0) - NOTHING) & (1 << part) ? square * PARTS.length + part : [])),
  );
  const changed = slots.filter((slot) => slot in stale);
  const facts = changed.flatMap((slot): Fact[] => JSON.parse(stale[slot][0]));
  const alike = groupBy(
    facts.filter(({ piece }) => piece),
    ({ piece, door }) => `${piece}${door}`,
  );
  const asItWas = (): Scene =>
    reviseScene(scene, {
      terrain: [...alike.values()].flatMap((some) => piecesOf(scene.board, some)),
      lights: facts.flatMap(({ light }) => light ?? []),
    });
  return uniteMemories([
    ...readSlots(
      scene,
      block,
      slots.filter((slot) => !(slot in stale)),
    ),
    ...(changed.length > 0 ? readSlots(asItWas(), block, changed) : []),
  ]);
}

/** A game's history has many memories that differ little, so each block is read again only when it has changed. */
export function readVersion1(scene: Scene, team: string, memory: MemoryOfVersion1): Memory {
  const { board } = scene;
  const cache = cached(board, `version 1 ${team}`, [], () => ({}));
  return cached(cache, "all", [memory, scene.terrain, scene.lights], () =>
    uniteMemories(
      Object.entries(memory.known).map(([key, known]) => {
        const [left, top] = key.split(",").map(Number);
        const box = scaleBox({ left, top, right: left + 1, bottom: top + 1 }, BLOCK * board.space.cells.cell);
        const contents = tilesInBox(box, board.bounds).map((place) =>
          contentsOf(storeyOf(scene, board.firstLevel), place),
        );
        const stale = memory.stale[key];
        return cached(cache, key, [known, stale, ...contents], () => readBlock(scene, [left, top], known, stale));
      }),
    ),
  );
}

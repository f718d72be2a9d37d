// The terrain and lights that some memories hold, as scene data. Ids and order follow from that content alone.
import type { Point } from "../../geometry/point.ts";
import { type Board, inUnits, lengthInUnits } from "../../scene/board.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { type Game, type Memory, sceneOf } from "../game.ts";
import { cached, share } from "../sharing.ts";
import { knownParts, recallSlot } from "./memory.ts";
import { chain, polygonsOf } from "./segments.ts";
import { GROUND, memoryGrid, originOf, TILE } from "./squares.ts";
import { addTo, type Fact, guiseOf, isAmbient, segmentsOf, surveyOf, type Tile, tileOf } from "./survey.ts";

export interface Recollection {
  readonly terrain: readonly PieceData[];
  /** These are in `terrain` too. */
  readonly doors: readonly PieceData[];
  readonly lights: readonly LightData[];
  /** As `Squares.explored`. */
  readonly explored: readonly string[];
}

interface TileRecollection {
  readonly pieces: readonly PieceData[];
  readonly doors: readonly Fact[];
  readonly lights: readonly LightData[];
  /** The numbers of its explored squares. */
  readonly squares: readonly number[];
}

export function byContent<T>(entries: readonly T[]): T[] {
  const texts = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  return [...texts.keys()].sort().map((text) => texts.get(text) as T);
}

/** The pieces that facts of one type and settings make together. */
function piecesOf(board: Board, facts: readonly Fact[]): PieceData[] {
  const guise = JSON.parse(facts[0].piece as string) as PieceData;
  const convert = (points: readonly Point[]): [number, number][] => points.map((point) => inUnits(board, point));
  const circles = byContent(facts.flatMap(({ circle }) => (circle ? [circle] : [])));
  return [
    ...polygonsOf(segmentsOf(facts.filter(({ rim, circle }) => rim && !circle))).map(({ outer, holes }) => ({
      polygon: convert(outer),
      ...(holes.length > 0 && { holes: holes.map(convert) }),
    })),
    ...circles.map(([x, y, radius]) => ({ circle: [...inUnits(board, [x, y]), lengthInUnits(board, radius)] })),
    ...chain(segmentsOf(facts.filter(({ lines }) => lines))).map((line) => ({ line: convert(line) })),
  ].map((shape) => ({ ...guise, ...shape }) as PieceData);
}

function grouped(facts: readonly Fact[]): Fact[][] {
  const groups = new Map<string, Fact[]>();
  for (const fact of facts) addTo(groups, `${fact.piece}${fact.door ?? ""}`, fact);
  return [...groups.keys()].sort().map((key) => groups.get(key) as Fact[]);
}

function recallTile(board: Board, memories: readonly Memory[], tile: Tile): TileRecollection {
  const { key } = tile;
  const slots = new Set([
    ...tile.facts.keys(),
    ...memories.flatMap(({ stale }) => Object.keys(stale[key] ?? {}).map(Number)),
  ]);
  const facts = [...slots].flatMap((slot) => recallSlot(memories, tile, slot) ?? []);
  const numbered = <T>(letter: string, entries: readonly T[]): T[] =>
    entries.map((entry, i) => ({ id: `_${letter}${key}.${i}`, ...entry }));
  const still = grouped(facts.filter(({ piece, door }) => piece && door === undefined));
  return {
    pieces: numbered(
      "t",
      still.flatMap((group) => piecesOf(board, group)),
    ),
    doors: facts.filter(({ door }) => door !== undefined),
    lights: numbered("l", byContent(facts.flatMap(({ light }) => light ?? []))),
    squares: Array.from({ length: TILE * TILE }, (_, square) => square).filter((square) =>
      memories.some(({ known }) => knownParts(known[key], square) & (1 << GROUND)),
    ),
  };
}

/** A door is one piece across tiles, and is named by its ends, so that it keeps its id as it opens and closes. */
function recallDoors(board: Board, facts: readonly Fact[]): PieceData[] {
  const uses = new Map<string, number>();
  return byContent(grouped(facts).flatMap((group) => piecesOf(board, group)))
    .map((door) => {
      const name = `_d${[door.line?.[0], door.line?.at(-1)].flat().map((place) => place?.toFixed(1))}`;
      uses.set(name, (uses.get(name) ?? 0) + 1);
      return { id: `${name}.${uses.get(name)}`, ...door };
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Rows of digits, each cut off after its last that is not 0. */
export function rowsOf(fill: (mark: (column: number, row: number, digit: number) => void) => void): string[] {
  const rows: number[][] = [];
  fill((column, row, digit) => {
    while (rows.length <= row) rows.push([]);
    while (rows[row].length < column) rows[row].push(0);
    rows[row][column] = digit;
  });
  return rows.map((row) => row.join(""));
}

function ambientOf(terrain: Terrain): PieceData[] {
  const { board, pieces } = terrain;
  return cached(board, "ambient", [pieces], () =>
    pieces.filter(isAmbient).map((piece, i) => ({ id: `_a${i}`, ...guiseOf(board, piece) })),
  );
}

export function groundKnownTo(game: Game, knowers: readonly string[]): Recollection {
  const knowing = knowers.filter((knower) => Object.hasOwn(game.memories, knower));
  const memories = knowing.map((knower) => game.memories[knower]);
  const name = JSON.stringify(knowing);
  const scene = sceneOf(game);
  const { board, terrain } = scene;
  const survey = surveyOf(scene);
  return cached(board, `ground ${name}`, [survey, ...memories], () => {
    const keys = [...new Set(memories.flatMap(({ known }) => Object.keys(known)))].sort();
    const tiles = keys.map((key) => {
      const tile = tileOf(survey, key);
      const sources = memories.flatMap(({ known, stale }) => [known[key], stale[key]]);
      return cached<TileRecollection>(tile, name, sources, (last) => share(last, recallTile(board, memories, tile)));
    });
    return cached(board, `tiles ${name}`, [JSON.stringify(ambientOf(terrain)), ...tiles], () => {
      const { columns, rows } = memoryGrid(board);
      const explored = rowsOf((mark) =>
        tiles.forEach(({ squares }, i) => {
          const [left, top] = originOf(keys[i]);
          for (const square of squares) {
            const [column, row] = [left + (square % TILE), top + Math.floor(square / TILE)];
            if (column < columns && row < rows) mark(column, row, 1);
          }
        }),
      );
      const doorFacts = tiles.flatMap((tile) => tile.doors);
      const doors = cached(board, `doors ${name}`, doorFacts, () => recallDoors(board, doorFacts));
      return {
        terrain: ambientOf(terrain).concat(...tiles.map(({ pieces }) => pieces), doors),
        doors,
        lights: tiles.flatMap(({ lights }) => lights),
        explored,
      };
    });
  });
}

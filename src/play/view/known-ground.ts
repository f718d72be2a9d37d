// All that some sides remember of a level. It is put together a row of tiles at a time, and a step builds only its own.

import { groupBy } from "../../geometry/groups.ts";
import { uniteMasks } from "../../geometry/mask.ts";
import { type Box, growBox, type Ring } from "../../geometry/point.ts";
import { entryOf } from "../../rules/rulebook.ts";
import type { Board } from "../../scene/board.ts";
import type { Level } from "../../scene/levels.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { type Game, sceneOf } from "../game.ts";
import { decode } from "../memory/codec.ts";
import { fogTileAt, TILE, type TilePlace, tilesInBox } from "../memory/lattice.ts";
import type { Memory, RememberedTile } from "../memory/memory.ts";
import { mergeMemories } from "../memory/merge.ts";
import {
  hasGround,
  holesIn,
  homeOf,
  outlineInTile,
  outlineOfGround,
  published,
  type Recalled,
  recallTile,
  rimsOfAlike,
} from "../memory/recall.ts";
import { cached, share } from "../sharing.ts";
import { listRows, rowsOf, type Square, squaresIn } from "./cell-rows.ts";
import { fringeOf } from "./level-ground.ts";
import type { Outlines } from "./view.ts";

export interface KnownGround {
  readonly memory: Memory;
  /** Some of its ground has been perceived or touched, and not just its holes. */
  readonly isSeen: boolean;
  /** The ids of the levels that its stairs join. */
  readonly joined: readonly string[];
  /** The rims of the holes in each tile that has any, in squares. */
  readonly holes: readonly (readonly [TilePlace, readonly Ring[]])[];
  /** Of these, only stairs name their level. */
  readonly terrain: readonly PieceData[];
  /** Part of `terrain`, with at least all that reaches into a box. */
  terrainIn(box: Box): PieceData[];
  readonly lights: readonly LightData[];
  /** As `Fog.explored`. */
  readonly outlines: Outlines;
  /** As `Squares.explored`. */
  readonly squares: readonly string[];
}

interface KnownTile extends Recalled {
  readonly outline: Outlines[number][number];
  readonly squares: readonly Square[];
  readonly isSeen: boolean;
  readonly holes: readonly Ring[];
}

function knownTile(board: Board, level: Level, place: TilePlace, tile: RememberedTile): KnownTile {
  const explored = decode(tile.explored);
  const shown = tile.solid
    ? outlineInTile(uniteMasks([explored, decode(tile.solid)]), place)
    : outlineOfGround(place, tile);
  const holes = holesIn(tile);
  return {
    ...recallTile(board, level, place, tile),
    isSeen: hasGround(place, tile),
    holes: holes.length > 0 ? rimsOfAlike(holes, place, tile) : [],
    outline: shown.map((ring) => published(board, ring)),
    squares: squaresIn(board, place, explored),
  };
}

function knownRow(board: Board, level: Level, memory: Memory, row: number, cache: object) {
  const tiles = Object.entries(memory[row]).map(([column, tile]) => {
    const build = (last?: KnownTile): KnownTile => share(last, knownTile(board, level, [Number(column), row], tile));
    const known = cached(cache, column, [tile], build);
    return { column, ...known, pieces: [...known.pieces, ...fringeOf(board, memory, known.pieces)] };
  });
  const pieces = tiles.flatMap((tile) => tile.pieces);
  return {
    tiles,
    pieces,
    isSeen: tiles.some(({ isSeen }) => isSeen),
    joined: pieces.flatMap(({ level, to }) => (level === undefined || to === undefined ? [] : [level, to])),
    holes: tiles.flatMap(({ column, holes }) => (holes.length > 0 ? [[[Number(column), row], holes] as const] : [])),
    lights: tiles.flatMap(({ lights }) => lights),
    outlines: Object.fromEntries(
      tiles.flatMap(({ column, outline }) => (outline.length > 0 ? [[column, outline]] : [])),
    ),
    squares: rowsOf(
      tiles.flatMap(({ squares }) => squares),
      () => 1,
    ),
  };
}

function groundOf(board: Board, level: Level, memory: Memory, caches: object): KnownGround {
  const rows = Object.keys(memory).map((key) => {
    const row = Number(key);
    const cache = cached(caches, key, [], () => ({}));
    const sources = [memory[row - 1], memory[row], memory[row + 1]];
    return { key, ...cached(cache, "row", sources, () => knownRow(board, level, memory, row, cache)) };
  });
  const terrainIn = (box: Box): PieceData[] => {
    // Guessed ground reaches out of its tile.
    const near = tilesInBox(growBox(box, TILE), board.bounds);
    const homes = near
      .flatMap((place) => fogTileAt(memory, place)?.objects ?? [])
      .map((object) => homeOf(board, object));
    const wanted = groupBy([...near, ...homes], ([, row]) => String(row));
    const tiles = rows.flatMap(({ key, tiles }) => {
      const places = wanted.get(key);
      return places ? tiles.filter(({ column }) => places.some((place) => String(place[0]) === column)) : [];
    });
    return tiles.flatMap(({ pieces }) => pieces);
  };
  return {
    memory,
    terrainIn,
    isSeen: rows.some(({ isSeen }) => isSeen),
    joined: [...new Set(rows.flatMap(({ joined }) => joined))],
    holes: rows.flatMap(({ holes }) => holes),
    terrain: ([] as PieceData[]).concat(...rows.map(({ pieces }) => pieces)),
    lights: ([] as LightData[]).concat(...rows.map(({ lights }) => lights)),
    outlines: Object.fromEntries(
      rows.filter(({ outlines }) => Object.keys(outlines).length > 0).map(({ key, outlines }) => [key, outlines]),
    ),
    squares: listRows(rows.map(({ squares }) => squares)),
  };
}

export function groundKnownTo(game: Game, teams: readonly string[], level: Level): KnownGround {
  const memoryOf = (team: string): Memory | undefined => entryOf(entryOf(game.memories, team) ?? {}, level.id);
  const knowing = teams.filter(memoryOf);
  const memories = knowing.map(memoryOf) as Memory[];
  const { board } = sceneOf(game);
  const caches = cached(level, `caches ${JSON.stringify(knowing)}`, [], () => ({}));
  return cached(caches, "ground", memories, () => groundOf(board, level, mergeMemories(board, memories), caches));
}

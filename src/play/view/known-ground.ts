// All that some sides remember of the map. It is put together a row of tiles at a time, and a step builds only its own.

import { groupBy } from "../../geometry/groups.ts";
import { uniteMasks } from "../../geometry/mask.ts";
import { type Box, growBox } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { type Game, sceneOf } from "../game.ts";
import { apparentTerrainOf, isAmbient } from "../memory/apparent-terrain.ts";
import { decode } from "../memory/codec.ts";
import { fogTileAt, TILE, type TilePlace, tilesInBox } from "../memory/lattice.ts";
import type { Memory, RememberedTile } from "../memory/memory.ts";
import { mergeMemories } from "../memory/merge.ts";
import { homeOf, outlineInTile, outlineOfGround, published, type Recalled, recallTile } from "../memory/recall.ts";
import { cached, share } from "../sharing.ts";
import { listRows, rowsOf, type Square, squaresIn } from "./cell-rows.ts";
import { fringeOf } from "./level-ground.ts";
import type { Outlines } from "./view.ts";

export interface KnownGround {
  readonly memory: Memory;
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
}

function knownTile(board: Board, place: TilePlace, tile: RememberedTile): KnownTile {
  const explored = decode(tile.explored);
  const shown = tile.solid
    ? outlineInTile(uniteMasks([explored, decode(tile.solid)]), place)
    : outlineOfGround(place, tile);
  return {
    ...recallTile(board, place, tile),
    outline: shown.map((ring) => published(board, ring)),
    squares: squaresIn(board, place, explored),
  };
}

function knownRow(board: Board, memory: Memory, row: number, cache: object) {
  const tiles = Object.entries(memory[row]).map(([column, tile]) => {
    const build = (last?: KnownTile): KnownTile => share(last, knownTile(board, [Number(column), row], tile));
    const known = cached(cache, column, [tile], build);
    return { column, ...known, pieces: [...known.pieces, ...fringeOf(board, memory, known.pieces)] };
  });
  return {
    tiles,
    pieces: tiles.flatMap(({ pieces }) => pieces),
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

function ambientOf({ board, pieces }: Terrain): readonly PieceData[] {
  return cached<readonly PieceData[]>(board, "ambient", [pieces], (last) =>
    share(
      last,
      pieces.filter(isAmbient).map((piece, i) => ({ id: `_s${i}`, ...apparentTerrainOf(piece) })),
    ),
  );
}

function groundOf(board: Board, ambient: readonly PieceData[], memory: Memory, caches: object): KnownGround {
  const rows = Object.keys(memory).map((key) => {
    const row = Number(key);
    const cache = cached(caches, key, [], () => ({}));
    const sources = [memory[row - 1], memory[row], memory[row + 1]];
    return { key, ...cached(cache, "row", sources, () => knownRow(board, memory, row, cache)) };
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
    return ambient.concat(...tiles.map(({ pieces }) => pieces));
  };
  return {
    memory,
    terrainIn,
    terrain: ambient.concat(...rows.map(({ pieces }) => pieces)),
    lights: ([] as LightData[]).concat(...rows.map(({ lights }) => lights)),
    outlines: Object.fromEntries(
      rows.filter(({ outlines }) => Object.keys(outlines).length > 0).map(({ key, outlines }) => [key, outlines]),
    ),
    squares: listRows(rows.map(({ squares }) => squares)),
  };
}

export function groundKnownTo(game: Game, teams: readonly string[]): KnownGround {
  const knowing = teams.filter((team) => Object.hasOwn(game.memories, team));
  const memories = knowing.map((team) => game.memories[team]);
  const { board, terrain } = sceneOf(game);
  const ambient = ambientOf(terrain);
  const caches = cached(board, `caches ${JSON.stringify(knowing)}`, [], () => ({}));
  return cached(caches, "ground", [ambient, ...memories], () =>
    groundOf(board, ambient, mergeMemories(board, memories), caches),
  );
}

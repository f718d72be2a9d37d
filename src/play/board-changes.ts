// What sides still know when the board changes: its unit, its rules or its levels.

import { noting } from "../rules/faults.ts";
import type { Board } from "../scene/board.ts";
import { hasOwnSetting, readPiece } from "../scene/kinds.ts";
import type { Level } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import type { Clue, Game } from "./game.ts";
import { fogTilesOf, withTiles } from "./memory/lattice.ts";
import { type ApparentTerrain, isHole, type Memory, type RememberedTile } from "./memory/memory.ts";
import { mapEntries, withoutGaps } from "./records.ts";

/** The new id of the level that had this one, or nothing if it has gone. Without an id, that is the first. */
type Renaming = (id: string | undefined) => string | undefined;

/** The level of each thing in a scene, by its list and id. */
function levelsOfThings({ terrain, lights, creatures }: Scene): Map<string, Level | undefined> {
  return new Map([
    ...creatures.map(({ id, level }) => [`creature ${id}`, level] as const),
    ...terrain.pieces.map(({ id, kind }) => [`piece ${id}`, kind.level] as const),
    ...lights.map(({ id, level }) => [`light ${id}`, level] as const),
  ]);
}

/** A level whose id has gone is the new one that its things are now on, or if it had none, the new one at its elevation. */
function renamingBetween(before: Scene, after: Scene): Renaming {
  const lacks = ({ levels }: Board, { id }: Level): boolean => !levels.some((level) => level.id === id);
  const added = after.board.levels.filter((level) => lacks(before.board, level));
  const [was, now] = [levelsOfThings(before), levelsOfThings(after)];
  const ids = new Map<string, string | undefined>();
  for (const level of before.board.levels) {
    const moved = [...was].flatMap(([thing, on]) => (on === level ? (now.get(thing) ?? []) : []));
    // The level of a scene that listed none had no id of its own.
    const isGone = !before.data.levels?.length || lacks(after.board, level);
    const heirs = before.data.levels?.length ? added : after.board.levels;
    const heir =
      moved.find((each) => heirs.includes(each)) ?? heirs.find(({ elevation }) => elevation === level.elevation);
    ids.set(level.id, isGone ? heir?.id : level.id);
  }
  return (id = before.board.firstLevel.id) => ids.get(id);
}

/** Without the types that new rules lack, and the stairs to levels that have gone. */
function memoryOn(board: Board, memory: Memory, renamed: Renaming): Memory {
  const kept = (old: ApparentTerrain): ApparentTerrain[] => {
    const leads = old.to !== undefined && !hasOwnSetting(board, old.type, "to");
    const apparent = leads ? { ...old, level: renamed(old.level), to: renamed(old.to) } : old;
    if (leads && (apparent.level === undefined || apparent.to === undefined)) return [];
    return isHole(apparent) || noting([], [], () => readPiece(board, apparent)) ? [apparent] : [];
  };
  const keptOf = <T extends { readonly apparent: ApparentTerrain }>(entry: T): T[] =>
    kept(entry.apparent).map((apparent) => ({ ...entry, apparent }));
  const sound = (tile: RememberedTile): RememberedTile =>
    withoutGaps({
      ...tile,
      areas: tile.areas?.flatMap(keptOf),
      lines: tile.lines?.flatMap(keptOf),
      objects: tile.objects?.flatMap(kept),
    });
  return withTiles(
    {},
    fogTilesOf(memory).map(([place, tile]) => [place, sound(tile)]),
  );
}

function clueOn({ data }: Scene, clue: Clue, renamed: Renaming): Clue | undefined {
  const id = renamed((clue.kind === "last-seen" ? clue.creature : clue).level);
  if (id === undefined) return undefined;
  const level = data.levels?.length ? id : undefined;
  return withoutGaps(
    clue.kind === "last-seen" ? { ...clue, creature: withoutGaps({ ...clue.creature, level }) } : { ...clue, level },
  );
}

/** A memory gives lengths in the scene's unit, so none outlasts a change of that. */
export function knowledgeOn(scene: Scene, before: Scene, game: Game): Pick<Game, "memories" | "minds"> {
  const { board } = scene;
  const { memories, minds } = game;
  if (board === before.board) return { memories, minds };
  const renamed = renamingBetween(before, scene);
  const levelsOn = (levels: Game["memories"][string]) =>
    Object.fromEntries(
      Object.entries(levels).flatMap(([old, memory]) => {
        const id = renamed(old);
        return id === undefined ? [] : [[id, memoryOn(board, memory, renamed)] as const];
      }),
    );
  return {
    memories: board.unit === before.board.unit ? mapEntries(memories, levelsOn) : {},
    minds: mapEntries(minds, ({ takeBack, ...state }) => ({
      ...state,
      ...(takeBack && scene.data.levels === before.data.levels && { takeBack }),
      clues: withoutGaps(mapEntries(state.clues, (clue) => clueOn(scene, clue, renamed))) as typeof state.clues,
    })),
  };
}

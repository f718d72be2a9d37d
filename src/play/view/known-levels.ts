// The levels that some sides know of, and what a seat's scene calls them.

import { EPSILON } from "../../geometry/point.ts";
import { hasEdges } from "../../rules/coherence.ts";
import { type Board, describeHeight, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { floorAbove } from "../../scene/floors.ts";
import { type Height, type Level, stackLevels } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LevelData, SceneData } from "../../scene/schema.ts";
import { describeLength } from "../../scene/units.ts";
import { type Game, sceneOf } from "../game.ts";
import { phrase } from "../phrases.ts";
import { positionOfMark } from "../positions.ts";
import { withoutGaps } from "../records.ts";
import { knownCreatures, stanceIn } from "../seats.ts";
import { cached } from "../sharing.ts";
import { groundKnownTo } from "./known-ground.ts";
import { marksOf } from "./marks.ts";

/** Stands in for a picture's own `src`, which may be the whole picture. */
const MASKED_PICTURE = "explored";
/** In squares: how far down a hole is taken to go, while nothing is known of what is below it. */
const GUESSED_DROP = 2;

const FLAT: LevelData = { id: stackLevels([], 1).firstLevel.id, elevation: 0 };

const masked = (picture: SceneData["picture"]): SceneData["picture"] =>
  picture && withoutGaps({ src: MASKED_PICTURE, rect: picture.rect });

/** The same object for as long as it says the same. */
export interface KnownLevels {
  /** The true one. */
  readonly board: Board;
  /** Of that board, lowest first. */
  readonly levels: readonly Level[];
  /** The fields of the seat's scene. It lists no levels if it would list just the one that a flat scene has. */
  readonly data: Pick<SceneData, "levels" | "picture">;
  /** What the seat's scene calls the level with this id, by default the first. Nothing if it lists none. */
  idOf(id: string | undefined): string | undefined;
}

/** All that is told of a level whose ground has not been seen. */
function unseenLevel(board: Board, squares: number): LevelData {
  const elevation = lengthInUnits(board, squares);
  const name = phrase(board, "unseenLevel", { elevation: describeLength(squares, board.unit) });
  return { id: `_${elevation}`, name, elevation };
}

/** Of a level of a seat's scene. */
export const isUnseenLevel = ({ id }: Level): boolean => id.startsWith("_");

/** A creature that has its head against a floor knows of it. So does one that looks over walls which end at a level. */
function levelsReachedBy(game: Game, scene: Scene, teams: readonly string[], creature: Creature): Level[] {
  const { levels, space } = scene.board;
  const { feet } = stanceIn(scene, creature);
  const head = feet + Math.max(creature.height, creature.altitude > 0 ? space.cells.cell : 0);
  return levels.filter((level, i) => {
    if (level.elevation <= creature.level.elevation || level.elevation > head + EPSILON) return false;
    const below = groundKnownTo(game, teams, levels[i - 1]).terrain;
    return (
      floorAbove(scene, creature)?.level === level ||
      below.some(({ type, height }) => height === undefined && hasEdges(scene.board.rules.terrain[type]))
    );
  });
}

function findLevels(game: Game, scene: Scene, teams: readonly string[]): Level[] {
  const { board } = scene;
  if (board.levels.length === 1) return [board.firstLevel];
  const { own, others } = knownCreatures(game, scene, teams);
  const known = new Set([
    ...board.levels.filter((level) => groundKnownTo(game, teams, level).isSeen),
    ...[...own, ...others, ...marksOf(game, teams).map((mark) => positionOfMark(board, mark))].map(
      ({ level }) => level,
    ),
    ...own.flatMap((creature) => levelsReachedBy(game, scene, teams, creature)),
  ]);
  for (const level of known) {
    const { joined } = groundKnownTo(game, teams, level);
    for (const other of board.levels) if (joined.includes(other.id)) known.add(other);
  }
  return board.levels.filter((level) => known.has(level));
}

export function levelsKnownTo(game: Game, teams: readonly string[]): KnownLevels {
  const scene = sceneOf(game);
  const { board, data } = scene;
  const levels = findLevels(game, scene, teams);
  const isSeen = (level: Level): boolean => !data.levels?.length || groundKnownTo(game, teams, level).isSeen;
  const told = levels.map((level): LevelData => {
    if (!isSeen(level)) return unseenLevel(board, level.elevation);
    const { name, picture, elevation = 0 } = data.levels?.find(({ id }) => id === level.id) ?? {};
    const shown = picture ?? (level === board.firstLevel ? data.picture : undefined);
    return withoutGaps({ id: level.id, name, elevation, picture: masked(shown) });
  });
  const ids = new Map(levels.map(({ id }, i) => [id, told[i].id]));
  // The first level of a scene is all floor, so a hole needs one under it.
  if (levels.length > 0 && groundKnownTo(game, teams, levels[0]).holes.length > 0)
    told.unshift(unseenLevel(board, levels[0].elevation - GUESSED_DROP));
  const [first = FLAT] = told;
  const isFlat = told.length <= 1 && first.id === FLAT.id && first.elevation === 0 && !first.name;
  const fields = isFlat ? withoutGaps({ picture: first.picture }) : { levels: told };
  return cached(board, `levels ${JSON.stringify([...ids, fields])}`, [], () => ({
    board,
    levels,
    data: fields,
    idOf: (id = board.firstLevel.id) => (isFlat ? undefined : ids.get(id)),
  }));
}

/** As `describeHeight`, in the words of those who know only some levels. A depth is left unsaid. */
export function describeHeightTo(game: Game, teams: readonly string[], { level, altitude }: Height): string {
  const { board } = sceneOf(game);
  const levels = [...new Set([level, ...findLevels(game, sceneOf(game), teams)])];
  const isNamed = levels.length === 1 || groundKnownTo(game, teams, level).isSeen;
  const { name = level.name } = isNamed ? level : unseenLevel(board, level.elevation);
  return describeHeight({ ...board, levels }, { level: { ...level, name }, altitude: Math.max(0, altitude) });
}

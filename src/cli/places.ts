// Levels and places, as they are typed and as they are printed.
import { areaHolds, distanceBetween, EPSILON, type Point } from "../geometry/index.ts";
import { creatureNamed, type Place, type PlaceWithHeight, type Scene } from "../index.ts";
import { foldName, refuse, unknownName } from "../rules/index.ts";
import {
  describeHeight,
  describePlace,
  hasHeight,
  heightOf,
  inSquares,
  isSameHeight,
  type Level,
  type Piece,
  type Position,
  readLabel,
} from "../scene/index.ts";
import { parsePlace } from "./arguments.ts";
import { openScene, type SceneOnDisk, type SceneOptions } from "./open-scene.ts";

/** A scene with all its levels, and the one that `--level` picks. */
export interface Setting extends SceneOnDisk {
  readonly picked: Level | undefined;
}

function findLevel({ board: { levels } }: Scene, typed: string): Level | undefined {
  return levels.find(({ id }) => id === typed) ?? levels.find(({ name }) => foldName(name) === foldName(typed));
}

/** The file's reader says which level `--level` means, so that it is the one that `convert` would write. */
export async function openSetting(file: string, options: SceneOptions): Promise<Setting> {
  if (options.level === undefined) return { ...(await openScene(file, options)), picked: undefined };
  const alone = await openScene(file, { ...options, quiet: true });
  const whole = await openScene(file, { ...options, level: undefined, picture: undefined });
  const [picked] = [alone.level?.id, alone.level?.name].flatMap((name = "") => findLevel(whole.scene, name) ?? []);
  // An imported level may be the only one, or at the elevation of another and so not in the stack.
  if (!picked || !whole.scene.data.levels) return { ...alone, picked: undefined };
  return {
    ...whole,
    picked,
    inputs: [...whole.inputs, ...alone.inputs],
    readPicture: (src) => (src === options.picture ? alone : whole).readPicture(src),
  };
}

const WITH_HEIGHT = /^(?<at>[^@]+?)(?:@(?<level>.+?))?(?<altitude>[+-](?:\d+\.?\d*|\.\d+))?$/;

/** A creature's id, or a place such as `C4`, `12,30`, `C4@gallery`, `C4+20` or `C4@gallery+5`. `field` takes the blame. */
export function placeTyped({ scene, picked }: Setting, typed: string, field: string): Place {
  if (scene.creatureById.has(typed)) return typed;
  const isFlat = typeof parsePlace(typed) !== "string";
  const { at: where = typed, level, altitude } = (isFlat ? undefined : WITH_HEIGHT.exec(typed)?.groups) ?? {};
  const at = parsePlace(where);
  if (typeof at === "string" && (scene.creatureById.has(at) || !readLabel(at))) {
    if (typed.includes("@") || scene.creatureById.has(at))
      refuse(
        [field],
        `\`${typed}\` is not a place: write a cell or a point first, as in \`C4@gallery\` or \`12,30+20\``,
      );
    return typed;
  }
  // A level's id may itself end in a number: `floor-2`.
  const unsplit = level !== undefined && altitude !== undefined && findLevel(scene, level + altitude);
  if (unsplit) return { at, level: unsplit.id };
  const ids = scene.board.levels.map(({ id }) => id);
  const on =
    level === undefined ? picked : (findLevel(scene, level) ?? refuse([field], unknownName("level", level, ids)));
  if (!on && altitude === undefined) return at;
  return { at, ...(on && { level: on.id }), ...(altitude !== undefined && { altitude: Number(altitude) }) };
}

/** A place of an answer about a creature. */
type Answered = Point | PlaceWithHeight<Point>;

/** One with no height is at the creature's own. */
export function positionOfPlace(scene: Scene, who: string, place: Answered): Position {
  const mover = creatureNamed(scene, who, ["who"]);
  const at = inSquares(scene.board, hasHeight(place) ? place.at : place);
  return { at, ...heightOf(scene.board, place, [], mover) };
}

/** With its level and altitude, unless they are those of `before`. */
function positionSpoken({ board, creatureById }: Scene, who: string, position: Position, before?: Position): string {
  const place = describePlace(board, position.at, creatureById.get(who)?.size);
  if (before && isSameHeight(before, position)) return place;
  const hasLanded = before && before.altitude !== 0 && position.altitude === 0;
  return place + (describeHeight(board, position) || (hasLanded ? " (on the ground)" : ""));
}

export const placeSpoken = (scene: Scene, who: string, place: Answered): string =>
  positionSpoken(scene, who, positionOfPlace(scene, who, place));

/** "up the stairs", if that is how a step is taken. */
function stairsBetween({ terrain }: Scene, from: Position, to: Position): string[] {
  if (from.level === to.level || distanceBetween(from.at, to.at) > EPSILON) return [];
  const joins = ({ kind, shape }: Piece): boolean =>
    [from, to].every(({ level }) => level === kind.level || level === kind.to) &&
    shape.area !== undefined &&
    areaHolds(shape.area, ...to.at);
  const piece = terrain.pieces.find(joins);
  return piece ? [`${to.level.elevation > from.level.elevation ? "up" : "down"} the ${piece.kind.name}`] : [];
}

/** The places at which a way bends or changes level, and the stairs that it takes. */
export function waySpoken(scene: Scene, who: string, places: readonly Answered[]): string {
  const bends = places
    .map((place) => positionOfPlace(scene, who, place))
    .filter((position, i, all) => {
      const three = [all[i - 1], position, all[i + 1]];
      if (three.some((each) => each?.level !== position.level)) return true;
      const [before, here, after] = three.map(({ at, altitude }) => [...at, altitude]);
      return here.some((value, axis) => Math.abs(before[axis] + after[axis] - 2 * value) > 1e-6);
    });
  return bends
    .flatMap((position, i) => [
      ...(i > 0 ? stairsBetween(scene, bends[i - 1], position) : []),
      positionSpoken(scene, who, position, bends[i - 1]),
    ])
    .filter((words, i, all) => words !== all[i - 1])
    .join(" → ");
}

// A change to the map's size, grid or packs, together with whatever must give way to it.
import { boxHolds, distanceBetween, type Point } from "../../geometry/point.ts";
import { type Fault, noting } from "../../rules/faults.ts";
import { entryOf, openRulebook } from "../../rules/rulebook.ts";
import { type Board, centreAt, inUnits, layBoard } from "../../scene/board.ts";
import { type Creature, compileCreature } from "../../scene/creatures.ts";
import { compilePiece, type Piece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import type { CreatureData, PieceData, SceneData } from "../../scene/schema.ts";
import { cellsOf, squaresOf } from "../editing/cells.ts";
import { outlinesOf } from "../editing/outlines.ts";
import { editOfLists } from "../editing/rewriting.ts";
import { standingAt } from "../editing/rounding.ts";
import type { Edit } from "../game-master-page/table.ts";
import { inWords, namesInWords } from "../ui/wording.ts";

export type Layout = Pick<NonNullable<Edit["set"]>, "size" | "grid" | "picture" | "rules">;

export interface Refit {
  readonly edit: Edit;
  /** What else the edit does, a sentence for each kind of thing. */
  readonly consequences: readonly string[];
}

/** Notes that a thing, by its name, meets a fate. */
type Note = (fate: string, name: string) => void;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function faultsOf(step: () => unknown): Fault[] {
  const faults: Fault[] = [];
  noting(faults, [], step);
  return faults;
}

/** Without the house packs that stood until now, and cannot stand on what is left. */
function standingPacks({ data }: Scene, rules: NonNullable<SceneData["rules"]>, note: Note): SceneData["rules"] {
  const faulty = new Set(faultsOf(() => openRulebook(rules)).map(({ path }) => rules[path[1] as number]));
  return rules.filter((pack) => {
    if (typeof pack === "string" || !faulty.has(pack) || !data.rules?.some((old) => isSame(old, pack))) return true;
    note("House packs that build on it are taken out too", inWords(pack.name));
    return false;
  });
}

function onGridOf(board: Board, before: Board, { data, kind }: Piece, note: Note): PieceData[] {
  const { grid } = board;
  if (!data.cells) return [data];
  if (!grid) {
    note("Terrain painted in squares becomes free shapes, with the same outlines", inWords(kind.name));
    return outlinesOf(before, data);
  }
  const squares = squaresOf(data.cells);
  const kept = squares.filter(([column, row]) => column < grid.columns && row < grid.rows);
  if (kept.length === squares.length) return [data];
  note("Painted squares beyond the new edge are erased", inWords(kind.name));
  return kept.length > 0 ? [{ ...data, cells: cellsOf(kept) }] : [];
}

function underRulesOf(board: Board, { kind }: Piece, data: PieceData, note: Note): PieceData[] {
  const faults = faultsOf(() => compilePiece(board, data));
  if (faults.length === 0) return [data];
  const sound = Object.entries(data).filter(([field]) => !faults.some(({ path }) => path[0] === field));
  const plain = noting([], [], () => compilePiece(board, Object.fromEntries(sound)));
  const survives = plain && faults.every(({ path }) => path[0] in kind.settings);
  note(
    survives ? "Terrain loses the settings that came with the pack" : "Terrain that came with the pack is erased",
    inWords(kind.name),
  );
  return survives ? [plain.data] : [];
}

/** Without the senses, homes and spells' terrain that the rules no longer have. */
function ableUnder(board: Board, before: Board, creature: CreatureData, note: Note): CreatureData {
  const { id, name = id, senses, native, weapons } = creature;
  const lacks = (part: Partial<CreatureData>, what: string): boolean => {
    const unknown = faultsOf(() => compileCreature(board, { id, at: [0, 0], ...part })).length > 0;
    if (unknown) note(`Creatures lose ${what}`, name);
    return unknown;
  };
  const gone = (type: string): boolean => !!entryOf(before.rules.terrain, type) && !entryOf(board.rules.terrain, type);
  const able = {
    ...creature,
    senses:
      senses &&
      Object.fromEntries(
        Object.entries(senses).filter(([sense]) => !lacks({ senses: { [sense]: true } }, `the sense “${sense}”`)),
      ),
    native: native?.filter((biome) => !lacks({ native: [biome] }, `their home in “${biome}”`)),
    weapons: weapons?.map((weapon) => {
      if (!weapon.lays || !gone(weapon.lays.type)) return weapon;
      note(`Spells no longer lay “${weapon.lays.type}”`, `${name}’s ${weapon.name}`);
      return { ...weapon, lays: undefined };
    }),
  };
  return isSame(able, creature) ? creature : able;
}

/** In steps each way, from the nearest place on the map. */
const FURTHEST_SEARCH = 12;

function freePlaceNear(board: Board, { at, size }: Creature, others: readonly Pick<Creature, "at" | "size">[]): Point {
  const step = board.grid?.cell ?? 1;
  const nearest = standingAt(board, at, size);
  const steps = Array.from({ length: 2 * FURTHEST_SEARCH + 1 }, (_, i) => (i - FURTHEST_SEARCH) * step);
  const isFree = ([x, y]: Point): boolean =>
    others.every((other) => Math.max(Math.abs(other.at[0] - x), Math.abs(other.at[1] - y)) >= (size + other.size) / 2);
  const places = steps.flatMap((dx) => steps.map((dy) => standingAt(board, [nearest[0] + dx, nearest[1] + dy], size)));
  return places.sort((a, b) => distanceBetween(a, nearest) - distanceBetween(b, nearest)).find(isFree) ?? nearest;
}

function placedOn(board: Board, creatures: readonly Creature[], note: Note): CreatureData[] {
  const stays = ({ at }: Creature): boolean => boxHolds(board.bounds, ...at);
  const standing: Pick<Creature, "at" | "size">[] = creatures.filter(stays);
  return creatures.map((creature) => {
    if (stays(creature)) return keptInPlace(board, creature);
    note("Creatures beyond the new edge move onto the map", creature.name);
    const at = freePlaceNear(board, creature, standing);
    standing.push({ at, size: creature.size });
    return { ...creature.data, at: inUnits(board, at) };
  });
}

/** A place that was given as a square's label takes coordinates if that square is gone. */
function keptInPlace<Data extends Pick<CreatureData, "at">>(
  board: Board,
  { at, size = 0, data }: { at: Point; size?: number; data: Data },
): Data {
  return noting([], [], () => centreAt(board, data.at, size, [])) || typeof data.at !== "string"
    ? data
    : { ...data, at: inUnits(board, at) };
}

/** Throws an `InputError` if the layout is at fault in itself. */
export function refit(scene: Scene, layout: Layout): Refit {
  const fates = new Map<string, string[]>();
  const note: Note = (fate, name) => fates.set(fate, [...(fates.get(fate) ?? []), name]);
  const set = layout.rules ? { ...layout, rules: standingPacks(scene, layout.rules, note) } : layout;
  const { unit, size, grid, rules } = { ...scene.data, ...set };
  const board = layBoard({ unit, size: size ?? scene.data.size, grid: grid ?? undefined, rules: rules ?? undefined });
  const terrain = scene.terrain.pieces.flatMap((piece) =>
    onGridOf(board, scene.board, piece, note).flatMap((data) =>
      set.rules ? underRulesOf(board, piece, data, note) : data,
    ),
  );
  const lights = scene.lights.map((light) => keptInPlace(board, light));
  const creatures = placedOn(board, scene.creatures, note).map((data) => ableUnder(board, scene.board, data, note));
  return {
    edit: { ...editOfLists(scene, { terrain, lights, creatures }), set },
    consequences: [...fates].map(([fate, names]) => `${fate}: ${namesInWords(names)}.`),
  };
}

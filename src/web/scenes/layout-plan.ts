// A change to the map's size, grid or packs, together with whatever must give way to it.
import { boxHolds, distanceBetween, EPSILON, type Point } from "../../geometry/index.ts";
import type { CreatureData, PieceData, Scene } from "../../index.ts";
import { entryOf, type Fault, noting, openRulebook } from "../../rules/index.ts";
import {
  type Base,
  type Board,
  type Creature,
  centreAt,
  compileCreature,
  compilePiece,
  hasSameCells,
  inUnits,
  layBoard,
  type Piece,
  wholeShiftsNear,
} from "../../scene/index.ts";
import { cellsIn, rangesOf } from "../editing/cells.ts";
import { editOfLists } from "../editing/list-edits.ts";
import { plus } from "../editing/moving.ts";
import { outlinesOf } from "../editing/outlines.ts";
import { standingAt } from "../editing/rounding.ts";
import type { Edit } from "../game-master-page/table.ts";
import { inWords, namesInWords } from "../ui/wording.ts";

export type Layout = Pick<NonNullable<Edit["set"]>, "size" | "grid" | "picture" | "levels" | "rules" | "system">;

export interface LayoutPlan {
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
function standingPacks({ data }: Scene, { rules, system = data.system }: Layout, note: Note): Layout["rules"] {
  if (!rules) return rules;
  const faulty = new Set(
    faultsOf(() => openRulebook(rules, system ?? undefined)).map(({ path }) => rules[path[1] as number]),
  );
  return rules.filter((pack) => {
    if (typeof pack === "string" || !faulty.has(pack) || !data.rules?.some((old) => isSame(old, pack))) return true;
    const fate =
      (system ?? undefined) === data.system ? "build on it are taken out too" : "do not fit it are taken out";
    note(`House packs that ${fate}`, inWords(pack.name));
    return false;
  });
}

function onGridOf(board: Board, before: Board, { data, kind }: Piece, note: Note): PieceData[] {
  if (!data.cells) return [data];
  const [, cellsName] = before.space.cells.names;
  if (!hasSameCells(board.space, before.space)) {
    note(`Terrain painted in ${cellsName} becomes free shapes, with the same outlines`, inWords(kind.name));
    return outlinesOf(before, data);
  }
  const cells = cellsIn(data.cells);
  const kept = cells.filter(board.space.cells.holds);
  if (kept.length === cells.length) return [data];
  note(`Painted ${cellsName} beyond the new edge are erased`, inWords(kind.name));
  return kept.length > 0 ? [{ ...data, cells: rangesOf(kept) }] : [];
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

/** Without the senses, conditions, homes, damage types and spells' terrain that the rules no longer have. */
function ableUnder(board: Board, before: Board, creature: CreatureData, note: Note): CreatureData {
  const { id, name = id, senses, conditions, native, weapons } = creature;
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
    conditions: conditions?.filter((each) => !lacks({ conditions: [each] }, `the condition “${each}”`)),
    native: native?.filter((biome) => !lacks({ native: [biome] }, `their home in “${biome}”`)),
    weapons: weapons?.map((given) => {
      const { name: called, kind, damageType } = given;
      const untyped = lacks({ weapons: [{ name: called, kind, damageType }] }, `the damage type “${damageType}”`);
      const weapon = untyped ? { ...given, damageType: undefined } : given;
      if (!weapon.lays || !gone(weapon.lays.type)) return weapon;
      note(`Spells no longer lay “${weapon.lays.type}”`, `${name}’s ${weapon.name}`);
      return { ...weapon, lays: undefined };
    }),
  };
  return isSame(able, creature) ? creature : able;
}

/** In steps each way, from the nearest place on the map. */
const FURTHEST_SEARCH = 12;

export function freePlaceNear(board: Board, { at, size }: Base, others: readonly Base[]): Point {
  const { space } = board;
  const nearest = standingAt(board, at, size);
  const isFree = (place: Point): boolean => !others.some((other) => space.overlaps({ at: place, size }, other));
  if (isFree(nearest)) return nearest;
  const places = wholeShiftsNear(space.cells, [0, 0], FURTHEST_SEARCH).map((shift) =>
    standingAt(board, plus(nearest, shift), size),
  );
  return places.sort((a, b) => distanceBetween(a, nearest) - distanceBetween(b, nearest)).find(isFree) ?? nearest;
}

/** Those who are off the map, or between the cells of a new grid, take the nearest free place. */
function placedOn(board: Board, before: Board, creatures: readonly Creature[], note: Note): CreatureData[] {
  const { space, bounds } = board;
  const isNewGrid = !hasSameCells(space, before.space);
  const stays = ({ at, size }: Creature): boolean =>
    boxHolds(bounds, ...at) && (!isNewGrid || distanceBetween(space.snap(at, size), at) < EPSILON);
  const standing = creatures.filter(stays);
  return creatures.map((creature) => {
    if (stays(creature)) return keptInPlace(board, creature);
    const fate = boxHolds(bounds, ...creature.at)
      ? `Creatures step into the nearest free ${space.cells.names[0]}`
      : "Creatures beyond the new edge move onto the map";
    note(fate, creature.name);
    const at = freePlaceNear(
      board,
      creature,
      standing.filter(({ level }) => level === creature.level),
    );
    standing.push({ ...creature, at });
    return { ...creature.data, at: inUnits(board, at) };
  });
}

/** A place that was given as a cell's label takes coordinates if that cell is gone, or lies elsewhere. */
function keptInPlace<Data extends Pick<CreatureData, "at">>(
  board: Board,
  { at, size = 0, data }: { at: Point; size?: number; data: Data },
): Data {
  if (typeof data.at !== "string") return data;
  const named = noting([], [], () => centreAt(board, data.at, size, []));
  return named && distanceBetween(named, at) < EPSILON ? data : { ...data, at: inUnits(board, at) };
}

/** Throws an `InputError` if the layout is at fault in itself. */
export function planLayout(scene: Scene, layout: Layout): LayoutPlan {
  const fates = new Map<string, string[]>();
  const note: Note = (fate, name) => fates.set(fate, [...(fates.get(fate) ?? []), name]);
  const set = layout.rules ? { ...layout, rules: standingPacks(scene, layout, note) } : layout;
  const { unit, size, grid, levels, rules, system } = { ...scene.data, ...set };
  const board = layBoard({
    unit,
    size: size ?? scene.data.size,
    grid: grid ?? undefined,
    levels: levels ?? undefined,
    rules: rules ?? undefined,
    system: system ?? undefined,
  });
  const terrain = scene.terrain.pieces.flatMap((piece) =>
    onGridOf(board, scene.board, piece, note).flatMap((data) =>
      board.rules !== scene.board.rules ? underRulesOf(board, piece, data, note) : data,
    ),
  );
  const lights = scene.lights.map((light) => keptInPlace(board, light));
  const creatures = placedOn(board, scene.board, scene.creatures, note).map((data) =>
    ableUnder(board, scene.board, data, note),
  );
  return {
    edit: { ...editOfLists(scene, { terrain, lights, creatures }), set },
    consequences: [...fates].map(([fate, names]) => `${fate}: ${namesInWords(names)}.`),
  };
}

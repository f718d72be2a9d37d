import { checked, type Fault, InputError, noting } from "../rules/faults.ts";
import { type Board, layBoard } from "./board.ts";
import { type Creature, compileCreature } from "./creatures.ts";
import { compileLight, type Light } from "./lights.ts";
import { keepPacksWithinLimits, keepSceneWithinLimits, LIMITS } from "./limits.ts";
import { checkPictureSource } from "./picture.ts";
import { compilePiece } from "./pieces.ts";
import { SCENE_VERSION, type SceneData, sceneSchema } from "./schema.ts";
import { layTerrain, type Terrain } from "./terrain.ts";

/** A checked scene, ready for questions. It never changes: `reviseScene` makes another. */
export interface Scene {
  /** The scene as written, in its own unit. Treat it as read-only. */
  readonly data: SceneData & Required<Pick<SceneData, List>>;
  readonly board: Board;
  readonly terrain: Terrain;
  readonly lights: readonly Light[];
  readonly creatures: readonly Creature[];
  readonly creatureById: ReadonlyMap<string, Creature>;
  /** Only of one level of a scene, from `onLevel`: the scene with them all. */
  readonly whole?: Scene;
}

type List = "terrain" | "lights" | "creatures";

interface Entry {
  readonly id: string | undefined;
  readonly data: unknown;
}

/** Compiles a list, keeping each entry of `before` whose data is in it still. */
function compileList<T extends Entry>(
  list: List,
  inputs: readonly unknown[],
  before: readonly T[],
  compile: (input: unknown, replaces: T | undefined) => T,
  faults: Fault[],
): readonly T[] {
  // Entries mostly keep their positions. Only when one has not is it worth a table of them all.
  let known: Map<unknown, T> | undefined;
  const entries: T[] = [];
  let hasNewId = false;
  for (let i = 0; i < inputs.length && faults.length < LIMITS.faults; i++) {
    let entry: T | undefined = before[i];
    if (entry === undefined || entry.data !== inputs[i]) {
      if (inputs.length !== before.length) known ??= new Map(before.map((old) => [old.data, old]));
      entry = known?.get(inputs[i]) ?? noting(faults, [list, i], () => compile(inputs[i], before[i]));
      if (entry?.id !== undefined && entry.id !== before[i]?.id) hasNewId = true;
    }
    if (entry) entries[i] = entry;
  }
  // An entry with a fault leaves a gap, so that the others keep their positions in messages.
  if (hasNewId) noteRepeatedIds(list, entries, faults);
  return entries.length === before.length && entries.every((entry, i) => entry === before[i]) ? before : entries;
}

function noteRepeatedIds(list: List, entries: readonly Entry[], faults: Fault[]): void {
  const firstUse = new Map<string, number>();
  entries.forEach(({ id }, i) => {
    if (id === undefined) return;
    const first = firstUse.get(id);
    if (first === undefined) firstUse.set(id, i);
    else
      faults.push({
        path: [list, i, "id"],
        message: `\`${id}\` is already the id of ${list}[${first}]: give this one another`,
      });
  });
}

function assemble(data: SceneData, board: Board, before?: Scene): Scene {
  keepSceneWithinLimits(data, before?.data);
  const faults: Fault[] = [];
  const listed = <T extends Entry>(
    list: List,
    old: readonly T[] = [],
    compile: (board: Board, input: unknown, replaces?: T) => T,
  ): readonly T[] =>
    data[list] === before?.data[list]
      ? old
      : compileList(list, data[list] ?? [], old, (input, replaces) => compile(board, input, replaces), faults);
  const src = data.picture?.src;
  if (src !== undefined && src !== before?.data.picture?.src) noting(faults, [], () => checkPictureSource(src));
  const pieces = listed("terrain", before?.terrain.pieces, compilePiece);
  const lights = listed("lights", before?.lights, compileLight);
  const creatures = listed("creatures", before?.creatures, compileCreature);
  if (faults.length > 0) throw new InputError(faults);
  const sameTerrain = before !== undefined && pieces === before.terrain.pieces;
  return {
    data: {
      version: SCENE_VERSION,
      ...data,
      terrain: sameTerrain ? before.data.terrain : pieces.map((piece) => piece.data),
      lights: lights === before?.lights ? before.data.lights : lights.map((light) => light.data),
      creatures: creatures.map((creature) => creature.data),
    },
    board,
    terrain: sameTerrain ? before.terrain : layTerrain(board, pieces, before?.terrain),
    lights,
    creatures,
    creatureById: new Map(creatures.map((creature) => [creature.id, creature])),
  };
}

function compileScene(data: SceneData): Scene {
  keepPacksWithinLimits(data.rules);
  data.levels?.forEach(({ picture }, i) => {
    const faults: Fault[] = [];
    if (picture) noting(faults, ["levels", i], () => checkPictureSource(picture.src));
    if (faults.length > 0) throw new InputError(faults);
  });
  return assemble(data, layBoard(data));
}

/** What stands in for a faulty field while the rest is checked. Any other is left out. */
const STAND_INS: Readonly<Record<string, unknown>> = { unit: "ft", grid: {} };

/** Adds the faults that lie beyond those already found in the scene's own fields. */
function noteFurtherFaults(input: unknown, faults: Fault[]): void {
  const faulty = new Set(faults.map(({ path }) => path[0]));
  // Without its rules, every piece of a house pack's would seem to be at fault.
  if (faults.some(({ path }) => path.length === 0) || faulty.has("rules")) return;
  const sound = Object.entries(input as object).filter(([field]) => !faulty.has(field));
  const standIns = Object.entries(STAND_INS).filter(([field]) => faulty.has(field));
  const rest = noting([], [], () => checked(sceneSchema, Object.fromEntries([...sound, ...standIns])));
  if (rest) noting(faults, [], () => compileScene(rest as SceneData));
}

/** Checks scene data and compiles it. Throws an `InputError` that names the field and the fix. */
export function createScene(input: unknown): Scene {
  const faults: Fault[] = [];
  const data = noting(faults, [], () => checked(sceneSchema, input));
  if (data) return compileScene(data as SceneData);
  noteFurtherFaults(input, faults);
  throw new InputError(faults);
}

const BOARD_FIELDS = ["system", "unit", "size", "grid", "rules", "levels"] as const;

/**
 * The scene with some fields replaced. Entries taken unchanged from `scene.data` are not checked again, and all that
 * was built for them is shared: moving a creature or opening a door rebuilds no index.
 */
export function reviseScene(scene: Scene, changes: Partial<SceneData>): Scene {
  const data = { ...scene.data, ...changes };
  if (BOARD_FIELDS.some((field) => data[field] !== scene.data[field])) return createScene(data);
  const onlyLists = Object.entries(changes).every(
    ([field, value]) => ["terrain", "lights", "creatures"].includes(field) && Array.isArray(value),
  );
  if (!onlyLists) checked(sceneSchema, data);
  return assemble(data, scene.board, scene.whole ?? scene);
}

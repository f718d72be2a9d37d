import { checked, type Fault, InputError, noting } from "../rules/faults.ts";
import { type Board, layBoard } from "./board.ts";
import { type Creature, compileCreature } from "./creatures.ts";
import { compileLight, type Light } from "./lights.ts";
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
  const fresh: number[] = [];
  for (let i = 0; i < inputs.length; i++) {
    let entry: T | undefined = before[i];
    if (entry === undefined || entry.data !== inputs[i]) {
      if (inputs.length !== before.length) known ??= new Map(before.map((old) => [old.data, old]));
      entry = known?.get(inputs[i]) ?? noting(faults, [list, i], () => compile(inputs[i], before[i]));
      if (entry?.id !== undefined && entry.id !== before[i]?.id) fresh.push(i);
    }
    if (entry) entries.push(entry);
  }
  if (fresh.length > 0 && entries.length === inputs.length) noteRepeatedIds(list, entries, faults);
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
  const faults: Fault[] = [];
  const listed = <T extends Entry>(
    list: List,
    old: readonly T[] = [],
    compile: (board: Board, input: unknown, replaces?: T) => T,
  ): readonly T[] =>
    data[list] === before?.data[list]
      ? old
      : compileList(list, data[list] ?? [], old, (input, replaces) => compile(board, input, replaces), faults);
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

/** Checks scene data and compiles it. Throws an `InputError` that names the field and the fix. */
export function createScene(input: unknown): Scene {
  const data = checked(sceneSchema, input) as SceneData;
  return assemble(data, layBoard(data));
}

const BOARD_FIELDS = ["unit", "size", "grid", "rules"] as const;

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
  return assemble(data, scene.board, scene);
}

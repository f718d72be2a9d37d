import { type Fault, InputError, refuse, unknownName } from "../rules/faults.ts";
import { unknownPhrases } from "../rules/placeholders.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import type { SceneData } from "../scene/schema.ts";
import type { Action } from "./action-list.ts";
import { checkLevelsKept } from "./level-edits.ts";

const LISTS = ["terrain", "lights", "creatures"] as const;
type SceneList = (typeof LISTS)[number];
const ENTRY_NAMES: Record<SceneList, string> = { terrain: "piece", lights: "light", creatures: "creature" };

interface Identified {
  readonly id?: string | undefined;
}

/** Hands out bookkeeping ids. */
export interface Ids {
  lastId: number;
}

/** Gives an id to each entry that lacks one. */
function withIds<T extends Identified>(entries: readonly T[], ids: Ids): T[] {
  for (const entry of entries) {
    const number = /^_(\d{1,15})$/.exec(entry?.id ?? "");
    if (number) ids.lastId = Math.max(ids.lastId, Number(number[1]));
  }
  const lacksId = (entry: T): boolean => typeof entry === "object" && entry !== null && entry.id === undefined;
  return entries.map((entry) => (lacksId(entry) ? { ...entry, id: `_${++ids.lastId}` } : entry));
}

function editList(list: SceneList, old: readonly Identified[], edit: SceneEdit, ids: Ids): readonly Identified[] {
  const { [list]: added = [] } = edit.add ?? {};
  const { [list]: replacing = [] } = edit.replace ?? {};
  const { [list]: removed = [] } = edit.remove ?? {};
  if (added.length + replacing.length + removed.length === 0) return old;
  const byId = new Map(old.map((entry) => [entry.id, entry]));
  const known = (id: unknown, path: Fault["path"]): string => {
    if (id === undefined) refuse(path, `needs the \`id\` of the ${ENTRY_NAMES[list]} that it replaces`);
    if (!byId.has(String(id)))
      refuse(
        path,
        unknownName(
          ENTRY_NAMES[list],
          String(id),
          old.map(({ id }) => `${id}`),
        ),
      );
    return String(id);
  };
  for (const [i, entry] of replacing.entries()) byId.set(known(entry?.id, ["replace", list, i]), entry);
  for (const id of removed.map((id, i) => known(id, ["remove", list, i]))) byId.delete(id);
  return [...byId.values(), ...(list === "creatures" ? added : withIds<Identified>(added, ids))];
}

/** Entries to add, replace and remove by id, and other fields to set. */
export type SceneEdit = Pick<Action<"edit">, "add" | "replace" | "remove" | "set">;

/** The scene after an edit. Throws an `InputError` that names the field and the fix. */
export function editScene(scene: Scene, edit: SceneEdit, ids: Ids): Scene {
  const changes: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(edit.set ?? {}))
    if (value !== undefined) changes[field] = value ?? undefined;
  for (const list of LISTS) changes[list] = editList(list, scene.data[list], edit, ids);
  if ("levels" in changes) checkLevelsKept(scene, { ...scene.data, ...changes });
  const revised = reviseScene(scene, changes as Partial<SceneData>);
  checkNames(revised);
  return revised;
}

/** The same scene, with an id on every piece and light. */
export function identified(scene: Scene, ids: Ids): Scene {
  const [terrain, lights] = [withIds(scene.data.terrain, ids), withIds(scene.data.lights, ids)];
  return reviseScene(scene, { terrain, lights });
}

/** Ids and sides are keys of JSON objects, where this one name means something else. A phrase must be one that is said. */
export function checkNames({ creatures, board, data }: Scene): void {
  const misspelt = unknownPhrases(board.rules.encounter.phrases);
  if (misspelt.length > 0) throw new InputError(misspelt);
  const faults = creatures.flatMap((creature, i) =>
    (["id", "side"] as const)
      .filter((field) => creature[field] === "__proto__")
      .map((field) => ({ path: ["creatures", i, field], message: "cannot be `__proto__`: give it another name" })),
  );
  if (faults.length > 0) throw new InputError(faults);
  data.levels?.forEach(({ id }, i) => {
    if (/^_(-?[\d.]+|_proto__)$/.test(id))
      refuse(["levels", i, "id"], `\`${id}\` is kept for bookkeeping: give it another`);
  });
}

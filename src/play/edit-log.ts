// What the log says of the game master's edits.

import { nameOfPiece } from "../referee/reasons.ts";
import { type Board, describePlace } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import type { CreatureData } from "../scene/schema.ts";
import type { Action } from "./action-list.ts";
import { type Draft, tell } from "./draft.ts";
import { type Phrase, phrase } from "./phrases.ts";
import { tellWitnesses } from "./reports.ts";
import { inOneOnly } from "./scene-changes.ts";
import { isDown, teamOf } from "./seats.ts";

type EditedField = keyof CreatureData;

/** How a creature fares. Its side sees these, so it is told of a change, and that is logged outside an encounter too. */
const HEALTH: readonly EditedField[] = ["hp", "stamina", "conditions"];

const FIELD_NAMES: Partial<Record<EditedField, string>> = {
  at: "place",
  hp: "hit points",
  stamina: "Stamina",
  ac: "Armor Class",
  touchAc: "touch Armor Class",
  dexBonus: "Dexterity bonus",
  swimSpeed: "swim speed",
};

const MOST_NAMED = 6;

function listOf(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return [...distinct.slice(0, MOST_NAMED), ...(distinct.length > MOST_NAMED ? ["…"] : [])].join(", ");
}

/** Nothing for a value that is too long to read out, such as a list of weapons. */
function spokenValue(board: Board, { data, at, size }: Creature, field: EditedField): string | undefined {
  const value = data[field] ?? [];
  if (field === "at") return describePlace(board, at, size);
  if (field === "picture") return undefined;
  if (typeof value !== "object") return String(value);
  if (!Array.isArray(value) || value.some((entry) => typeof entry === "object")) return undefined;
  return value.join(" and ") || phrase(board, "noValue");
}

/** "Ada: hit points from 12 to 7, conditions from none to prone" */
function describeChanges(board: Board, old: Creature, now: Creature, fields: readonly EditedField[]): string {
  const changes = fields.map((name) => {
    const field = FIELD_NAMES[name] ?? name;
    const [before, after] = [old, now].map((creature) => spokenValue(board, creature, name));
    return before === undefined || after === undefined ? field : phrase(board, "editedField", { field, before, after });
  });
  return phrase(board, "edited", {
    what: phrase(board, "editedFields", { who: now.name, changes: changes.join(", ") }),
  });
}

function tellCreature(draft: Draft, old: Creature, now: Creature): void {
  const { board } = draft.scene;
  const entry = (text: string) => ({ kind: "edit", who: now.id, text }) as const;
  const changed = (Object.keys({ ...old.data, ...now.data }) as EditedField[]).filter(
    (field) => field !== "hidden" && JSON.stringify(old.data[field] ?? []) !== JSON.stringify(now.data[field] ?? []),
  );
  const health = changed.filter((field) => HEALTH.includes(field));
  const logged = draft.game.encounter ? changed : health;
  const own = health.length > 0 ? [teamOf(now)] : [];
  if (logged.length > 0)
    tell(draft, entry(describeChanges(board, old, now, logged)), [
      own,
      entry(describeChanges(board, old, now, health)),
    ]);
  if (isDown(now) && !isDown(old)) tellWitnesses(draft, "down", now, "goesDown");
  if (draft.game.encounter && !old.data.hidden !== !now.data.hidden)
    tell(draft, entry(phrase(board, now.data.hidden ? "madeHidden" : "madeShown", { who: now.name })));
}

/** Of the things that are in only one of two scenes, or differ: each one's name, by its list and id. */
function namesAmong(scene: Scene, other: Scene): Map<string, string> {
  const own = <T>(entries: readonly T[], others: readonly T[]): T[] => {
    const present = new Set(entries);
    return inOneOnly(entries, others).filter((entry) => present.has(entry));
  };
  return new Map([
    ...own(scene.creatures, other.creatures).map(({ id, name }) => [`creature ${id}`, name] as const),
    ...own(scene.terrain.pieces, other.terrain.pieces).map(
      (piece) => [`piece ${piece.id}`, nameOfPiece(piece)] as const,
    ),
    ...own(scene.lights, other.lights).map(({ id }) => [`light ${id}`, phrase(scene.board, "aLight")] as const),
  ]);
}

/** Outside an encounter the map is being prepared, and only a change in how a creature fares is news. */
export function tellEdit(draft: Draft, before: Scene, { set = {} }: Action<"edit">): void {
  const { scene } = draft;
  const say = (name: Phrase, what: readonly string[]): void => {
    if (what.length > 0) tell(draft, { kind: "edit", text: phrase(scene.board, name, { what: listOf(what) }) });
  };
  const sameBoard = before.board === scene.board;
  for (const now of sameBoard ? scene.creatures : []) {
    const old = before.creatureById.get(now.id);
    if (old && old !== now) tellCreature(draft, old, now);
  }
  if (!draft.game.encounter) return;
  const [old, now] = sameBoard ? [namesAmong(before, scene), namesAmong(scene, before)] : [new Map(), new Map()];
  const named = (names: Map<string, string>, test: (key: string) => boolean): string[] =>
    [...names].filter(([key]) => test(key)).map(([, name]) => name);
  say(
    "added",
    named(now, (key) => !old.has(key)),
  );
  say(
    "takenAway",
    named(old, (key) => !now.has(key)),
  );
  say("edited", [
    ...named(now, (key) => old.has(key) && !key.startsWith("creature")),
    ...(Object.keys(set).length > 0 ? [phrase(scene.board, "theMap")] : []),
  ]);
}

import * as z from "zod/mini";
import { checked } from "../../rules/faults.ts";
import type { Scene } from "../../scene/scene.ts";
import type { CreatureData, LightData, PieceData, SceneData } from "../../scene/schema.ts";
import { idsSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { changeEncounter, changeState, type Draft } from "../draft.ts";
import { editScene, identified, type SceneEdit } from "../edit.ts";
import { tellEdit } from "../edit-log.ts";
import { setScene, updateKnowledge } from "../knowledge.ts";
import { inOneOnly } from "../scene-changes.ts";
import { forgetGone } from "../table.ts";
import { NOTHING_SPENT } from "../turns.ts";

/** The scene checks these entries as it takes them in. */
const entries = z.strictObject({
  terrain: z.optional(z.readonly(z.array(z.custom<PieceData>()))),
  lights: z.optional(z.readonly(z.array(z.custom<LightData>()))),
  creatures: z.optional(z.readonly(z.array(z.custom<CreatureData>()))),
});
const field = <Name extends keyof SceneData>(_: Name) => z.optional(z.custom<SceneData[Name] | null>());

const schema = tableSchema("edit", {
  add: z.optional(entries),
  replace: z.optional(entries),
  remove: z.optional(z.strictObject({ terrain: idsSchema, lights: idsSchema, creatures: idsSchema })),
  /** `null` takes a field out. */
  set: z.optional(
    z.strictObject({
      name: field("name"),
      description: field("description"),
      system: field("system"),
      unit: field("unit"),
      size: field("size"),
      grid: field("grid"),
      levels: field("levels"),
      picture: field("picture"),
      pictureRect: field("pictureRect"),
      rules: field("rules"),
    }),
  ),
  /** Every side forgets the ground and its clues: for an edit that moves the whole map. */
  forget: z.optional(z.boolean()),
});

function forgetPlaces(draft: Draft): void {
  for (const { id } of draft.scene.creatures) changeState(draft, id, { clues: {}, takeBack: undefined });
  draft.game = { ...draft.game, memories: {} };
  updateKnowledge(draft);
}

/** Paces, budgets and the results of hiding mean something else under another system. */
function forgetRules(draft: Draft): void {
  for (const { id } of draft.scene.creatures)
    changeState(draft, id, { hiding: undefined, locates: undefined, noticed: undefined, takeBack: undefined });
  const finished = Object.entries(draft.game.encounter?.spent ?? {}).filter(([, { done }]) => done);
  const spent = Object.fromEntries(finished.map(([id]) => [id, { ...NOTHING_SPENT, done: true }]));
  changeEncounter(draft, { spent, openings: [] });
}

function perform(draft: Draft, action: z.infer<typeof schema>): void {
  const before = draft.scene;
  const ids = { lastId: draft.game.lastId };
  const scene = editScene(before, action, ids);
  draft.game = { ...draft.game, ...ids };
  if ((before.data.system ?? "d20") !== (scene.data.system ?? "d20")) forgetRules(draft);
  if (action.set?.levels !== undefined) changeEncounter(draft, { openings: [] });
  setScene(draft, scene);
  forgetGone(draft, before);
  if (action.forget) forgetPlaces(draft);
  const changed = before.board === scene.board ? inOneOnly(before.creatures, scene.creatures) : [];
  for (const { id } of changed) if (scene.creatureById.has(id)) changeState(draft, id, { takeBack: undefined });
  if (!draft.game.encounter) draft.sighted.clear();
  tellEdit(draft, before, action);
}

export const editAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

const sceneEditSchema = z.pick(schema, { add: true, replace: true, remove: true, set: true });

/** Makes the changes of an `edit` action to a scene that is in no game. Pieces and lights without an id are given one. */
export function applyEdit(scene: Scene, edit: SceneEdit): Scene {
  const ids = { lastId: 0 };
  return editScene(identified(scene, ids), checked(sceneEditSchema, edit), ids);
}

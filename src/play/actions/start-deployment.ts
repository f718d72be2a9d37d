import * as z from "zod/mini";
import { creatureNamed } from "../../referee/stance.ts";
import { encounterFields, idSchema, idsSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { changeState, type Draft } from "../draft.ts";
import { bystandersOf } from "../encounter.ts";
import { forbid } from "../refusal.ts";
import { announce, checkSides } from "../table.ts";

const schema = tableSchema("start-deployment", {
  ...encounterFields,
  sides: z.optional(z.array(idSchema).check(z.minLength(1))),
  waitFor: idsSchema,
});

function perform(draft: Draft, action: z.infer<typeof schema>): void {
  const { scene } = draft;
  if (draft.game.encounter) forbid(scene.board, "encounterRuns");
  const deployment = {
    sides: checkSides(scene, action.sides),
    ready: [],
    waitFor: action.waitFor?.map((id, i) => creatureNamed(scene, id, ["waitFor", i]).id),
    turns: action.turns ?? "side",
    bystanders: bystandersOf(scene, action.creatures),
  };
  draft.game = { ...draft.game, deployment };
  for (const { id } of scene.creatures) changeState(draft, id, { perceives: [], clues: {}, takeBack: undefined });
  announce(draft, "deployment");
}

export const startDeploymentAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

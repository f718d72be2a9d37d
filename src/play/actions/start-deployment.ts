import * as z from "zod/mini";
import { creatureNamed } from "../../referee/stance.ts";
import { encounterFields, idSchema, idsSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { bystandersOf } from "../encounter.ts";
import { changeMind, type Play } from "../play.ts";
import { forbid } from "../refusal.ts";
import { announce, checkSides } from "../table.ts";

const schema = tableSchema("start-deployment", {
  ...encounterFields,
  sides: z.optional(z.array(idSchema).check(z.minLength(1))),
  waitFor: idsSchema,
});

function perform(play: Play, action: z.infer<typeof schema>): void {
  const { scene } = play;
  if (play.game.encounter) forbid(scene.board, "encounterRuns");
  const deployment = {
    sides: checkSides(scene, action.sides),
    ready: [],
    waitFor: action.waitFor?.map((id, i) => creatureNamed(scene, id, ["waitFor", i]).id),
    turns: action.turns ?? "side",
    bystanders: bystandersOf(scene, action.creatures),
  };
  play.game = { ...play.game, deployment };
  for (const { id } of scene.creatures) changeMind(play, id, { perceives: [], clues: {}, takeBack: undefined });
  announce(play, "deployment");
}

export const startDeploymentAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

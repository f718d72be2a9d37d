import * as z from "zod/mini";
import { creatureNamed } from "../../referee/stance.ts";
import { idSchema, rollsSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { changeEncounter, changeState, type Draft } from "../draft.ts";
import { namesIn } from "../encounter.ts";
import { askForInitiative } from "../initiative.ts";
import { tellWitnesses } from "../reports.ts";
import { isFighting, running } from "../turns.ts";

const schema = tableSchema("join", {
  creatures: z.array(idSchema).check(z.minLength(1)),
  joined: z.optional(z.boolean()),
  rolls: rollsSchema,
});

/** `keepOrder` then gives the newcomers their places. */
function perform(draft: Draft, { creatures, joined = true }: z.infer<typeof schema>): void {
  const { bystanders = [], order } = running(draft);
  const changing = [...new Set(creatures.map((id, i) => creatureNamed(draft.scene, id, ["creatures", i])))].filter(
    ({ id }) => isFighting(draft.game, id) !== joined,
  );
  const ids = changing.map(({ id }) => id);
  changeEncounter(draft, {
    bystanders: joined ? bystanders.filter((id) => !ids.includes(id)) : [...bystanders, ...ids],
  });
  askForInitiative(
    draft,
    namesIn(draft).filter((name) => !order.some(({ of }) => of === name)),
  );
  for (const creature of changing) {
    changeState(draft, creature.id, { takeBack: undefined });
    tellWitnesses(draft, "encounter", creature, joined ? "joins" : "leaves");
  }
}

export const joinAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

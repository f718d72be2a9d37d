import * as z from "zod/mini";
import { creatureNamed } from "../../referee/stance.ts";
import { idSchema, rollsSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { askForInitiative, namesIn, running } from "../encounter.ts";
import { changeEncounter, changeMind, type Play } from "../play.ts";
import { tellWitnesses } from "../reports.ts";
import { isFighting } from "../turns.ts";

const schema = tableSchema("join", {
  creatures: z.array(idSchema).check(z.minLength(1)),
  joined: z.optional(z.boolean()),
  rolls: rollsSchema,
});

/** `keepOrder` then gives the newcomers their places. */
function perform(play: Play, { creatures, joined = true }: z.infer<typeof schema>): void {
  const { bystanders = [], order } = running(play);
  const changing = [...new Set(creatures.map((id, i) => creatureNamed(play.scene, id, ["creatures", i])))].filter(
    ({ id }) => isFighting(play.game, id) !== joined,
  );
  const ids = changing.map(({ id }) => id);
  changeEncounter(play, {
    bystanders: joined ? bystanders.filter((id) => !ids.includes(id)) : [...bystanders, ...ids],
  });
  askForInitiative(
    play,
    namesIn(play).filter((name) => !order.some(({ of }) => of === name)),
  );
  for (const creature of changing) {
    changeMind(play, creature.id, { takeBack: undefined });
    tellWitnesses(play, "encounter", creature, joined ? "joins" : "leaves");
  }
}

export const joinAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

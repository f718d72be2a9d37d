import { type TableAction, tableSchema } from "../action-definition.ts";
import { endEncounter } from "../encounter.ts";

const schema = tableSchema("end-encounter", {});

export const endEncounterAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform: endEncounter,
};

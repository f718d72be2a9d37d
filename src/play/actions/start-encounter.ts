import * as z from "zod/mini";
import { encounterFields, idSchema, rollsSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { startEncounter } from "../encounter.ts";

const schema = tableSchema("start-encounter", {
  ...encounterFields,
  order: z.optional(z.array(idSchema)),
  rolls: rollsSchema,
});

export const startEncounterAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform: startEncounter,
};

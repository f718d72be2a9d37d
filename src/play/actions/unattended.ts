import * as z from "zod/mini";
import { type TableAction, tableSchema } from "../action-definition.ts";

const schema = tableSchema("unattended", { unattended: z.boolean() });

export const unattendedAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform(draft, { unattended }) {
    draft.game = { ...draft.game, unattended };
  },
};

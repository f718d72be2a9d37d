import * as z from "zod/mini";
import { type TableAction, tableSchema } from "../action-definition.ts";
import { announce } from "../table.ts";

const schema = tableSchema("rulings-only", { on: z.boolean() });

export const rulingsOnlyAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform(draft, { on }) {
    if (on === (draft.game.rulingsOnly ?? false)) return;
    announce(draft, on ? "rulingsOnly" : "fullRules");
    draft.game = { ...draft.game, rulingsOnly: on };
  },
};

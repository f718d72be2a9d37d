import * as z from "zod/mini";
import { type TableAction, tableSchema } from "../action-definition.ts";
import { announce } from "../table.ts";

const schema = tableSchema("pause", { paused: z.boolean() });

export const pauseAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform(draft, { paused }) {
    if (paused !== draft.game.paused) announce(draft, paused ? "paused" : "resumed");
    draft.game = { ...draft.game, paused };
  },
};

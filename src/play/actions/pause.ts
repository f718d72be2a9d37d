import * as z from "zod/mini";
import { type TableAction, tableSchema } from "../action-definition.ts";
import { announce } from "../table.ts";

const schema = tableSchema("pause", { paused: z.boolean() });

export const pauseAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform(play, { paused }) {
    if (paused !== play.game.paused) announce(play, paused ? "paused" : "resumed");
    play.game = { ...play.game, paused };
  },
};

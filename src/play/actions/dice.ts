import * as z from "zod/mini";
import { type TableAction, tableSchema } from "../action-definition.ts";
import { announce } from "../table.ts";

const schema = tableSchema("dice", { typed: z.boolean() });

export const diceAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform(play, { typed }) {
    if (typed === play.game.dice.typed) return;
    announce(play, typed ? "typedDice" : "seededDice");
    play.game = { ...play.game, dice: { ...play.game.dice, typed } };
  },
};

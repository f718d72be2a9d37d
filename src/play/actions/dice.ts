import * as z from "zod/mini";
import { type TableAction, tableSchema } from "../action-definition.ts";
import { announce } from "../table.ts";

const schema = tableSchema("dice", { typed: z.boolean() });

export const diceAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform(draft, { typed }) {
    if (typed === draft.game.dice.typed) return;
    announce(draft, typed ? "typedDice" : "seededDice");
    draft.game = { ...draft.game, dice: { ...draft.game.dice, typed } };
  },
};

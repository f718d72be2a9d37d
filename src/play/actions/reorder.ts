import * as z from "zod/mini";
import { idSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { checkOrder, running } from "../encounter.ts";
import { changeEncounter, type Play, tell } from "../play.ts";
import { nameOfTurn } from "../turns.ts";
import { phrase } from "../words.ts";

const schema = tableSchema("reorder", { order: z.array(idSchema) });

/** Those named go first, and the rest keep their order. The turn stays with whoever has it. */
function perform(play: Play, action: z.infer<typeof schema>): void {
  const { turns, order: old, current } = running(play);
  const first = checkOrder(play, action.order);
  const order = [
    ...first.flatMap((name) => old.filter(({ of }) => of === name)),
    ...old.filter(({ of }) => !first.includes(of)),
  ];
  changeEncounter(play, { order, current: order.indexOf(old[current]) });
  const names = order.map(({ of }) => nameOfTurn(play.scene, turns, of)).join(", ");
  tell(play, { kind: "edit", text: phrase(play.scene.board, "reordered", { order: names }) });
}

export const reorderAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

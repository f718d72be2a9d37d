import * as z from "zod/mini";
import { idSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { changeEncounter, type Draft, tell } from "../draft.ts";
import { checkOrder } from "../encounter.ts";
import { phrase } from "../phrases.ts";
import { nameOfTurn, running } from "../turns.ts";

const schema = tableSchema("reorder", { order: z.array(idSchema) });

/** Those named go first, and the rest keep their order. The turn stays with whoever has it. */
function perform(draft: Draft, action: z.infer<typeof schema>): void {
  const { turns, order: old, current } = running(draft);
  const first = checkOrder(draft, action.order);
  const order = [
    ...first.flatMap((name) => old.filter(({ of }) => of === name)),
    ...old.filter(({ of }) => !first.includes(of)),
  ];
  changeEncounter(draft, { order, current: order.indexOf(old[current]) });
  const names = order.map(({ of }) => nameOfTurn(draft.scene, turns, of)).join(", ");
  tell(draft, { kind: "edit", text: phrase(draft.scene.board, "reordered", { order: names }) });
}

export const reorderAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

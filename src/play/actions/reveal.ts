import * as z from "zod/mini";
import { type Box, boxHolds } from "../../geometry/point.ts";
import { centreAt, inSquares } from "../../scene/board.ts";
import { idSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { changeState, type Draft, tell } from "../draft.ts";
import type { Clue } from "../game.ts";
import { updateKnowledge } from "../knowledge.ts";
import { forgetBox, revealBox } from "../memory/explore.ts";
import { phrase } from "../phrases.ts";
import { creatureStateOf } from "../seats.ts";
import { checkSides } from "../table.ts";

const schema = tableSchema("reveal", {
  /** Each is `[x, y, width, height]`, and takes in the squares whose centres it holds. By default, the whole map. */
  rects: z.optional(
    z.array(z.tuple([z.number(), z.number(), z.number().check(z.positive()), z.number().check(z.positive())])),
  ),
  /** By default, all. */
  sides: z.optional(z.array(idSchema)),
  /** `false` makes them forget the ground. */
  revealed: z.optional(z.boolean()),
});

/** Hidden hazards stay hidden. What a side perceives at this moment cannot be covered up. */
function forgetClues(draft: Draft, sides: readonly string[], boxes: readonly Box[]): void {
  const isKept = ([, clue]: [string, Clue]): boolean => {
    const place = clue.kind === "last-seen" ? clue.creature.at : clue.kind === "pinpoint" ? clue.at : clue.from;
    return !boxes.some((box) => boxHolds(box, ...centreAt(draft.scene.board, place, 0, [])));
  };
  for (const { id } of draft.scene.creatures.filter(({ side }) => sides.includes(side)))
    changeState(draft, id, {
      clues: Object.fromEntries(Object.entries(creatureStateOf(draft.game, id).clues).filter(isKept)),
    });
}

function perform(draft: Draft, { rects, sides: named, revealed = true }: z.infer<typeof schema>): void {
  const { board } = draft.scene;
  const boxes = rects?.map(([x, y, width, height]) => {
    const [[left, top], [right, bottom]] = [inSquares(board, [x, y]), inSquares(board, [x + width, y + height])];
    return { left, top, right, bottom };
  }) ?? [board.bounds];
  const sides = checkSides(draft.scene, named);
  for (const side of sides) for (const box of boxes) (revealed ? revealBox : forgetBox)(draft, side, box);
  if (!revealed) {
    forgetClues(draft, sides, boxes);
    updateKnowledge(draft);
  }
  tell(draft, { kind: "edit", text: phrase(board, revealed ? "revealed" : "covered") });
}

export const revealAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

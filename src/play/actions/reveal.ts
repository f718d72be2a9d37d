import * as z from "zod/mini";
import { type Box, boxHolds } from "../../geometry/point.ts";
import { centreAt, inSquares } from "../../scene/board.ts";
import { idSchema, type TableAction, tableSchema } from "../action-definition.ts";
import type { Clue } from "../game.ts";
import { forgetBox, revealBox } from "../memory/explore.ts";
import { notice } from "../notice.ts";
import { changeMind, type Play, tell } from "../play.ts";
import { mindOf } from "../seats.ts";
import { checkSides } from "../table.ts";
import { phrase } from "../words.ts";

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
function forgetClues(play: Play, sides: readonly string[], boxes: readonly Box[]): void {
  const isKept = ([, clue]: [string, Clue]): boolean => {
    const place = clue.kind === "last-seen" ? clue.creature.at : clue.kind === "pinpoint" ? clue.at : clue.from;
    return !boxes.some((box) => boxHolds(box, ...centreAt(play.scene.board, place, 0, [])));
  };
  for (const { id } of play.scene.creatures.filter(({ side }) => sides.includes(side)))
    changeMind(play, id, { clues: Object.fromEntries(Object.entries(mindOf(play.game, id).clues).filter(isKept)) });
}

function perform(play: Play, { rects, sides: named, revealed = true }: z.infer<typeof schema>): void {
  const { board } = play.scene;
  const boxes = rects?.map(([x, y, width, height]) => {
    const [[left, top], [right, bottom]] = [inSquares(board, [x, y]), inSquares(board, [x + width, y + height])];
    return { left, top, right, bottom };
  }) ?? [board.bounds];
  const sides = checkSides(play.scene, named);
  for (const side of sides) for (const box of boxes) (revealed ? revealBox : forgetBox)(play, side, box);
  if (!revealed) {
    forgetClues(play, sides, boxes);
    notice(play);
  }
  tell(play, { kind: "edit", text: phrase(board, revealed ? "revealed" : "covered") });
}

export const revealAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",

  perform,
};

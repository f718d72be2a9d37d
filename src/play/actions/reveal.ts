import * as z from "zod/mini";
import { areaHolds, areaOf, polygon } from "../../geometry/area.ts";
import { cornersOf, type Ring } from "../../geometry/point.ts";
import { inSquares } from "../../scene/board.ts";
import { type Level, levelNamed } from "../../scene/levels.ts";
import { pointSchema } from "../../scene/schema.ts";
import { idSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { changeState, type Draft, tell } from "../draft.ts";
import type { Clue } from "../game.ts";
import { updateKnowledge } from "../knowledge.ts";
import { forgetGround, revealGround } from "../memory/explore.ts";
import { phrase } from "../phrases.ts";
import { positionOfMark } from "../positions.ts";
import { creatureStateOf } from "../seats.ts";
import { checkSides } from "../table.ts";

const MOST_CORNERS = 100_000;

const schema = tableSchema("reveal", {
  /** Each is `[x, y, width, height]`. With neither these nor `polygons`, it is the whole map. */
  rects: z.optional(
    z.array(z.tuple([z.number(), z.number(), z.number().check(z.positive()), z.number().check(z.positive())])),
  ),
  polygons: z.optional(z.array(z.array(pointSchema).check(z.minLength(3), z.maxLength(MOST_CORNERS)))),
  /** By default, the first. */
  level: z.optional(idSchema),
  /** By default, all. */
  sides: z.optional(z.array(idSchema)),
  /** `false` makes them forget the ground. */
  revealed: z.optional(z.boolean()),
});

/** Hidden hazards stay hidden. What a side perceives at this moment cannot be covered up. */
function forgetClues(draft: Draft, sides: readonly string[], rings: readonly Ring[], level: Level): void {
  const area = areaOf(rings.map((ring) => polygon([ring])));
  const isKept = ([, clue]: [string, Clue]): boolean => {
    const mark = positionOfMark(draft.scene.board, clue);
    return mark.level !== level || !areaHolds(area, ...mark.at);
  };
  for (const { id } of draft.scene.creatures.filter(({ side }) => sides.includes(side)))
    changeState(draft, id, {
      clues: Object.fromEntries(Object.entries(creatureStateOf(draft.game, id).clues).filter(isKept)),
    });
}

function perform(draft: Draft, action: z.infer<typeof schema>): void {
  const { rects, polygons, sides: named, revealed = true } = action;
  const { board } = draft.scene;
  const level = levelNamed(board, action.level, ["level"]);
  const boxes = rects?.map(([left, top, width, height]) =>
    cornersOf({ left, top, right: left + width, bottom: top + height }),
  );
  const given = [...(boxes ?? []), ...(polygons ?? [])].map((ring) => ring.map((corner) => inSquares(board, corner)));
  const rings = rects || polygons ? given : [cornersOf(board.bounds)];
  const sides = checkSides(draft.scene, named);
  for (const side of sides)
    for (const ring of rings) (revealed ? revealGround : forgetGround)(draft, side, ring, level);
  if (!revealed) {
    forgetClues(draft, sides, rings, level);
    updateKnowledge(draft);
  }
  tell(draft, { kind: "edit", text: phrase(board, revealed ? "revealed" : "covered") });
}

export const revealAction: TableAction<typeof schema> = {
  schema,
  by: "game-master",
  perform,
};

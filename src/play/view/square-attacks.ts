import { positionOf } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { judgeOnSquare } from "../combat/aim.ts";
import { weaponsOf } from "../combat/weapons.ts";
import { pinpoints, placeFor, squareOf } from "../places.ts";
import { heightOn } from "../positions.ts";
import { type Attack, actionFor, withStamina } from "./ruling.ts";
import type { View } from "./view.ts";

/** The attacks on an ordinary creature in a square, marked or guessed. `scene` is as the actor knows it. */
export function attacksOnSquare(view: View, scene: Scene, attacker: Creature, at: Place): Attack[] {
  const { board } = scene;
  const block = squareOf(board, positionOf(board, at, 0, [], { level: heightOn(board, attacker).level, altitude: 0 }));
  const square = placeFor(scene, { ...block, at: board.space.cells.centreOf(block) });
  const { offers = [], attacks = 0, hiding = false } = view.controls.find(({ id }) => id === attacker.id) ?? {};
  const isMarked = view.marks.some((mark) => mark.by === attacker.id && pinpoints(board, mark, block));
  return weaponsOf(board, attacker, view.rulingsOnly).map((weapon) => {
    const judged = judgeOnSquare(scene, attacker, weapon, block, { nth: attacks + 1, isHiding: hiding });
    const answer = withStamina(board, attacker, weapon, judged);
    const action = actionFor(attacker, weapon, { square });
    const offered = action.do === "attack" ? "attack-square" : action.do;
    const isOpen = answer.possible && offers.some(({ name, unavailable }) => name === offered && !unavailable);
    const chance = answer.possible ? answer.hitChance : 0;
    return { ...answer, weapon: weapon.name, aim: isMarked ? "pinpoint" : "guess", chance, ...(isOpen && { action }) };
  });
}

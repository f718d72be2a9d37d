import { EPSILON } from "../geometry/point.ts";
import { passageThrough } from "../referee/movement/modes/passing.ts";
import { profileUnderModes } from "../referee/movement/modes/profile.ts";
import { eyeOfSqueezer } from "../referee/movement/modes/squeeze.ts";
import { turnsUnderModes } from "../referee/movement/modes/turns.ts";
import { modesOf, registerMovement } from "../referee/movement/procedures.ts";
import { PER_SQUARE } from "../scene/units.ts";

registerMovement({
  budget(rules, { speed, swimSpeed }, pace) {
    const { length, only } = modesOf(rules).paces[pace] ?? {};
    if (length !== undefined) return speed >= 2 * length - EPSILON ? length : 0;
    return (only === "water" ? swimSpeed : speed) * rules.movement.paces[pace];
  },
  // Rounded down to a whole foot.
  standing: (rules, cost, pace) =>
    pace !== undefined && modesOf(rules).paces[pace]?.lying
      ? 0
      : Math.floor(cost * PER_SQUARE.ft + EPSILON) / PER_SQUARE.ft,
  passes: ({ scene, body, pace }, other) =>
    other.id === body.id || passageThrough(scene.board.rules, body, pace, other) < Infinity,
  profile: profileUnderModes,
  turns: turnsUnderModes,
  eye: eyeOfSqueezer,
});

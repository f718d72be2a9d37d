import { boxHolds } from "../../geometry/point.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import { route } from "../../referee/movement/route.ts";
import { lastPositionOf } from "../../referee/movement/walk.ts";
import { type Stance, stand } from "../../referee/stance.ts";
import { inUnits, placeOf } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { liftOf } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { type MovePlan, type PathOrGoal, type Planning, planMove } from "../movement/plan.ts";
import { heightOn } from "../positions.ts";
import { forbid } from "../refusal.ts";
import { effortFor } from "./aim.ts";

/** In the scene's unit: costs that differ by less are equal. */
const TIE = 1e-4;

const standing = (scene: Scene, creature: Creature): Stance =>
  stand(scene, creature, creature.at, heightOn(scene.board, creature));

/** The place beside a target, at its height or the charger's, that is cheapest to charge to and strike from. */
function approachTo({ scene, creature: charger }: Planning, weapon: Weapon, target: Creature): Place {
  const { board } = scene;
  const [own, aim] = [heightOn(board, charger), standing(scene, target)];
  const heights =
    liftOf(own) === liftOf(aim) ? [own] : [own, { level: aim.level, altitude: Math.max(0, aim.altitude) }];
  let best: { to: Place; cost: number } | undefined;
  for (const height of heights)
    for (const at of board.space.placesBeside(charger, target)) {
      if (!boxHolds(board.bounds, ...at)) continue;
      if (!judgeAttack(scene, { attacker: stand(scene, charger, at, height), target: aim, weapon }).possible) continue;
      const to = height.altitude < 0 ? inUnits(board, at) : placeOf(board, { ...height, at });
      const found = route(scene, { who: charger.id, to, pace: "charge" });
      if (found.possible && found.cost < (best?.cost ?? Infinity) - TIE) best = { to, cost: found.cost };
    }
  return best?.to ?? forbid(board, "noApproach", { who: charger.name, target: target.name });
}

/** Every refusal of a charge that its turn allows comes from here. `target` is as the actor knows it. */
export function planCharge(
  planning: Planning,
  weapon: Weapon,
  target: Creature,
  way: PathOrGoal = {},
): { plan: MovePlan; effort: number } {
  const { scene, creature } = planning;
  const plan = planMove(planning, (way.path ?? way.to) ? way : { to: approachTo(planning, weapon, target) }, "charge");
  const end = lastPositionOf(plan.walked);
  const [attacker, aim] = [stand(scene, creature, end.at, end), standing(scene, target)];
  return { plan, effort: effortFor(planning, creature, weapon, judgeAttack(scene, { attacker, target: aim, weapon })) };
}

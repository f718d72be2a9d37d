import { boxHolds } from "../../geometry/point.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import { route } from "../../referee/movement/route.ts";
import { endOf } from "../../referee/movement/walk.ts";
import { stand } from "../../referee/stance.ts";
import { inUnits } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { type MovePlan, type PathOrGoal, type Planning, planMove } from "../movement/plan.ts";
import { forbid } from "../refusal.ts";
import { effortFor } from "./aim.ts";

/** In the scene's unit: costs that differ by less are equal. */
const TIE = 1e-4;

/** The place beside a target that is cheapest to charge to and strike from, as far as the charger's side knows. */
function approachTo({ scene, creature: charger }: Planning, weapon: Weapon, target: Creature): [number, number] {
  const { board } = scene;
  const aim = stand(scene, target, target.at);
  let best: { to: [number, number]; cost: number } | undefined;
  for (const at of board.space.placesBeside(charger, target)) {
    if (!boxHolds(board.bounds, ...at)) continue;
    if (!judgeAttack(scene, { attacker: stand(scene, charger, at), target: aim, weapon }).possible) continue;
    const to = inUnits(board, at);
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
  const [attacker, aim] = [stand(scene, creature, endOf(plan.walked)), stand(scene, target, target.at)];
  return { plan, effort: effortFor(planning, creature, weapon, judgeAttack(scene, { attacker, target: aim, weapon })) };
}

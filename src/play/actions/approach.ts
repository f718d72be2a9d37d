import { boxHolds, distanceBetween, type Point } from "../../geometry/point.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import { route } from "../../referee/movement/route.ts";
import { endOf } from "../../referee/movement/walk.ts";
import { stand } from "../../referee/stance.ts";
import { type Board, inUnits } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { blockAt, centreOf } from "../../scene/grid.ts";
import { forbid } from "../refusal.ts";
import { effortFor } from "./aim.ts";
import { type Plan, type Planning, planMove, type Way } from "./plan.ts";

/** Gridless, how many places round the target's base are tried. */
const BEARINGS = 16;
/** In squares: the gap left between two bases, so that rounding never makes them overlap. */
const CLEARANCE = 1e-4;

/** The places beside a target: on a grid its neighbours, gridless base to base, starting with the nearest. */
function placesBeside(board: Board, charger: Creature, target: Creature): Point[] {
  const { grid } = board;
  if (!grid) {
    const apart = (charger.size + target.size) / 2 + CLEARANCE;
    const first = Math.atan2(charger.at[1] - target.at[1], charger.at[0] - target.at[0]);
    return Array.from({ length: BEARINGS }, (_, i): Point => {
      const angle = first + (2 * Math.PI * i) / BEARINGS;
      return [target.at[0] + apart * Math.cos(angle), target.at[1] + apart * Math.sin(angle)];
    });
  }
  const { span } = blockAt(grid, charger.at, charger.size);
  const block = blockAt(grid, target.at, target.size);
  const across = block.span + span + 1;
  return Array.from({ length: across * across }, (_, i) => ({
    column: block.column - span + (i % across),
    row: block.row - span + Math.floor(i / across),
    span,
  }))
    .filter(({ column, row }) => Math.min(column, row) >= 0 && column + span <= grid.columns && row + span <= grid.rows)
    .map((beside) => centreOf(grid, beside))
    .sort((a, b) => distanceBetween(a, charger.at) - distanceBetween(b, charger.at));
}

/** The place beside a target that is cheapest to charge to and strike from, as far as the charger's side knows. */
function approachTo({ scene, creature: charger }: Planning, weapon: Weapon, target: Creature): [number, number] {
  const { board, terrain } = scene;
  const aim = stand(terrain, target, target.at);
  let best: { to: [number, number]; cost: number } | undefined;
  for (const at of placesBeside(board, charger, target)) {
    if (!boxHolds(board.bounds, ...at)) continue;
    if (!judgeAttack(scene, { attacker: stand(terrain, charger, at), target: aim, weapon }).possible) continue;
    const to = inUnits(board, at);
    const found = route(scene, { who: charger.id, to, pace: "charge" });
    if (found.possible && found.cost < (best?.cost ?? Infinity) - CLEARANCE) best = { to, cost: found.cost };
  }
  return best?.to ?? forbid(board, "noApproach", { who: charger.name, target: target.name });
}

/** Every refusal of a charge that its turn allows comes from here. `target` is as the actor knows it. */
export function planCharge(
  planning: Planning,
  weapon: Weapon,
  target: Creature,
  way: Way = {},
): { plan: Plan; effort: number } {
  const { scene, creature } = planning;
  const plan = planMove(planning, (way.path ?? way.to) ? way : { to: approachTo(planning, weapon, target) }, "charge");
  const [attacker, aim] = [stand(scene.terrain, creature, endOf(plan.walked)), stand(scene.terrain, target, target.at)];
  return { plan, effort: effortFor(planning, creature, weapon, judgeAttack(scene, { attacker, target: aim, weapon })) };
}

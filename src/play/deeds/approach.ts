import { boxHolds, distanceBetween, type Point } from "../../geometry/point.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import { route } from "../../referee/movement/route.ts";
import { stand } from "../../referee/stance.ts";
import { inUnits } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { blockAt, centreOf } from "../../scene/grid.ts";
import { knownScene } from "../known.ts";
import type { Play } from "../play.ts";
import { assumedOf } from "../view/likeness.ts";
import { forbid } from "../words.ts";

/** Gridless, how many places round the target's base are tried. */
const BEARINGS = 16;
/** In squares: the gap left between two bases, so that rounding never makes them overlap. */
const CLEARANCE = 1e-4;

/** The places beside a target: on a grid its neighbours, gridless base to base, starting with the nearest. */
function placesBeside({ scene: { board } }: Play, charger: Creature, target: Creature): Point[] {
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
export function approachTo(play: Play, charger: Creature, weapon: Weapon, target: Creature): [number, number] {
  const scene = knownScene(play.game, play.actor, charger);
  const { board, terrain } = scene;
  const aim = stand(terrain, assumedOf(play.scene, target), target.at);
  let best: { to: [number, number]; cost: number } | undefined;
  for (const at of placesBeside(play, charger, target)) {
    if (!boxHolds(board.bounds, ...at)) continue;
    if (!judgeAttack(scene, { attacker: stand(terrain, charger, at), target: aim, weapon }).possible) continue;
    const to = inUnits(board, at);
    const found = route(scene, { who: charger.id, to, pace: "charge" });
    if (found.possible && found.cost < (best?.cost ?? Infinity) - CLEARANCE) best = { to, cost: found.cost };
  }
  return best?.to ?? forbid(board, "noApproach", { who: charger.name, target: target.name });
}

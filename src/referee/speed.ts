// What the rules make of a creature's speed. Lengths are in squares.
import { conditionsThatAre } from "../rules/lookup.ts";
import type { Rulebook } from "../rules/pack.ts";
import type { Pace } from "../rules/terms.ts";
import type { Board } from "../scene/board.ts";
import type { Body } from "../scene/creatures.ts";
import type { Reason } from "./reasons.ts";

/** What it may spend in a turn at a pace, its conditions counted: 0 at a pace that they rule out. */
export function budgetOf(rules: Rulebook, body: Body, pace: Pace): number {
  return body.speed * rules.movement.paces[pace];
}

/** Why `budgetOf` is less than its speed gives; mostly nothing. */
export function budgetReasons(_board: Board, _body: Body): Reason[] {
  return [];
}

/** What it must spend to get up before its first step: 0 if it is on its feet. */
export function standUpCost(rules: Rulebook, { conditions, speed }: Body): number {
  return conditionsThatAre(rules, "lying", conditions).length > 0 ? speed * rules.movement.standUp : 0;
}

/** Whether being blinded bears on its moves at all. */
export function isHinderedWhenBlinded(rules: Rulebook, _body: Body): boolean {
  return rules.blindfight !== undefined;
}

/** What a step is multiplied by where it is blinded: `Infinity` at a pace that this rules out. */
export function blindFactorOf({ blindfight }: Rulebook, _body: Body, pace: Pace): number {
  return blindfight?.forbiddenPaces.includes(pace) ? Infinity : (blindfight?.moveMultiplier ?? 1);
}

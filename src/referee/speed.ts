// What the rules make of a creature's speed. Lengths are in squares.
import { conditionsThatAre, usualPace } from "../rules/lookup.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { Rulebook } from "../rules/pack.ts";
import type { Pace } from "../rules/terms.ts";
import type { Board } from "../scene/board.ts";
import type { Body } from "../scene/creatures.ts";
import { describeLength } from "../scene/units.ts";
import { modifiersIn, modifiersOf, oncePerRule } from "./modifiers.ts";
import { proceduresFor } from "./movement/procedures.ts";
import { cite, type Reason } from "./reasons.ts";

type Hindrances = readonly Modifier<"move">[];

function hindrancesOf(rules: Rulebook, body: Body, pace: Pace, blinded: boolean): Hindrances {
  const held = conditionsThatAre(rules, "cannotMove", body.conditions).map(
    (name): Modifier<"move"> => ({
      on: "move",
      multiply: Infinity,
      rule: "conditions",
      text: `{who} is ${name}, and cannot move.`,
    }),
  );
  return [
    ...held,
    ...modifiersIn(rules, { who: { body, depth: 0, ground: 0 }, pace, isBlinded: () => blinded }, "move"),
  ];
}

function multiplierOf(rules: Rulebook, hindrances: Hindrances): number {
  const factors = hindrances.map((source) => ({ source, value: source.multiply ?? 1 }));
  return oncePerRule(rules, factors).reduce((product, { value }) => product * value, 1);
}

function factorAt(rules: Rulebook, body: Body, pace: Pace, blinded: boolean): number {
  const hindrances = hindrancesOf(rules, body, pace, blinded);
  return hindrances.some(({ forbidPaces }) => forbidPaces?.includes(pace)) ? Infinity : multiplierOf(rules, hindrances);
}

/** Whether it can fly at a pace: at any that does not keep it to the ground or the water. */
export function fliesAt(rules: Rulebook, body: Body, pace: Pace): boolean {
  const { lying, only } = rules.movement.modes?.paces[pace] ?? {};
  return body.flySpeed > 0 && !lying && !only;
}

/** What a pace gives it to spend, whatever its conditions. A flier goes by the greater of its two speeds. */
export function fullBudgetOf(rules: Rulebook, body: Body, pace: Pace): number {
  const faster = body.flySpeed > body.speed && fliesAt(rules, body, pace) ? { ...body, speed: body.flySpeed } : body;
  return proceduresFor(rules)?.budget(rules, faster, pace) ?? faster.speed * rules.movement.paces[pace];
}

/** What it may spend in a turn at a pace, its conditions counted: 0 at a pace that they rule out. */
export function budgetOf(rules: Rulebook, body: Body, pace: Pace): number {
  return fullBudgetOf(rules, body, pace) / factorAt(rules, body, pace, false);
}

/** Its speed once the modifiers on its moves are counted, and what each of them says. */
export function speedOf(board: Board, body: Body, pace: Pace, blinded: boolean): { speed: number; reasons: Reason[] } {
  const hindrances = hindrancesOf(board.rules, body, pace, blinded);
  const speed = body.speed / multiplierOf(board.rules, hindrances);
  const who = body.name;
  const reasons = hindrances.map((modifier) =>
    cite(board, modifier, {
      who,
      observer: who,
      target: who,
      speed: describeLength(speed, board.unit),
      multiplier: modifier.multiply ?? 1,
      paces: modifier.forbidPaces?.join(" or ") ?? "",
    }),
  );
  return { speed, reasons };
}

/** Why `budgetOf` is less than its speed gives; mostly nothing. */
export function budgetReasons(board: Board, body: Body, pace = usualPace(board.rules)): Reason[] {
  return speedOf(board, body, pace, false).reasons;
}

/** What it must spend to get up before its first step: 0 if it is on its feet. */
export function standUpCost(rules: Rulebook, { conditions, speed }: Body, pace?: Pace): number {
  const cost = conditionsThatAre(rules, "lying", conditions).length > 0 ? speed * rules.movement.standUp : 0;
  return proceduresFor(rules)?.standing(rules, cost, pace) ?? cost;
}

/** Whether being blinded bears on its moves at all. */
export function isHinderedWhenBlinded(rules: Rulebook, body: Body): boolean {
  return modifiersOf(rules, body, "move").some(({ when }) => when?.blinded);
}

/** What a step is multiplied by where it is blinded: `Infinity` at a pace that this rules out. */
export function blindFactorOf(rules: Rulebook, body: Body, pace: Pace): number {
  const anywhere = factorAt(rules, body, pace, false);
  return anywhere === Infinity ? 1 : factorAt(rules, body, pace, true) / anywhere;
}

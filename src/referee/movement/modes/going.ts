// What the ground costs when several things slow a move at once.

import { type Area, areaOf } from "../../../geometry/area.ts";
import type { Effect, EffectData } from "../../../rules/effects.ts";
import type { Sentence } from "../../../rules/pack.ts";
import type { Pace } from "../../../rules/terms.ts";
import type { Board } from "../../../scene/board.ts";
import type { Zone } from "../../../scene/layers.ts";
import type { Piece } from "../../../scene/pieces.ts";
import { dearer } from "../footing.ts";
import { barringKind, madeUpKind } from "../made-up.ts";
import { modesOf } from "../procedures.ts";
import type { Going } from "../step.ts";
import { modeSentence } from "./sentences.ts";

type Cost = Zone<"costs">;

/** A cost that no piece of the scene gives. Its piece only lends it a name. */
export function costNamed(
  name: string,
  written: Extract<EffectData, { does: "costs" }>,
  area: Area = areaOf([]),
): Cost {
  const effect = { ...written, multiplier: typeof written.multiplier === "number" ? written.multiplier : 1 };
  const piece: Piece = { id: undefined, shape: { area }, data: { type: name }, kind: madeUpKind(name, effect) };
  return { piece, effect, area, box: area.box, bridgeable: false };
}

/** The same ground, shut to this mover for a reason. */
function shut(cost: Cost, sentence: Sentence): Going {
  const piece = { ...cost.piece, kind: barringKind(cost.piece.kind, sentence) };
  return { ...cost, piece, effect: { ...cost.effect, multiplier: Infinity } };
}

/** Marks the water for a pace that keeps to it. */
export const WATER: Effect<"costs"> = { does: "costs", multiplier: 1, rule: "", text: "" };

/** The dearest of the costs that do not stack, and then each rule that does, once. */
function partsOf(costs: readonly Cost[]): Cost[] {
  const byRule = new Map<string | undefined, Cost>();
  for (const cost of costs) {
    const rule = cost.effect.stacks ? cost.effect.rule : undefined;
    if (dearer(byRule.get(rule), cost) === cost) byRule.set(rule, cost);
  }
  return [...byRule.values()];
}

/** Rules on the ground under any set of costs, to which those that lie `everywhere` are added. */
export function goingUnder(
  board: Board,
  pace: Pace,
  everywhere: readonly Cost[],
): (costs: readonly Cost[]) => Going | undefined {
  const { perCell, paces } = modesOf(board.rules);
  const only = paces[pace]?.only;
  const dry = shut(costNamed("dry ground", WATER), modeSentence(board, "dryGround"));
  // Steps over like ground share one effect, which makes them one leg of a move.
  const sums = new Map<string, Effect<"costs">>();
  return (costs) => {
    if (only === "water" && !costs.some(({ effect }) => effect === WATER)) return dry;
    const parts = partsOf([...costs, ...everywhere]);
    const [first] = parts;
    if (!first) return undefined;
    if (only === "open") return shut(first, modeSentence(board, "slowGround"));
    const multiplier = parts.reduce((sum, { effect }) => sum + effect.multiplier - 1, 1);
    const name = parts.map(({ piece }) => piece.kind.name).join(" and ");
    const effect = sums.get(`${name} ${multiplier}`) ?? { ...first.effect, multiplier };
    sums.set(`${name} ${multiplier}`, effect);
    const piece = { ...first.piece, kind: { ...first.piece.kind, name } };
    return { ...first, piece, effect, parts, perStep: perCell ? (multiplier - 1) * board.space.spacing : 0 };
  };
}

// Whose turn it is, and what each creature has used of its own.

import { memoize } from "../memoize.ts";
import { conditionsThatAre } from "../rules/lookup.ts";
import type { Rulebook } from "../rules/pack.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import { changeEncounter, type Draft } from "./draft.ts";
import type { Amounts, Encounter, Game, TurnUsage } from "./game.ts";
import { withEntry, withoutGaps } from "./records.ts";
import { forbid } from "./refusal.ts";
import { isDown } from "./seats.ts";

export const NOTHING_SPENT: TurnUsage = { movement: 0, diagonals: 0, used: {} };

/** Whether an encounter runs, and the creature takes part in it. */
export function isFighting({ encounter }: Pick<Game, "encounter">, id: string): boolean {
  return encounter !== undefined && !encounter.bystanders?.includes(id);
}

export function fightersIn({ game, scene }: Pick<Draft, "game" | "scene">): Creature[] {
  return scene.creatures.filter(({ id }) => isFighting(game, id));
}

export const running = ({ game, scene }: Draft): Encounter => game.encounter ?? forbid(scene.board, "noEncounter");

export function membersOf(draft: Draft, of: string): Creature[] {
  const { turns } = running(draft);
  return fightersIn(draft).filter((creature) => turnOf(turns, creature) === of);
}

/** Whether its movement and actions are counted against a turn's. */
export const hasBudgets = (game: Game, id: string): boolean => isFighting(game, id) && !game.rulingsOnly;

const uncounted = memoize(
  ({ done, attacks }: TurnUsage): TurnUsage => ({ ...NOTHING_SPENT, ...withoutGaps({ done, attacks }) }),
);

export function spentBy({ encounter, rulingsOnly }: Game, id: string): TurnUsage {
  const spent = (encounter && entryOf(encounter.spent, id)) ?? NOTHING_SPENT;
  return rulingsOnly ? uncounted(spent) : spent;
}

export function spend(draft: Draft, id: string, changes: Partial<TurnUsage>): void {
  const { encounter } = draft.game;
  if (encounter && isFighting(draft.game, id))
    changeEncounter(draft, { spent: withEntry(encounter.spent, id, { ...spentBy(draft.game, id), ...changes }) });
}

/** What is left of each budget, its conditions counted. */
export function budgetsLeft(rules: Rulebook, { conditions }: Creature, { used }: TurnUsage): Amounts {
  const canAct = conditionsThatAre(rules, "cannotAct", conditions).length === 0;
  return Object.fromEntries(
    Object.entries(rules.turn).map(([budget, full]) => {
      const changes = conditions.map((name) => entryOf(entryOf(rules.turnWith ?? {}, name) ?? {}, budget) ?? 0);
      // Like changes do not add up.
      const held = full + Math.max(0, ...changes) + Math.min(0, ...changes);
      return [budget, canAct ? Math.max(0, held - (entryOf(used, budget) ?? 0)) : 0];
    }),
  );
}

/** The first budget that has less left than a cost takes. */
export function budgetLacking(left: Amounts, cost: Amounts = {}): string | undefined {
  return Object.keys(cost).find((budget) => (entryOf(left, budget) ?? 0) < cost[budget]);
}

/** How many times a cost can be paid. */
export const timesAffordable = (left: Amounts, cost: Amounts = {}): number =>
  Math.min(
    ...Object.keys(cost).map((budget) => (cost[budget] > 0 ? Math.floor(left[budget] / cost[budget]) : Infinity)),
  );

/** With `times` of -1, it gives the cost back. */
export function pay(draft: Draft, id: string, cost: Amounts, times = 1): void {
  for (const [budget, amount] of Object.entries(cost)) {
    const { used } = spentBy(draft.game, id);
    const total = (entryOf(used, budget) ?? 0) + times * amount;
    spend(draft, id, { used: withEntry(used, budget, total > 0 ? total : undefined) });
  }
}

/** What a creature's place in the order is called. */
export const turnOf = (turns: Encounter["turns"], { id, side }: Creature): string => (turns === "side" ? side : id);

export function nameOfTurn(scene: Scene, turns: Encounter["turns"], of: string): string {
  return turns === "side" ? of : (scene.creatureById.get(of)?.name ?? of);
}

/** Whoever is in no encounter may act at any time. */
export function isOnTurn(game: Game, creature: Creature): boolean {
  const { encounter } = game;
  if (isDown(creature)) return false;
  if (!encounter || !isFighting(game, creature.id)) return true;
  return (
    encounter.order[encounter.current]?.of === turnOf(encounter.turns, creature) && !spentBy(game, creature.id).done
  );
}

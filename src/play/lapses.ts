// The conditions that actions give, such as dodging, last until what the pack says.

import { memoize } from "../memoize.ts";
import { conditionsThatAre } from "../rules/lookup.ts";
import type { Rulebook } from "../rules/pack.ts";
import type { ConditionLapse } from "../rules/turn.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Draft } from "./draft.ts";
import { setConditions } from "./reports.ts";
import { isDown } from "./seats.ts";

const lapsesIn = memoize(({ actions }: Rulebook) =>
  Object.values(actions).flatMap(({ condition, until }) => (condition && until ? { condition, until } : [])),
);

export function endConditions(draft: Draft, creature: Creature, ...events: readonly ConditionLapse[]): void {
  const ended = lapsesIn(draft.scene.board.rules).filter(({ until }) => events.some((event) => until.includes(event)));
  if (ended.length > 0)
    setConditions(
      draft,
      creature,
      [],
      ended.map(({ condition }) => condition),
    );
}

const HELPLESS = ["cannotAct", "cannotMove"] as const;

/** After any action: for those who have come to be unable to act or to move. */
export function endHelplessConditions(draft: Draft): void {
  const { rules } = draft.scene.board;
  for (const creature of lapsesIn(rules).length > 0 ? draft.scene.creatures : []) {
    const flags = HELPLESS.filter((flag) => conditionsThatAre(rules, flag, creature.conditions).length > 0);
    endConditions(draft, creature, ...(isDown(creature) ? HELPLESS : flags));
  }
}

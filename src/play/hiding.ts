// The checks of those who hide, and the secret Sight checks that find them.

import { judgeCheck } from "../referee/combat/check.ts";
import { skillTitle } from "../referee/reasons.ts";
import type { Creature } from "../scene/creatures.ts";
import { askFor, checkRequest, roll } from "./dice.ts";
import { current, type Draft, tell } from "./draft.ts";
import { GAME_MASTER } from "./game.ts";
import { reconsiderAll, stopHidingFrom } from "./knowledge.ts";
import { type Phrase, phrase } from "./phrases.ts";
import { entryFor, requestsFor, rollSkill, tellOwnSide, tellSkillRoll } from "./reports.ts";
import { creatureStateOf, isDown, stanceIn, withoutHidden } from "./seats.ts";
import { isFighting } from "./turns.ts";

/** One check, held against each of `hiders` that hides from the observer. It comes from the dice of `acting`. */
export function lookForHiders(draft: Draft, observer: Creature, hiders: readonly Creature[], acting = observer): void {
  if (draft.game.rulingsOnly || draft.scene.board.rules.stealth) return;
  const unhidden = withoutHidden(draft.scene);
  const { board } = unhidden;
  const skill = board.rules.encounter.skills.spot;
  for (const hider of hiders) {
    const { hiding } = creatureStateOf(draft.game, hider.id);
    if (!hiding?.from.includes(observer.id) || hider.data.hidden) continue;
    const check = judgeCheck(unhidden, stanceIn(unhidden, observer), skill, { target: stanceIn(unhidden, hider) });
    if (!check.possible) continue;
    const rolled = roll(draft, acting.id, checkRequest(board, skill, `${skill}:${observer.id}`), "secret");
    const total = rolled.value + check.bonus + check.modifier;
    const success = total >= hiding.result;
    const words = { who: observer.name, other: hider.name, skill: skillTitle(skill), total, dc: hiding.result };
    const text = phrase(board, success ? "spots" : "overlooks", words);
    tell(draft, { kind: "check", text, who: observer.id, target: hider.id, success, rolls: [rolled] });
    if (!success) continue;
    stopHidingFrom(draft, hider.id, observer.id);
    reconsiderAll(draft, hider.id);
  }
}

/** An observer that takes no turns makes its check whenever it, or the hider, has moved or hidden. */
export function lookWithoutTurns(draft: Draft, acted: Creature): void {
  const acting = current(draft, acted);
  for (const observer of draft.scene.creatures) {
    if (isFighting(draft.game, observer.id) || isDown(observer)) continue;
    lookForHiders(draft, observer, observer === acting ? draft.scene.creatures : [acting], acting);
  }
}

/** A result that the game master has decreed beats, or loses to, any roll. */
export const DECREED = 1000;

/** Where the group keeps its own dice: whether a check succeeds. A seat's is logged, and changes nothing by itself. */
export function leaveToMaster(draft: Draft, creature: Creature, skill: string): boolean {
  tellOwnSide(draft, "check", creature, "triesCheck", { skill: skillTitle(skill) });
  return draft.succeeds ?? draft.actor === GAME_MASTER;
}

/** Rolls to hide or to move silently. Others then roll against the result. */
export function rollResult(draft: Draft, creature: Creature, skill: string, said: Phrase): number | undefined {
  if (draft.game.rulingsOnly) return leaveToMaster(draft, creature, skill) ? DECREED : -DECREED;
  const request = checkRequest(draft.scene.board, skill);
  const unhidden = withoutHidden(draft.scene);
  askFor(draft, requestsFor(unhidden.board, request, judgeCheck(unhidden, stanceIn(unhidden, creature), skill)));
  const tried = rollSkill(draft, creature, skill, request);
  if (tried) tellSkillRoll(draft, entryFor(draft, "check", creature, said, tried.words), creature, tried);
  return draft.succeeds === undefined ? tried?.total : draft.succeeds ? DECREED : -DECREED;
}

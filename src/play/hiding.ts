// The checks of those who hide, and the secret Sight checks that find them.

import { judgeCheck } from "../referee/combat/check.ts";
import { skillTitle } from "../referee/reasons.ts";
import type { Creature } from "../scene/creatures.ts";
import { askFor, checkRequest, roll } from "./dice.ts";
import { reconsiderAll, stopHidingFrom } from "./notice.ts";
import { current, type Play, tell } from "./play.ts";
import { attempt, entryFor, tellAttempt } from "./reports.ts";
import { isDown, mindOf, stanceIn, withoutHidden } from "./seats.ts";
import { isFighting } from "./turns.ts";
import { type Phrase, phrase } from "./words.ts";

/** One check, held against each of `hiders` that hides from the observer. It comes from the dice of `acting`. */
export function lookForHiders(play: Play, observer: Creature, hiders: readonly Creature[], acting = observer): void {
  const stage = withoutHidden(play.scene);
  const { board } = stage;
  const skill = board.rules.encounter.skills.spot;
  for (const hider of hiders) {
    const { hiding } = mindOf(play.game, hider.id);
    if (!hiding?.from.includes(observer.id) || hider.data.hidden) continue;
    const check = judgeCheck(stage, stanceIn(stage, observer), skill, { target: stanceIn(stage, hider) });
    if (!check.possible) continue;
    const rolled = roll(play, acting.id, checkRequest(board, skill, `${skill}:${observer.id}`), "secret");
    const total = rolled.value + check.bonus + check.modifier;
    const success = total >= hiding.result;
    const words = { who: observer.name, other: hider.name, skill: skillTitle(skill), total, dc: hiding.result };
    const text = phrase(board, success ? "spots" : "overlooks", words);
    tell(play, { kind: "check", text, who: observer.id, target: hider.id, success, rolls: [rolled] });
    if (!success) continue;
    stopHidingFrom(play, hider.id, observer.id);
    reconsiderAll(play, hider.id);
  }
}

/** An observer that takes no turns makes its check whenever it, or the hider, has moved or hidden. */
export function lookWithoutTurns(play: Play, acted: Creature): void {
  const acting = current(play, acted);
  for (const observer of play.scene.creatures) {
    if (isFighting(play.game, observer.id) || isDown(observer)) continue;
    lookForHiders(play, observer, observer === acting ? play.scene.creatures : [acting], acting);
  }
}

/** A result that the game master has decreed beats, or loses to, any roll. */
export const DECREED = 1000;

/** Rolls to hide or to move silently. Others then roll against the result. */
export function rollResult(play: Play, creature: Creature, skill: string, said: Phrase): number | undefined {
  const request = checkRequest(play.scene.board, skill);
  askFor(play, [request]);
  const tried = attempt(play, creature, skill, request);
  if (tried) tellAttempt(play, entryFor(play, "check", creature, said, tried.words), creature, tried);
  return play.succeeds === undefined ? tried?.total : play.succeeds ? DECREED : -DECREED;
}

import { skillTitle } from "../../referee/reasons.ts";
import { type Creature, skillNamed } from "../../scene/creatures.ts";
import { askFor, checkRequest } from "../dice.ts";
import { GAME_MASTER } from "../game.ts";
import { knownScene } from "../known.ts";
import { type Play, tell } from "../play.ts";
import { forbid, refuseWith } from "../refusal.ts";
import { knowerOf } from "../seats.ts";
import { foreseeCheck, whyNotCheck } from "../view/checks.ts";
import { attempt, entryFor, insist, tellAttempt } from "./deed.ts";
import type { Action } from "./schema.ts";

/** Rolls any skill where the creature stands. What comes of it is for the game master. */
export function check(play: Play, creature: Creature, { skill: typed, dc, secret }: Action<"check">): void {
  const { board } = play.scene;
  if (secret && play.actor !== GAME_MASTER) forbid(board, "masterOnly");
  insist(play, creature, "check");
  const skill = skillNamed(board.rules, typed);
  const refusal = whyNotCheck(foreseeCheck(knownScene(play.game, play.actor, creature), creature, skill));
  if (refusal) refuseWith(refusal);
  const request = checkRequest(board, skill);
  askFor(play, [request]);
  const tried = attempt(play, creature, skill, request, { secret });
  if (!tried) {
    const entry = entryFor(play, "check", creature, "checkImpossible", { skill: skillTitle(skill) });
    tell(play, entry, [secret ? [] : [knowerOf(creature)]]);
    return;
  }
  const success = play.succeeds ?? (dc === undefined ? undefined : tried.total >= dc);
  const name = dc === undefined ? "rollsCheck" : success ? "passes" : "fails";
  const entry = entryFor(play, "check", creature, name, { ...tried.words, dc });
  tellAttempt(play, { ...entry, ...(success !== undefined && { success }) }, creature, tried);
}

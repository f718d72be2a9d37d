// An attack from its aim to its end, for a weapon or a spell.

import { wildTargets } from "../../referee/combat/wild.ts";
import { describePlace } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { requestFor, roll } from "../dice.ts";
import { current, type Draft, tell } from "../draft.ts";
import { phrase } from "../phrases.ts";
import { describeSquare } from "../places.ts";
import { entryFor, tellOwnSide } from "../reports.ts";
import { stanceIn, teamOf, withoutHidden } from "../seats.ts";
import { type AttackAim, occupantOf, planAttack } from "./aim.ts";
import { type AttackDice, askForAttackRolls } from "./attack-rolls.ts";
import { provoke } from "./opportunities.ts";
import { payEffort, strike } from "./strike.ts";

/** Rolls where a wild attack goes, and gives whoever is there. */
function aimWildly(draft: Draft, attacker: Creature, weapon: Weapon, dice: AttackDice): Creature | undefined {
  const unhidden = withoutHidden(draft.scene);
  const { board } = unhidden;
  const aims = wildTargets(unhidden, stanceIn(unhidden, attacker), weapon);
  const request = requestFor("aim", phrase(board, "aimRoll"), [aims.length]);
  askForAttackRolls(draft, weapon, dice, request);
  const rolled = roll(draft, attacker.id, request);
  const { square, direction, target } = aims[rolled.value - 1];
  const place = square && describePlace(board, board.space.cells.centreOf(square));
  const entry = entryFor(draft, "attack", attacker, square ? "swingsAt" : "shootsTo", { place, direction });
  tell(draft, { ...entry, rolls: [rolled] }, [[teamOf(attacker)]]);
  return target && current(draft, target.body);
}

/** Aims a weapon as an action says, and strikes. */
export function attackWith(draft: Draft, attacker: Creature, weapon: Weapon, aim: AttackAim): void {
  const { board } = draft.scene;
  const { at, effort, dice } = planAttack(draft, attacker, weapon, aim);
  if (at) askForAttackRolls(draft, weapon, dice);
  const aimed = at !== undefined && "id" in at;
  if (at && !aimed) tellOwnSide(draft, "attack", attacker, "aimsAt", { place: describeSquare(board, at, attacker) });
  const victim = aimed ? at : at ? occupantOf(draft, attacker, at) : aimWildly(draft, attacker, weapon, dice);
  strike(draft, { attacker, weapon, victim, aimed }, dice);
  if (weapon.kind !== "melee") provoke(draft, current(draft, attacker));
  payEffort(draft, attacker, effort);
}

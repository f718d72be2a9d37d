// An attack from its aim to its end, for a weapon or a spell.

import { wildTargets } from "../../referee/combat/wild.ts";
import { describePlace } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { requestFor, roll } from "../dice.ts";
import { current, type Play, tell } from "../play.ts";
import { entryFor, tellOwnSide } from "../reports.ts";
import { knowerOf, stanceIn, withoutHidden } from "../seats.ts";
import { phrase } from "../words.ts";
import { type Aim, occupantOf, planAttack } from "./aim.ts";
import { askForBlow, payEffort, strike } from "./strike.ts";

/** Rolls where a wild attack goes, and gives whoever is there. */
function aimWildly(play: Play, attacker: Creature, weapon: Weapon): Creature | undefined {
  const stage = withoutHidden(play.scene);
  const { board } = stage;
  const aims = wildTargets(stage, stanceIn(stage, attacker), weapon);
  const request = requestFor("aim", phrase(board, "aimRoll"), [aims.length]);
  askForBlow(play, weapon, true, request);
  const rolled = roll(play, attacker.id, request);
  const { square, direction, target } = aims[rolled.value - 1];
  const place = square && describePlace(board, board.space.cells.centreOf(square));
  const entry = entryFor(play, "attack", attacker, square ? "swingsAt" : "shootsTo", { place, direction });
  tell(play, { ...entry, rolls: [rolled] }, [[knowerOf(attacker)]]);
  return target && current(play, target.body);
}

/** Aims a weapon as an action says, and strikes. */
export function attackWith(play: Play, attacker: Creature, weapon: Weapon, aim: Aim): void {
  const { board } = play.scene;
  const { at, effort, mayMiss } = planAttack(play, attacker, weapon, aim);
  if (at) askForBlow(play, weapon, mayMiss);
  const aimed = at !== undefined && "id" in at;
  if (at && !aimed)
    tellOwnSide(play, "attack", attacker, "aimsAt", { place: describePlace(board, board.space.cells.centreOf(at)) });
  const victim = aimed ? at : at ? occupantOf(play, attacker, at) : aimWildly(play, attacker, weapon);
  strike(play, { attacker, weapon, victim, aimed });
  payEffort(play, attacker, effort);
}

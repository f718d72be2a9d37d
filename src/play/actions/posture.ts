// What a creature does with itself where it stands.

import { lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { describeLength } from "../../scene/units.ts";
import { askFor, checkRequest } from "../dice.ts";
import { lookWithoutTurns } from "../hiding.ts";
import { canHideFrom, changeCreature, reconsiderAll } from "../notice.ts";
import { changeMind, type Play, tell, witnessesOf } from "../play.ts";
import { mindOf, withoutHidden } from "../seats.ts";
import { spend, spentBy, useUp } from "../turns.ts";
import type { Phrase } from "../words.ts";
import { attempt, entryFor, insist, setConditions, tellAttempt, tellOwnSide, tellWitnesses } from "./deed.ts";
import { standingCost } from "./preconditions.ts";
import type { Action } from "./schema.ts";

export function dropProne(play: Play, creature: Creature): void {
  insist(play, creature, "drop-prone");
  tellWitnesses(play, "posture", setConditions(play, creature, ["prone"]), "dropsProne");
}

export function standUp(play: Play, creature: Creature): void {
  insist(play, creature, "stand-up");
  spend(play, creature.id, { movement: spentBy(play.game, creature.id).movement + standingCost(play.scene, creature) });
  tellWitnesses(play, "posture", setConditions(play, creature, [], ["prone", "buried"]), "standsUp");
}

export function bury(play: Play, creature: Creature): void {
  insist(play, creature, "bury");
  spend(play, creature.id, { standard: true });
  tellWitnesses(play, "posture", setConditions(play, creature, ["buried"]), "buries");
}

/** It takes the whole turn, and lasts until the creature does more than listen. */
export function standStill(play: Play, creature: Creature): void {
  insist(play, creature, "stand-still");
  spend(play, creature.id, { standard: true, halted: true });
  tellOwnSide(play, "posture", setConditions(play, creature, ["still"]), "standsStill");
}

/** Those who saw it go under are told, though they no longer perceive it. */
function changeDepth(play: Play, creature: Creature, depth: number | undefined, name: Phrase): void {
  const { board } = play.scene;
  const before = witnessesOf(play, creature);
  const after = witnessesOf(play, changeCreature(play, creature, { depth }));
  const entry = entryFor(play, "posture", creature, name, {
    depth: describeLength((depth ?? 0) / board.scale, board.unit),
  });
  tell(play, entry, [after], [before, entryFor(play, "posture", creature, "movesOff")]);
}

export function dive(play: Play, creature: Creature, { depth }: Action<"dive">): void {
  const { board } = play.scene;
  insist(play, creature, "dive");
  changeDepth(play, creature, depth ?? lengthInUnits(board, board.space.cells.cell), "dives");
}

export function surface(play: Play, creature: Creature): void {
  insist(play, creature, "surface");
  changeDepth(play, creature, undefined, "surfaces");
}

/** A result that the game master has decreed beats, or loses to, any roll. */
const DECREED = 1000;

function rollResult(
  play: Play,
  creature: Creature,
  name: "hide" | "move-silently",
  skill: string,
  said: Phrase,
): number | undefined {
  insist(play, creature, name);
  const request = checkRequest(play.scene.board, skill);
  askFor(play, [request]);
  useUp(play, creature.id, name);
  const tried = attempt(play, creature, skill, request);
  if (tried) tellAttempt(play, entryFor(play, "check", creature, said, tried.words), creature, tried);
  return play.succeeds === undefined ? tried?.total : play.succeeds ? DECREED : -DECREED;
}

/** It hides from every foe against whom it has cover or concealment, known to it or not. */
export function hide(play: Play, hider: Creature): void {
  const result = rollResult(play, hider, "hide", play.scene.board.rules.encounter.skills.hide, "hides");
  if (result === undefined) return;
  if (result === -DECREED) {
    // Its seat must not learn of the failure.
    changeMind(play, hider.id, { hiding: mindOf(play.game, hider.id).hiding ?? { result, from: [] } });
    return;
  }
  const stage = withoutHidden(play.scene);
  const from = play.scene.creatures.filter((other) => other.side !== hider.side && canHideFrom(stage, hider, other));
  changeMind(play, hider.id, { hiding: { result, from: from.map(({ id }) => id) } });
  reconsiderAll(play, hider.id);
  lookWithoutTurns(play, hider);
}

/** The result is the listeners' DC until its next turn begins, or without turns until it makes a noise. */
export function moveSilently(play: Play, creature: Creature): void {
  const stealth = rollResult(play, creature, "move-silently", play.scene.board.rules.encounter.skills.sneak, "sneaks");
  changeMind(play, creature.id, { stealth });
}

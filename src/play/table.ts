// What the actions that run the table share.

import { refuse, unknownName } from "../rules/faults.ts";
import type { Scene } from "../scene/scene.ts";
import { endEncounter } from "./encounter.ts";
import { EVERYONE, type Play, tell } from "./play.ts";
import { withEntry } from "./records.ts";
import { isDown, privateKnower, sidesAmong, withoutHidden } from "./seats.ts";
import { isFighting } from "./turns.ts";
import { type Phrase, phrase } from "./words.ts";

export function announce(play: Play, name: Phrase, side?: string): void {
  tell(play, { kind: "table", text: phrase(play.scene.board, name, { side }) }, EVERYONE);
}

export function checkSides(scene: Scene, sides?: readonly string[]): readonly string[] {
  const known = sidesAmong(scene.creatures);
  sides?.forEach((side, i) => {
    if (!known.includes(side)) refuse(["sides", i], unknownName("side", side, known));
  });
  return [...new Set(sides ?? known)];
}

/** Clues to a creature that has gone stay, since nobody saw it go. Its seat goes on sharing what its side knows. */
export function forgetGone(play: Play, before: Scene): void {
  for (const { id, side } of before.creatures) {
    if (play.scene.creatureById.has(id)) continue;
    const { minds, memories, departed } = play.game;
    play.game = {
      ...play.game,
      departed: withEntry(departed, id, side),
      minds: withEntry(minds, id, undefined),
      memories: withEntry(memories, privateKnower(id), undefined),
    };
  }
}

/** A creature that the game master left hidden can never be found, so it keeps no side in the fight. */
const sidesStanding = ({ game }: Play, scene: Scene): string[] =>
  sidesAmong(withoutHidden(scene).creatures.filter((creature) => isFighting(game, creature.id) && !isDown(creature)));

/** With no game master, ends the encounter on the action that leaves nobody to fight. */
export function endIfWon(play: Play, before: Scene): void {
  if (!play.game.unattended || !play.game.encounter) return;
  const standing = sidesStanding(play, play.scene);
  if (standing.length > 1 || sidesStanding(play, before).length <= 1) return;
  endEncounter(play);
  if (standing.length === 1) announce(play, "victory", standing[0]);
}

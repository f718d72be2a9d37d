// What the actions that run the table share.

import { refuse, unknownName } from "../rules/faults.ts";
import type { Scene } from "../scene/scene.ts";
import { type Draft, EVERYONE, tell } from "./draft.ts";
import { endEncounter } from "./encounter.ts";
import { type Phrase, phrase } from "./phrases.ts";
import { withEntry } from "./records.ts";
import { isDown, privateTeam, sidesAmong, withoutHidden } from "./seats.ts";
import { isFighting } from "./turns.ts";

export function announce(draft: Draft, name: Phrase, side?: string): void {
  tell(draft, { kind: "table", text: phrase(draft.scene.board, name, { side }) }, EVERYONE);
}

export function checkSides(scene: Scene, sides?: readonly string[]): readonly string[] {
  const known = sidesAmong(scene.creatures);
  sides?.forEach((side, i) => {
    if (!known.includes(side)) refuse(["sides", i], unknownName("side", side, known));
  });
  return [...new Set(sides ?? known)];
}

/** Clues to a creature that has gone stay, since nobody saw it go. Its seat goes on sharing what its side knows. */
export function forgetGone(draft: Draft, before: Scene): void {
  for (const { id, side } of before.creatures) {
    if (draft.scene.creatureById.has(id)) continue;
    const { minds, memories, departed } = draft.game;
    draft.game = {
      ...draft.game,
      departed: withEntry(departed, id, side),
      minds: withEntry(minds, id, undefined),
      memories: withEntry(memories, privateTeam(id), undefined),
    };
  }
}

/** A creature that the game master left hidden can never be found, so it keeps no side in the fight. */
const sidesStanding = ({ game }: Draft, scene: Scene): string[] =>
  sidesAmong(withoutHidden(scene).creatures.filter((creature) => isFighting(game, creature.id) && !isDown(creature)));

/** With no game master, ends the encounter on the action that leaves nobody to fight. */
export function endIfWon(draft: Draft, before: Scene): void {
  if (!draft.game.unattended || !draft.game.encounter) return;
  const standing = sidesStanding(draft, draft.scene);
  if (standing.length > 1 || sidesStanding(draft, before).length <= 1) return;
  endEncounter(draft);
  if (standing.length === 1) announce(draft, "victory", standing[0]);
}

import type { Creature } from "../../scene/creatures.ts";
import { describeLength } from "../../scene/units.ts";
import { changeCreature } from "../notice.ts";
import { type Play, tell, witnessesOf } from "../play.ts";
import { entryFor } from "../reports.ts";
import type { Phrase } from "../words.ts";

/** Those who saw it go under are told, though they no longer perceive it. */
export function changeDepth(play: Play, creature: Creature, depth: number | undefined, name: Phrase): void {
  const { board } = play.scene;
  const before = witnessesOf(play, creature);
  const after = witnessesOf(play, changeCreature(play, creature, { depth }));
  const entry = entryFor(play, "posture", creature, name, {
    depth: describeLength((depth ?? 0) / board.scale, board.unit),
  });
  tell(play, entry, [after], [before, entryFor(play, "posture", creature, "movesOff")]);
}

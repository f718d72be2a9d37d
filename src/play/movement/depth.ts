import type { Creature } from "../../scene/creatures.ts";
import { describeLength } from "../../scene/units.ts";
import { type Draft, tell, witnessesOf } from "../draft.ts";
import { changeCreature } from "../knowledge.ts";
import type { Phrase } from "../phrases.ts";
import { entryFor } from "../reports.ts";

/** Those who saw it go under are told, though they no longer perceive it. */
export function changeDepth(draft: Draft, creature: Creature, depth: number | undefined, name: Phrase): void {
  const { board } = draft.scene;
  const before = witnessesOf(draft, creature);
  const after = witnessesOf(draft, changeCreature(draft, creature, { depth, altitude: undefined }));
  const entry = entryFor(draft, "posture", creature, name, {
    depth: describeLength((depth ?? 0) / board.scale, board.unit),
  });
  tell(draft, entry, [after], [before, entryFor(draft, "posture", creature, "movesOff")]);
}

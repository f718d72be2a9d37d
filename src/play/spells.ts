// How long the terrain that spells lay lasts.

import { nameOfPiece } from "../referee/reasons.ts";
import type { Creature } from "../scene/creatures.ts";
import { reviseScene } from "../scene/scene.ts";
import { changeEncounter, type Draft, tell } from "./draft.ts";
import type { Encounter } from "./game.ts";
import { setScene } from "./knowledge.ts";
import { phrase } from "./phrases.ts";
import { turnOf } from "./turns.ts";

/**
 * Without `rounds` it lasts until the encounter ends. Outside one there are no rounds to count, so it waits for the
 * next.
 */
export function timeSpell(draft: Draft, piece: string, caster: Creature | undefined, rounds: number | undefined): void {
  const { encounter, spells = [] } = draft.game;
  if (!encounter) {
    const waiting = { piece, caster: caster?.id ?? "", ...(rounds !== undefined && { rounds }) };
    draft.game = { ...draft.game, spells: [...spells, waiting] };
    return;
  }
  const until = rounds === undefined ? Number.MAX_SAFE_INTEGER : encounter.round + rounds;
  const of = caster ? turnOf(encounter.turns, caster) : "";
  changeEncounter(draft, { spells: [...encounter.spells, { piece, of, until }] });
}

/** Call it as an encounter starts. */
export function timeWaitingSpells(draft: Draft): void {
  const { spells = [] } = draft.game;
  draft.game = { ...draft.game, spells: undefined };
  for (const { piece, caster, rounds } of spells) timeSpell(draft, piece, draft.scene.creatureById.get(caster), rounds);
}

export function endSpells(draft: Draft, isOver: (spell: Encounter["spells"][number]) => boolean): void {
  const spells = draft.game.encounter?.spells ?? [];
  const over = spells.filter(isOver);
  if (over.length === 0) return;
  changeEncounter(draft, { spells: spells.filter((spell) => !over.includes(spell)) });
  const { scene } = draft;
  const ended = scene.terrain.pieces.filter(({ id }) => over.some(({ piece }) => piece === id));
  for (const piece of ended)
    tell(draft, { kind: "spell", text: phrase(scene.board, "spellEnds", { piece: nameOfPiece(piece) }) });
  const terrain = scene.terrain.pieces.filter((piece) => !ended.includes(piece)).map(({ data }) => data);
  setScene(draft, reviseScene(scene, { terrain }));
}

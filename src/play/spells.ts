// How long the terrain that spells lay lasts.

import { nameOfPiece } from "../referee/reasons.ts";
import type { Creature } from "../scene/creatures.ts";
import { reviseScene } from "../scene/scene.ts";
import type { Encounter } from "./game.ts";
import { setScene } from "./notice.ts";
import { changeEncounter, type Play, tell } from "./play.ts";
import { turnOf } from "./turns.ts";
import { phrase } from "./words.ts";

/** Without `rounds` it lasts until the encounter ends. Outside one there are no rounds to count, so it waits for the next. */
export function timeSpell(play: Play, piece: string, caster: Creature | undefined, rounds: number | undefined): void {
  const { encounter, spells = [] } = play.game;
  if (!encounter) {
    const waiting = { piece, caster: caster?.id ?? "", ...(rounds !== undefined && { rounds }) };
    play.game = { ...play.game, spells: [...spells, waiting] };
    return;
  }
  const until = rounds === undefined ? Number.MAX_SAFE_INTEGER : encounter.round + rounds;
  const of = caster ? turnOf(encounter.turns, caster) : "";
  changeEncounter(play, { spells: [...encounter.spells, { piece, of, until }] });
}

/** Call it as an encounter starts. */
export function timeWaitingSpells(play: Play): void {
  const { spells = [] } = play.game;
  play.game = { ...play.game, spells: undefined };
  for (const { piece, caster, rounds } of spells) timeSpell(play, piece, play.scene.creatureById.get(caster), rounds);
}

export function endSpells(play: Play, isOver: (spell: Encounter["spells"][number]) => boolean): void {
  const spells = play.game.encounter?.spells ?? [];
  const over = spells.filter(isOver);
  if (over.length === 0) return;
  changeEncounter(play, { spells: spells.filter((spell) => !over.includes(spell)) });
  const { scene } = play;
  const ended = scene.terrain.pieces.filter(({ id }) => over.some(({ piece }) => piece === id));
  for (const piece of ended)
    tell(play, { kind: "spell", text: phrase(scene.board, "spellEnds", { piece: nameOfPiece(piece) }) });
  const terrain = scene.terrain.pieces.filter((piece) => !ended.includes(piece)).map(({ data }) => data);
  setScene(play, reviseScene(scene, { terrain }));
}

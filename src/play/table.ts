// Running the table: taking off models, and the game master's own actions.
import { type Box, boxHolds } from "../geometry/point.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import { centreAt, inSquares } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import { insist, tellWitnesses } from "./actions/deed.ts";
import type { Action } from "./actions/schema.ts";
import { inOneOnly } from "./changes.ts";
import { editScene } from "./edit.ts";
import { tellEdit } from "./edit-log.ts";
import { endEncounter } from "./encounter.ts";
import type { Clue } from "./game.ts";
import { forgetBox, revealBox } from "./memory/explore.ts";
import { notice, setScene } from "./notice.ts";
import { changeMind, EVERYONE, type Play, tell } from "./play.ts";
import { withEntry } from "./records.ts";
import { isDown, mindOf, privateKnower, sidesAmong, withoutHidden } from "./seats.ts";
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

function forgetPlaces(play: Play): void {
  for (const { id } of play.scene.creatures) changeMind(play, id, { clues: {}, takeBack: undefined });
  play.game = { ...play.game, memories: {} };
  notice(play);
}

/** Clues to a creature that has gone stay, since nobody saw it go. Its seat goes on sharing what its side knows. */
function forgetGone(play: Play, before: Scene): void {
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

export function edit(play: Play, action: Action<"edit">): void {
  const before = play.scene;
  const ids = { lastId: play.game.lastId };
  const scene = editScene(before, action, ids);
  play.game = { ...play.game, ...ids };
  setScene(play, scene);
  forgetGone(play, before);
  if (action.forget) forgetPlaces(play);
  const changed = before.board === scene.board ? inOneOnly(before.creatures, scene.creatures) : [];
  for (const { id } of changed) if (scene.creatureById.has(id)) changeMind(play, id, { takeBack: undefined });
  if (!play.game.encounter) play.sighted.clear();
  tellEdit(play, before, action);
}

export function remove(play: Play, creature: Creature): void {
  const before = play.scene;
  insist(play, creature, "remove");
  tellWitnesses(play, "table", creature, "removed");
  setScene(play, reviseScene(before, { creatures: before.data.creatures.filter((data) => data !== creature.data) }));
  forgetGone(play, before);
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

/** Hidden hazards stay hidden. What a side perceives at this moment cannot be covered up. */
function forgetClues(play: Play, sides: readonly string[], boxes: readonly Box[]): void {
  const isKept = ([, clue]: [string, Clue]): boolean => {
    const place = clue.kind === "last-seen" ? clue.creature.at : clue.kind === "pinpoint" ? clue.at : clue.from;
    return !boxes.some((box) => boxHolds(box, ...centreAt(play.scene.board, place, 0, [])));
  };
  for (const { id } of play.scene.creatures.filter(({ side }) => sides.includes(side)))
    changeMind(play, id, { clues: Object.fromEntries(Object.entries(mindOf(play.game, id).clues).filter(isKept)) });
}

export function reveal(play: Play, { rects, sides: named, revealed = true }: Action<"reveal">): void {
  const { board } = play.scene;
  const boxes = rects?.map(([x, y, width, height]) => {
    const [[left, top], [right, bottom]] = [inSquares(board, [x, y]), inSquares(board, [x + width, y + height])];
    return { left, top, right, bottom };
  }) ?? [board.bounds];
  const sides = checkSides(play.scene, named);
  for (const side of sides) for (const box of boxes) (revealed ? revealBox : forgetBox)(play, side, box);
  if (!revealed) {
    forgetClues(play, sides, boxes);
    notice(play);
  }
  tell(play, { kind: "edit", text: phrase(board, revealed ? "revealed" : "covered") });
}

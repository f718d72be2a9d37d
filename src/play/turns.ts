// Rounds and turns.
import { judgeCheck } from "../referee/combat/check.ts";
import { nameOfPiece, skillTitle } from "../referee/reasons.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { Creature } from "../scene/creatures.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import { askFor, checkRequest, type Request, requestFor, roll } from "./dice.ts";
import { type Encounter, GAME_MASTER, type Game, type Spent, type Turn } from "./game.ts";
import { withEntry } from "./memory/memory.ts";
import { notice, reconsiderAll, setClue, setScene, stopHidingFrom, tellSightings } from "./notice.ts";
import { changeEncounter, changeMind, EVERYONE, type Play, tell, witnessesOf } from "./play.ts";
import { isDown, knowerOf, mindOf, stageOf, stanceIn } from "./seats.ts";
import { forbid, phrase } from "./words.ts";

const NOTHING_SPENT: Spent = { movement: 0, diagonals: 0, used: [] };

export function spentBy({ encounter }: Game, id: string): Spent {
  return (encounter && entryOf(encounter.spent, id)) ?? NOTHING_SPENT;
}

export function spend(play: Play, id: string, changes: Partial<Spent>): void {
  const { encounter } = play.game;
  if (encounter)
    changeEncounter(play, { spent: withEntry(encounter.spent, id, { ...spentBy(play.game, id), ...changes }) });
}

export function useUp(play: Play, id: string, name: string): void {
  spend(play, id, { used: [...new Set([...spentBy(play.game, id).used, name])] });
}

/** What a creature's place in the order is called. */
export const turnOf = (turns: Encounter["turns"], { id, side }: Creature): string => (turns === "side" ? side : id);

export function membersOf(scene: Scene, turns: Encounter["turns"], of: string): Creature[] {
  return scene.creatures.filter((creature) => turnOf(turns, creature) === of);
}

export function isOnTurn(game: Game, creature: Creature): boolean {
  const { encounter } = game;
  if (isDown(creature)) return false;
  if (!encounter) return true;
  return (
    encounter.order[encounter.current]?.of === turnOf(encounter.turns, creature) && !spentBy(game, creature.id).done
  );
}

export function nameOfTurn(scene: Scene, turns: Encounter["turns"], of: string): string {
  return turns === "side" ? of : (scene.creatureById.get(of)?.name ?? of);
}

function initiativeRequest({ scene }: Play, turns: Encounter["turns"], of: string): Request {
  const label = phrase(scene.board, "initiativeRoll", { who: nameOfTurn(scene, turns, of) });
  return requestFor(`initiative:${of}`, label, [scene.board.rules.combat.die]);
}

function rollInitiative(play: Play, turns: Encounter["turns"], of: string): Turn {
  const { board } = play.scene;
  const members = membersOf(play.scene, turns, of);
  const bonus =
    turns === "side" ? 0 : (members[0].skills.get(board.rules.encounter.skills.initiative) ?? members[0].dexBonus);
  const rolled = roll(play, of, initiativeRequest(play, turns, of));
  const initiative = rolled.value + bonus;
  const text = phrase(board, turns === "side" ? "sideInitiative" : "initiative", {
    who: nameOfTurn(play.scene, turns, of),
    total: initiative,
  });
  tell(play, { kind: "encounter", text, rolls: [rolled] }, [[...new Set(members.map(knowerOf))]]);
  return { of, initiative };
}

/** A tie goes by name, so that the order of two never depends on a third. */
const goesBefore = (a: Turn, b: Turn): number => (b.initiative ?? 0) - (a.initiative ?? 0) || (a.of < b.of ? -1 : 1);

const namesIn = ({ creatures }: Scene, turns: Encounter["turns"]): string[] =>
  [...new Set(creatures.map((creature) => turnOf(turns, creature)))].sort();

/** Those in `given` go first, in that order; all others roll for their places. */
export function startEncounter(play: Play, turns: Encounter["turns"], given: readonly string[] = []): void {
  const { scene } = play;
  if (play.game.encounter) forbid(scene.board, "encounterRuns");
  if (scene.creatures.every(isDown)) forbid(scene.board, "nobodyToFight");
  const names = namesIn(scene, turns);
  given.forEach((name, i) => {
    if (!names.includes(name)) refuse(["order", i], unknownName(turns === "side" ? "side" : "creature", name, names));
  });
  const rolling = names.filter((name) => !given.includes(name));
  if (play.actor === GAME_MASTER)
    askFor(
      play,
      rolling.map((of) => initiativeRequest(play, turns, of)),
    );
  tell(play, { kind: "encounter", text: phrase(scene.board, "encounterStarts") }, EVERYONE);
  const { deployment, encounters } = play.game;
  play.game = { ...play.game, deployment: undefined, encounters: encounters + 1 };
  if (deployment) notice(play);
  const rolled = rolling.map((of) => rollInitiative(play, turns, of)).sort(goesBefore);
  const order = [...[...new Set(given)].map((of) => ({ of })), ...rolled];
  play.game = { ...play.game, encounter: { turns, round: 1, order, current: -1, spent: {}, openings: [], spells: [] } };
  for (const { id } of scene.creatures) changeMind(play, id, { takeBack: undefined });
  nextTurn(play);
}

function endSpells(play: Play, isOver: (spell: Encounter["spells"][number]) => boolean): void {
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

export function endEncounter(play: Play): void {
  const { board } = play.scene;
  if (!play.game.encounter && !play.game.deployment) forbid(board, "noEncounter");
  endSpells(play, () => true);
  play.game = { ...play.game, encounter: undefined, deployment: undefined };
  for (const { id } of play.scene.creatures)
    changeMind(play, id, { clues: {}, stealth: undefined, hiding: undefined, takeBack: undefined });
  notice(play);
  tell(play, { kind: "encounter", text: phrase(board, "encounterEnds") }, EVERYONE);
}

/** One secret Sight check a turn, held against everyone who hides from the observer. */
function lookForHiders(play: Play, observer: Creature): void {
  const stage = stageOf(play.scene);
  const { board } = stage;
  const skill = board.rules.encounter.skills.spot;
  for (const hider of stage.creatures) {
    const { hiding } = mindOf(play.game, hider.id);
    if (!hiding?.from.includes(observer.id)) continue;
    const check = judgeCheck(stage, stanceIn(stage, observer), skill, { target: stanceIn(stage, hider) });
    if (!check.possible) continue;
    const rolled = roll(play, observer.id, checkRequest(board, skill, `${skill}:${observer.id}`), "secret");
    const total = rolled.value + check.bonus + check.modifier;
    const success = total >= hiding.result;
    const words = { who: observer.name, other: hider.name, skill: skillTitle(skill), total, dc: hiding.result };
    const text = phrase(board, success ? "spots" : "overlooks", words);
    tell(play, { kind: "check", text, who: observer.id, target: hider.id, success, rolls: [rolled] });
    if (!success) continue;
    stopHidingFrom(play, hider.id, observer.id);
    reconsiderAll(play, hider.id);
  }
}

function beginTurn(play: Play, { turns, round }: Encounter, of: string, members: readonly Creature[]): void {
  let spent = play.game.encounter?.spent ?? {};
  for (const creature of members) {
    const { deeds, clues } = mindOf(play.game, creature.id);
    spent = withEntry(spent, creature.id, undefined);
    changeMind(play, creature.id, { deeds: deeds + 1, stealth: undefined });
    // A sound is news for the rest of its round and the whole of the next.
    for (const [id, { kind, round: heard = 0 }] of Object.entries(clues))
      if ((kind === "hint" || kind === "direction") && heard < round - 1) setClue(play, creature, id, undefined);
  }
  changeEncounter(play, { spent });
  tellSightings(play);
  const text = phrase(play.scene.board, turns === "side" ? "sideTurn" : "turn", {
    round,
    who: nameOfTurn(play.scene, turns, of),
  });
  const witnesses = new Set(members.flatMap((creature) => witnessesOf(play, creature)));
  tell(play, { kind: "turn", text, ...(turns === "initiative" && { who: of }) }, [[...witnesses]]);
  for (const creature of members) lookForHiders(play, creature);
}

/** Passes the turn to the next who is not down. */
function nextTurn(play: Play): void {
  if (play.scene.creatures.every(isDown)) return;
  for (let encounter = play.game.encounter; encounter; encounter = play.game.encounter) {
    const current = (encounter.current + 1) % encounter.order.length;
    const round = encounter.round + (current === 0 && encounter.current >= 0 ? 1 : 0);
    const { of } = encounter.order[current];
    changeEncounter(play, { current, round });
    endSpells(play, (spell) => round > spell.until || (round === spell.until && spell.of === of));
    const members = membersOf(play.scene, encounter.turns, of).filter((creature) => !isDown(creature));
    if (members.length === 0) continue;
    beginTurn(play, { ...encounter, round }, of, members);
    return;
  }
}

export function endTurn(play: Play, creatures: readonly Creature[]): void {
  for (const { id } of creatures) {
    spend(play, id, { done: true });
    changeMind(play, id, { takeBack: undefined });
    changeEncounter(play, { openings: play.game.encounter?.openings.filter(({ who }) => who !== id) });
  }
}

/** After any action: takes newcomers into the order and leavers out of it, and passes a turn that has nobody left. */
export function keepOrder(play: Play): void {
  const { scene, game } = play;
  if (!game.encounter) return;
  const { turns, order: old, current: was, spent, openings } = game.encounter;
  const names = new Set(namesIn(scene, turns));
  const order = old.filter(({ of }) => names.delete(of));
  const stays = order.includes(old[was]);
  if (order.length < old.length || names.size > 0) {
    const last = old.slice(0, was + 1).findLast((turn) => order.includes(turn));
    for (const of of names) {
      const turn = rollInitiative(play, turns, of);
      const place = order.findIndex((other) => other.initiative !== undefined && goesBefore(turn, other) < 0);
      order.splice(place < 0 ? order.length : place, 0, turn);
    }
    changeEncounter(play, {
      order,
      current: last ? order.indexOf(last) : -1,
      spent: Object.fromEntries(Object.entries(spent).filter(([id]) => scene.creatureById.has(id))),
      openings: openings.filter(({ who }) => scene.creatureById.has(who)),
    });
  }
  if (!stays || !scene.creatures.some((creature) => isOnTurn(play.game, creature))) nextTurn(play);
}

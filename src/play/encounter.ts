// Starting and ending an encounter, its order of turns, and passing them.

import { creatureNamed } from "../referee/stance.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import type { Action } from "./action-list.ts";
import { askFor, type Request, requestFor, roll } from "./dice.ts";
import { type Encounter, GAME_MASTER, type Turn } from "./game.ts";
import { lookForHiders } from "./hiding.ts";
import { notice, setClue, tellSightings } from "./notice.ts";
import { changeEncounter, changeMind, EVERYONE, type Play, tell, witnessesOf } from "./play.ts";
import { withEntry } from "./records.ts";
import { forbid } from "./refusal.ts";
import { isDown, knowerOf, mindOf } from "./seats.ts";
import { endSpells, timeWaitingSpells } from "./spells.ts";
import { fightersIn, isOnTurn, nameOfTurn, turnOf } from "./turns.ts";
import { phrase } from "./words.ts";

export const running = ({ game, scene }: Play): Encounter => game.encounter ?? forbid(scene.board, "noEncounter");

function membersOf(play: Play, of: string): Creature[] {
  const { turns } = running(play);
  return fightersIn(play).filter((creature) => turnOf(turns, creature) === of);
}

/** Every place that the order should have, sorted. */
export function namesIn(play: Play): string[] {
  const { turns } = running(play);
  return [...new Set(fightersIn(play).map((creature) => turnOf(turns, creature)))].sort();
}

export function checkOrder(play: Play, order: readonly string[]): string[] {
  const names = namesIn(play);
  const what = running(play).turns === "side" ? "side" : "creature";
  order.forEach((name, i) => {
    if (!names.includes(name)) refuse(["order", i], unknownName(what, name, names));
  });
  return [...new Set(order)];
}

function initiativeRequest(play: Play, of: string): Request {
  const { scene } = play;
  const label = phrase(scene.board, "initiativeRoll", { who: nameOfTurn(scene, running(play).turns, of) });
  return requestFor(`initiative:${of}`, label, [scene.board.rules.combat.die]);
}

export function askForInitiative(play: Play, names: readonly string[]): void {
  if (play.actor === GAME_MASTER)
    askFor(
      play,
      names.map((of) => initiativeRequest(play, of)),
    );
}

function rollInitiative(play: Play, of: string): Turn {
  const { board } = play.scene;
  const { turns } = running(play);
  const members = membersOf(play, of);
  const bonus =
    turns === "side" ? 0 : (members[0].skills.get(board.rules.encounter.skills.initiative) ?? members[0].dexBonus);
  const rolled = roll(play, of, initiativeRequest(play, of));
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

/** All but `joining`; without it, nobody. */
export function bystandersOf(scene: Scene, joining: readonly string[] | undefined): string[] {
  const joins = new Set(joining?.map((id, i) => creatureNamed(scene, id, ["creatures", i])) ?? scene.creatures);
  if ([...joins].every(isDown)) forbid(scene.board, "nobodyToFight");
  return scene.creatures.filter((creature) => !joins.has(creature)).map(({ id }) => id);
}

/** Those in `order` go first, in that order; all others roll for their places. */
export function startEncounter(play: Play, action: Omit<Action<"start-encounter">, "do">): void {
  const { scene } = play;
  const { encounter, deployment, encounters } = play.game;
  if (encounter) forbid(scene.board, "encounterRuns");
  const deployed = scene.creatures.map(({ id }) => id).filter((id) => !deployment?.bystanders?.includes(id));
  const bystanders = bystandersOf(scene, action.creatures ?? deployed);
  const turns = action.turns ?? deployment?.turns ?? "initiative";
  play.game = {
    ...play.game,
    deployment: undefined,
    encounters: encounters + 1,
    encounter: { turns, round: 1, order: [], current: -1, bystanders, spent: {}, openings: [], spells: [] },
  };
  const given = checkOrder(play, action.order ?? []);
  const rolling = namesIn(play).filter((name) => !given.includes(name));
  askForInitiative(play, rolling);
  tell(play, { kind: "encounter", text: phrase(scene.board, "encounterStarts") }, EVERYONE);
  if (deployment) notice(play);
  const rolled = rolling.map((of) => rollInitiative(play, of)).sort(goesBefore);
  changeEncounter(play, { order: [...given.map((of) => ({ of })), ...rolled] });
  timeWaitingSpells(play);
  for (const { id } of scene.creatures) changeMind(play, id, { takeBack: undefined });
  nextTurn(play);
}

/** Whoever is hiding stays so: to end the turns must not give it away. */
export function endEncounter(play: Play): void {
  const { board } = play.scene;
  if (!play.game.encounter && !play.game.deployment) forbid(board, "noEncounter");
  endSpells(play, () => true);
  play.game = { ...play.game, encounter: undefined, deployment: undefined };
  for (const { id } of play.scene.creatures)
    changeMind(play, id, { clues: {}, stealth: undefined, takeBack: undefined });
  notice(play);
  tell(play, { kind: "encounter", text: phrase(board, "encounterEnds") }, EVERYONE);
}

function beginTurn(play: Play, of: string, members: readonly Creature[]): void {
  const { turns, round } = running(play);
  let { spent } = running(play);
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
  for (const creature of members) lookForHiders(play, creature, play.scene.creatures);
}

/** Passes the turn to the next who is not down. */
function nextTurn(play: Play): void {
  if (fightersIn(play).every(isDown)) return;
  for (let encounter = play.game.encounter; encounter; encounter = play.game.encounter) {
    const current = (encounter.current + 1) % encounter.order.length;
    const round = encounter.round + (current === 0 && encounter.current >= 0 ? 1 : 0);
    const { of } = encounter.order[current];
    changeEncounter(play, { current, round });
    endSpells(play, (spell) => round > spell.until || (round === spell.until && spell.of === of));
    const members = membersOf(play, of).filter((creature) => !isDown(creature));
    if (members.length === 0) continue;
    beginTurn(play, of, members);
    return;
  }
}

/** After any action: takes newcomers into the order and leavers out of it, and passes a turn that has nobody left. */
export function keepOrder(play: Play): void {
  const { scene, game } = play;
  if (!game.encounter) return;
  const { order: old, current: was, spent, bystanders } = game.encounter;
  // A creature that is added later under a leaver's id starts afresh.
  const isPresent = (id: string): boolean => scene.creatureById.has(id);
  if (![...Object.keys(spent), ...(bystanders ?? [])].every(isPresent))
    changeEncounter(play, {
      spent: Object.fromEntries(Object.entries(spent).filter(([id]) => isPresent(id))),
      bystanders: bystanders?.filter(isPresent) ?? [],
    });
  const names = new Set(namesIn(play));
  const order = old.filter(({ of }) => names.delete(of));
  const stays = order.includes(old[was]);
  if (order.length < old.length || names.size > 0) {
    const last = old.slice(0, was + 1).findLast((turn) => order.includes(turn));
    for (const of of names) {
      const turn = rollInitiative(play, of);
      const place = order.findIndex((other) => other.initiative !== undefined && goesBefore(turn, other) < 0);
      order.splice(place < 0 ? order.length : place, 0, turn);
    }
    changeEncounter(play, { order, current: last ? order.indexOf(last) : -1 });
  }
  if (!stays || !fightersIn(play).some((creature) => isOnTurn(play.game, creature))) nextTurn(play);
}

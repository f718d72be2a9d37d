// Starting and ending an encounter, its order of turns, and passing them.

import { creatureNamed } from "../referee/stance.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import type { Action } from "./action-list.ts";
import { changeEncounter, changeState, type Draft, EVERYONE, tell, witnessesOf } from "./draft.ts";
import type { Turn } from "./game.ts";
import { lookForHiders } from "./hiding.ts";
import { askForInitiative, rollInitiative } from "./initiative.ts";
import { setClue, tellSightings, updateKnowledge } from "./knowledge.ts";
import { endConditions } from "./lapses.ts";
import { phrase } from "./phrases.ts";
import { withEntry } from "./records.ts";
import { forbid } from "./refusal.ts";
import { creatureStateOf, isDown } from "./seats.ts";
import { endSpells, timeWaitingSpells } from "./spells.ts";
import { fightersIn, isOnTurn, membersOf, nameOfTurn, running, turnOf } from "./turns.ts";

/** Every place that the order should have, sorted. */
export function namesIn(draft: Draft): string[] {
  const { turns } = running(draft);
  return [...new Set(fightersIn(draft).map((creature) => turnOf(turns, creature)))].sort();
}

export function checkOrder(draft: Draft, order: readonly string[]): string[] {
  const names = namesIn(draft);
  const what = running(draft).turns === "side" ? "side" : "creature";
  order.forEach((name, i) => {
    if (!names.includes(name)) refuse(["order", i], unknownName(what, name, names));
  });
  return [...new Set(order)];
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
export function startEncounter(draft: Draft, action: Omit<Action<"start-encounter">, "do">): void {
  const { scene } = draft;
  const { encounter, deployment, encounters } = draft.game;
  if (encounter) forbid(scene.board, "encounterRuns");
  const deployed = scene.creatures.map(({ id }) => id).filter((id) => !deployment?.bystanders?.includes(id));
  const bystanders = bystandersOf(scene, action.creatures ?? deployed);
  const turns = action.turns ?? deployment?.turns ?? "initiative";
  draft.game = {
    ...draft.game,
    deployment: undefined,
    encounters: encounters + 1,
    encounter: { turns, round: 1, order: [], current: -1, bystanders, spent: {}, openings: [], spells: [] },
  };
  const given = checkOrder(draft, action.order ?? []);
  const rolling = namesIn(draft).filter((name) => !given.includes(name));
  askForInitiative(draft, rolling);
  tell(draft, { kind: "encounter", text: phrase(scene.board, "encounterStarts") }, EVERYONE);
  if (deployment) updateKnowledge(draft);
  const rolled = rolling.map((of) => rollInitiative(draft, of)).sort(goesBefore);
  changeEncounter(draft, { order: [...given.map((of) => ({ of })), ...rolled] });
  timeWaitingSpells(draft);
  for (const { id } of scene.creatures) changeState(draft, id, { takeBack: undefined });
  nextTurn(draft);
}

/** Whoever is hiding stays so: to end the turns must not give it away. */
export function endEncounter(draft: Draft): void {
  const { board } = draft.scene;
  if (!draft.game.encounter && !draft.game.deployment) forbid(board, "noEncounter");
  endSpells(draft, () => true);
  draft.game = { ...draft.game, encounter: undefined, deployment: undefined };
  for (const creature of draft.scene.creatures) {
    changeState(draft, creature.id, { clues: {}, noticed: undefined, stealth: undefined, takeBack: undefined });
    endConditions(draft, creature, "turn-start", "turn-end");
  }
  updateKnowledge(draft);
  tell(draft, { kind: "encounter", text: phrase(board, "encounterEnds") }, EVERYONE);
}

function beginTurn(draft: Draft, of: string, members: readonly Creature[]): void {
  const { turns, round } = running(draft);
  let { spent } = running(draft);
  for (const creature of members) {
    const { deeds, clues } = creatureStateOf(draft.game, creature.id);
    spent = withEntry(spent, creature.id, undefined);
    changeState(draft, creature.id, { deeds: deeds + 1, stealth: undefined });
    endConditions(draft, creature, "turn-start", "turn-end");
    // A sound is news for the rest of its round and the whole of the next.
    for (const [id, { kind, round: heard = 0 }] of Object.entries(clues))
      if ((kind === "hint" || kind === "direction") && heard < round - 1) setClue(draft, creature, id, undefined);
  }
  changeEncounter(draft, { spent });
  tellSightings(draft);
  const text = phrase(draft.scene.board, turns === "side" ? "sideTurn" : "turn", {
    round,
    who: nameOfTurn(draft.scene, turns, of),
  });
  const witnesses = new Set(members.flatMap((creature) => witnessesOf(draft, creature)));
  tell(draft, { kind: "turn", text, ...(turns === "initiative" && { who: of }) }, [[...witnesses]]);
  for (const creature of members) lookForHiders(draft, creature, draft.scene.creatures);
}

/** Passes the turn to the next who is not down. */
function nextTurn(draft: Draft): void {
  if (fightersIn(draft).every(isDown)) return;
  for (let encounter = draft.game.encounter; encounter; encounter = draft.game.encounter) {
    const current = (encounter.current + 1) % encounter.order.length;
    const round = encounter.round + (current === 0 && encounter.current >= 0 ? 1 : 0);
    const { of } = encounter.order[current];
    changeEncounter(draft, { current, round });
    endSpells(draft, (spell) => round > spell.until || (round === spell.until && spell.of === of));
    const members = membersOf(draft, of).filter((creature) => !isDown(creature));
    if (members.length === 0) continue;
    beginTurn(draft, of, members);
    return;
  }
}

/** After any action: takes newcomers into the order and leavers out of it, and passes a turn that has nobody left. */
export function keepOrder(draft: Draft): void {
  const { scene, game } = draft;
  if (!game.encounter) return;
  const { order: old, current: was, spent, bystanders } = game.encounter;
  // A creature that is added later under a leaver's id starts afresh.
  const isPresent = (id: string): boolean => scene.creatureById.has(id);
  if (![...Object.keys(spent), ...(bystanders ?? [])].every(isPresent))
    changeEncounter(draft, {
      spent: Object.fromEntries(Object.entries(spent).filter(([id]) => isPresent(id))),
      bystanders: bystanders?.filter(isPresent) ?? [],
    });
  const names = new Set(namesIn(draft));
  const order = old.filter(({ of }) => names.delete(of));
  const stays = order.includes(old[was]);
  if (order.length < old.length || names.size > 0) {
    const last = old.slice(0, was + 1).findLast((turn) => order.includes(turn));
    for (const of of names) {
      const turn = rollInitiative(draft, of);
      const place = order.findIndex((other) => other.initiative !== undefined && goesBefore(turn, other) < 0);
      order.splice(place < 0 ? order.length : place, 0, turn);
    }
    changeEncounter(draft, { order, current: last ? order.indexOf(last) : -1 });
  }
  if (!stays || !fightersIn(draft).some((creature) => isOnTurn(draft.game, creature))) nextTurn(draft);
}

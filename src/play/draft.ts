// An action under way. It changes this draft, which is thrown away if the action is refused.

import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import type { GameEvent, LogEntry } from "./events.ts";
import type { Actor, CreatureState, Encounter, Game } from "./game.ts";
import { withEntry } from "./records.ts";
import { creatureStateOf, teamOf } from "./seats.ts";

export interface Draft {
  game: Game;
  /** Always that of `game`. */
  scene: Scene;
  readonly actor: Actor;
  readonly events: GameEvent[];
  /** The typed-in rolls, and the keys of those that the actor may be asked for. */
  readonly given: Readonly<Record<string, number | null>>;
  readonly asked: Set<string>;
  readonly overrule: boolean;
  /** Whether checks and attacks succeed, if the game master has said. */
  readonly succeeds: boolean | undefined;
  /** The teams who have learned something. */
  readonly informed: Set<string>;
  /** By id, each creature that has come into someone's view: as it then was, and for which teams. */
  readonly sighted: Map<string, { readonly creature: Creature; readonly by: Set<string> }>;
}

/** All that it takes to plan an action, and to refuse it. A preview has no more. */
export type Intent = Pick<Draft, "game" | "scene" | "actor" | "overrule">;

/** A creature as it now is. */
export function current({ scene }: Draft, { id }: Pick<Creature, "id">): Creature {
  return scene.creatureById.get(id) as Creature;
}

export function changeState(draft: Draft, id: string, changes: Partial<CreatureState>): void {
  const state = creatureStateOf(draft.game, id);
  if (Object.entries(changes).every(([field, value]) => state[field as keyof CreatureState] === value)) return;
  draft.game = { ...draft.game, minds: withEntry(draft.game.minds, id, { ...state, ...changes }) };
}

export function changeEncounter(draft: Draft, changes: Partial<Encounter>): void {
  const { encounter } = draft.game;
  if (encounter) draft.game = { ...draft.game, encounter: { ...encounter, ...changes } };
}

/** The teams who have a creature on their map: its own, and those of all who perceive it. */
export function witnessesOf({ game, scene }: Pick<Draft, "game" | "scene">, creature: Creature): string[] {
  const perceivers = scene.creatures.filter(({ id }) => creatureStateOf(game, id).perceives.includes(creature.id));
  return [...new Set([creature, ...perceivers].map(teamOf))];
}

/** Who is told, by default everyone; and what, by default the same as the game master. */
export type Telling = readonly [teams: readonly string[] | undefined, entry?: LogEntry];
export const EVERYONE: Telling = [undefined];

/** Logs an entry for the game master. A seat gets the first of `tellings` that names one of its teams, if any does. */
export function tell(draft: Draft, entry: LogEntry, ...tellings: readonly Telling[]): void {
  const told = tellings
    .filter(([sides]) => sides?.length !== 0)
    .map(([sides, own = entry]) => ({ ...(sides && { sides }), entry: own }));
  draft.events.push({ ...entry, told });
}

// An action under way. It changes this draft, which is thrown away if the action is refused.

import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import type { GameEvent, LogEntry } from "./events.ts";
import type { Actor, Encounter, Game, Mind } from "./game.ts";
import { withEntry } from "./records.ts";
import { knowerOf, mindOf } from "./seats.ts";

export interface Play {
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
  /** The knowers who have learned something. */
  readonly informed: Set<string>;
  /** By id, each creature that has come into someone's view: as it then was, and for which knowers. */
  readonly sighted: Map<string, { readonly creature: Creature; readonly by: Set<string> }>;
}

/** All that it takes to plan an action, and to refuse it. A preview has no more. */
export type Intent = Pick<Play, "game" | "scene" | "actor" | "overrule">;

/** A creature as it now is. */
export function current({ scene }: Play, { id }: Pick<Creature, "id">): Creature {
  return scene.creatureById.get(id) as Creature;
}

export function changeMind(play: Play, id: string, changes: Partial<Mind>): void {
  const mind = mindOf(play.game, id);
  if (Object.entries(changes).every(([field, value]) => mind[field as keyof Mind] === value)) return;
  play.game = { ...play.game, minds: withEntry(play.game.minds, id, { ...mind, ...changes }) };
}

export function changeEncounter(play: Play, changes: Partial<Encounter>): void {
  const { encounter } = play.game;
  if (encounter) play.game = { ...play.game, encounter: { ...encounter, ...changes } };
}

/** The knowers who have a creature on their map: its own, and those of all who perceive it. */
export function witnessesOf({ game, scene }: Pick<Play, "game" | "scene">, creature: Creature): string[] {
  const perceivers = scene.creatures.filter(({ id }) => mindOf(game, id).perceives.includes(creature.id));
  return [...new Set([creature, ...perceivers].map(knowerOf))];
}

/** Who is told, by default everyone; and what, by default the same as the game master. */
export type Telling = readonly [knowers: readonly string[] | undefined, entry?: LogEntry];
export const EVERYONE: Telling = [undefined];

/** Logs an entry for the game master. A seat gets the first of `tellings` that names one of its knowers, if any does. */
export function tell(play: Play, entry: LogEntry, ...tellings: readonly Telling[]): void {
  const told = tellings
    .filter(([sides]) => sides?.length !== 0)
    .map(([sides, own = entry]) => ({ ...(sides && { sides }), entry: own }));
  play.events.push({ ...entry, told });
}

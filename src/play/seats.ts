// Who shares knowledge with whom.

import { memoize } from "../memoize.ts";
import { type Stance, stand } from "../referee/stance.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import { type Actor, type CreatureState, type Deployment, GAME_MASTER, type Game, type Seat, sceneOf } from "./game.ts";
import { cached } from "./sharing.ts";

/** The sides whose knowledge a seat shares, sorted. */
export function sidesOf(game: Game, seat: Seat): string[] {
  const { creatureById } = sceneOf(game);
  const sides = seat.creatures.flatMap((id) => creatureById.get(id)?.side ?? entryOf(game.departed, id) ?? []);
  return [...new Set(sides)].sort();
}

/** Sorted. */
export function sidesAmong(creatures: readonly Creature[]): string[] {
  return [...new Set(creatures.map(({ side }) => side))].sort();
}

export const privateTeam = (id: string): string => `_hidden:${id}`;

/** Those who share what a creature learns: its side. One that the game master hides is a team of its own. */
export function teamOf({ id, side, data }: Creature): string {
  return data.hidden ? privateTeam(id) : side;
}

export function teamsOf(game: Game, seat: Seat): string[] {
  return [...sidesOf(game, seat), ...seat.creatures.map(privateTeam)];
}

export function controls(actor: Actor, id: string): boolean {
  return actor === GAME_MASTER || (!actor.watching && actor.creatures.includes(id));
}

/** A deployment that lists no creatures has only whole sides ready. */
export function hasSaidReady({ ready, readyCreatures }: Deployment, { id, side }: Creature): boolean {
  return readyCreatures ? readyCreatures.includes(id) : ready.includes(side);
}

export const BLANK_STATE: CreatureState = { perceives: [], clues: {}, deeds: 0 };

export function creatureStateOf(game: Game, id: string): CreatureState {
  return entryOf(game.minds, id) ?? BLANK_STATE;
}

/** It is out of the fight: it perceives nothing, and takes no turns. */
export function isDown({ data }: Creature): boolean {
  return data.hp !== undefined && data.hp <= 0;
}

export function withCreatures(scene: Scene, creatures: readonly Creature[]): Scene {
  return { ...scene, creatures, creatureById: new Map(creatures.map((creature) => [creature.id, creature])) };
}

const withoutAnyHidden = memoize((scene: Scene): Scene => {
  const shown = scene.creatures.filter(({ data }) => !data.hidden);
  return shown.length === scene.creatures.length ? scene : withCreatures(scene, shown);
});

/** The scene that rulings are made on. A hidden creature is not there, nor is its light, except to `self`. */
export function withoutHidden(scene: Scene, self?: Creature): Scene {
  if (!self?.data.hidden) return withoutAnyHidden(scene);
  return withCreatures(
    scene,
    scene.creatures.filter(({ id, data }) => !data.hidden || id === self.id),
  );
}

const stanceOn = memoize(
  (creature: Creature, scene: Scene) => ({ terrain: scene.terrain, stance: stand(scene, creature, creature.at) }),
  (kept, { terrain }) => kept.terrain === terrain,
);

export const stanceIn = (scene: Scene, creature: Creature): Stance => stanceOn(creature, scene).stance;

/** The creatures that some teams have on their map: their own, and all that those perceive. Each list is by id. */
export function knownCreatures(
  game: Game,
  scene: Scene,
  teams: readonly string[],
): Record<"own" | "others", Creature[]> {
  const knowing = teams.filter((team) => teamsIn(scene).has(team));
  return cached(scene, JSON.stringify(knowing), [game.minds], () => {
    const isOwn = (creature: Creature): boolean => knowing.includes(teamOf(creature));
    const own = scene.creatures.filter(isOwn);
    const perceived = new Set(own.flatMap(({ id }) => creatureStateOf(game, id).perceives));
    const others = scene.creatures.filter((creature) => perceived.has(creature.id) && !isOwn(creature));
    return { own: own.sort(byId), others: others.sort(byId) };
  });
}

const teamsIn = (scene: Scene): Set<string> => cached(scene, "knowers", [], () => new Set(scene.creatures.map(teamOf)));

export const byId = (a: { readonly id: string }, b: { readonly id: string }): number => (a.id < b.id ? -1 : 1);

// The scene on which the game master plans a creature's action. It has all the ground, but the creature must be able
// to run into what it does not know of: other creatures, and hidden hazards.

import { inUnits } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { isHiddenHazard } from "../scene/kinds.ts";
import type { Light } from "../scene/lights.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import type { Terrain } from "../scene/terrain.ts";
import { type Game, sceneOf } from "./game.ts";
import { knownCreatures, privateTeam, withCreatures, withoutHidden } from "./seats.ts";
import { cached } from "./sharing.ts";
import { groundKnownTo } from "./view/known-ground.ts";

/** The terrain with only as much of its hidden hazards as some teams have found. */
function withFoundHazards(game: Game, scene: Scene, teams: readonly string[]): Terrain {
  const { terrain } = scene;
  const hidden = cached(terrain, "hidden hazards", [], () => {
    const pieces = terrain.pieces.filter(({ kind }) => isHiddenHazard(kind));
    return new Set(pieces.map(({ data }) => data.type));
  });
  if (hidden.size === 0) return terrain;
  const found = scene.board.levels.flatMap((level) =>
    groundKnownTo(game, teams, level).terrain.flatMap((piece) =>
      hidden.has(piece.type) ? { level: level.id, ...piece } : [],
    ),
  );
  return cached(terrain, `found by ${teams[0]}`, [JSON.stringify(found)], () => {
    const plain = scene.data.terrain.filter(({ type }) => !hidden.has(type));
    return reviseScene(scene, { terrain: [...plain, ...found.map(({ id: _id, ...piece }) => piece)] }).terrain;
  });
}

/** A torch shines whether or not its bearer is perceived. */
export function withTorches(scene: Scene, bearers: readonly Creature[]): readonly Light[] {
  if (bearers.length === 0) return scene.lights;
  return cached(scene.lights, "torches", bearers, () => [
    ...scene.lights,
    ...bearers.flatMap(({ light, at, level, altitude, height, data }) =>
      light && data.light
        ? {
            ...light,
            id: undefined,
            at,
            level,
            altitude: Math.max(0, altitude) + height,
            data: { ...data.light, at: inUnits(scene.board, at) },
          }
        : [],
    ),
  ]);
}

export function sceneKnownToMaster(game: Game, creature: Creature): Scene {
  const scene = sceneOf(game);
  const unhidden = withoutHidden(scene);
  const teams = [creature.side, privateTeam(creature.id)];
  const { own, others } = knownCreatures(game, scene, teams);
  const known = withCreatures(unhidden, [...own, ...others]);
  const unseenBearers = unhidden.creatures.filter(({ id, light }) => light?.lit && !known.creatureById.has(id));
  return { ...known, terrain: withFoundHazards(game, scene, teams), lights: withTorches(scene, unseenBearers) };
}

// Where creatures give cover, flank and threaten, a seat's odds count only those that it has on its map.

import type { Rulebook } from "../rules/pack.ts";
import type { Scene } from "../scene/scene.ts";
import { type Game, type Seat, sceneOf } from "./game.ts";
import { withTorches } from "./known-to-master.ts";
import { knownCreatures, teamsOf, withCreatures, withoutHidden } from "./seats.ts";
import { cached } from "./sharing.ts";
import { assumedOf } from "./view/creature-data.ts";

/** Whether a ruling on two creatures may rest on a third. */
export const othersBear = ({ combat }: Rulebook): boolean => combat.rolls !== undefined;

/** The true ground and light, with a seat's own creatures, and of the others the looks of those that it perceives. */
export function amongKnown(game: Game, seat: Seat): Scene {
  const scene = sceneOf(game);
  const unhidden = withoutHidden(scene);
  if (!othersBear(scene.board.rules)) return unhidden;
  const teams = teamsOf(game, seat);
  const { own, others } = knownCreatures(game, scene, teams);
  const shown = [...own.filter(({ data }) => !data.hidden), ...others];
  return cached(scene, `among ${JSON.stringify(teams)}`, shown, () => {
    const known = shown.map((creature) => (others.includes(creature) ? assumedOf(scene, creature) : creature));
    const bearers = unhidden.creatures.filter((creature) => creature.light?.lit && !shown.includes(creature));
    return { ...withCreatures(unhidden, known), lights: withTorches(scene, bearers) };
  });
}

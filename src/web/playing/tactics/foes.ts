import type { Creature } from "../../../scene/creatures.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Play } from "../play.ts";

/** The scene with all of a creature's foes that are still standing on one side, which the questions can then name. */
export function unitedAgainst(
  { scene, view }: Pick<Play, "scene" | "view">,
  who: Creature,
): { scene: Scene; side: string } | undefined {
  const isFoe = ({ id, side }: Creature): boolean => side !== who.side && !view.down.includes(id);
  if (!scene.creatures.some(isFoe)) return undefined;
  const side = `not ${who.side}`;
  const creatures = scene.creatures.map((creature) => (isFoe(creature) ? { ...creature, side } : creature));
  return { scene: { ...scene, creatures, creatureById: new Map(creatures.map((each) => [each.id, each])) }, side };
}

import { withCreatures, withoutHidden } from "../../../play/seats.ts";
import type { Creature } from "../../../scene/creatures.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Play } from "../play.ts";

export interface Foes {
  readonly scene: Scene;
  readonly side: string;
}

/** The scene with all of a creature's foes that are still standing on one side, which a question can then name. */
export function unitedAgainst({ scene, view }: Pick<Play, "scene" | "view">, who: Creature): Foes | undefined {
  const stage = withoutHidden(scene, who);
  const isFoe = ({ id, side }: Creature): boolean => side !== who.side && !view.down.includes(id);
  if (!stage.creatures.some(isFoe)) return undefined;
  const side = `not ${who.side}`;
  const creatures = stage.creatures.map((creature) => (isFoe(creature) ? { ...creature, side } : creature));
  return { scene: withCreatures(stage, creatures), side };
}

// Who has nothing to hold it up, and where it would come down. Lengths are in squares.
import { conditionsThatAre } from "../../../rules/lookup.ts";
import type { Rulebook } from "../../../rules/pack.ts";
import type { Body } from "../../../scene/creatures.ts";
import { isSupported } from "../../../scene/floors.ts";
import type { Position } from "../../../scene/levels.ts";
import type { Scene } from "../../../scene/scene.ts";
import { moverOf } from "../mover.ts";
import { feetAt, floorBeneath, floorUnder } from "./footholds.ts";
import { isOneStep } from "./links.ts";

export const hovers = ({ falling }: Rulebook, { traits }: Body): boolean => traits.includes(falling?.hover ?? "");

/** Whether it can fly, and no condition brings it down. */
export function canStayUp(rules: Rulebook, creature: Body): boolean {
  const { flySpeed, conditions } = creature;
  const isGrounded = rules.falling?.fliersWho.some((flag) => conditionsThatAre(rules, flag, conditions).length > 0);
  return flySpeed > 0 && (!isGrounded || hovers(rules, creature));
}

export interface Drop {
  readonly to: Position;
  /** 0 when it is only a step down. */
  readonly height: number;
}

/** Where a creature of the scene would come down from a position, unless a floor bears it there. */
export function dropFrom(scene: Scene, { id }: Body, from: Position): Drop | undefined {
  if (isSupported(scene, from)) return undefined;
  const mover = moverOf(scene, { who: id });
  if (floorUnder(mover, from)) return undefined;
  const ground = floorUnder(mover, { ...from, altitude: 0 });
  const beneath = floorBeneath(mover, from, from.at);
  const { level, altitude } = ground && ground.elevation > beneath.elevation ? ground : beneath;
  const to = { at: from.at, level, altitude };
  const height = feetAt(scene, from) - feetAt(scene, to);
  return { to, height: isOneStep(mover, height) ? 0 : height };
}

// What a rulebook's `movement.modes` calls for. A d20 bundle goes without the code, which is in `modes/`.

import type { Point } from "../../geometry/point.ts";
import { refuse } from "../../rules/faults.ts";
import type { Rulebook } from "../../rules/pack.ts";
import type { MovementModes } from "../../rules/system-fields.ts";
import type { Pace } from "../../rules/terms.ts";
import type { Body, Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import type { Mover } from "./mover.ts";
import type { MovementProfile } from "./profile.ts";
import type { MarkedRoute, TurnEnds } from "./turns.ts";

/** A rulebook that has `movement.modes`. */
export const modesOf = (rules: Rulebook): MovementModes => rules.movement.modes as MovementModes;

export interface MovementProcedures {
  /** What a pace gives to spend, before any condition. */
  budget(rules: Rulebook, body: Body, pace: Pace): number;
  /** What getting up costs before a move at this pace. */
  standing(rules: Rulebook, cost: number, pace: Pace | undefined): number;
  turns(mover: Mover, route: MarkedRoute): TurnEnds;
  /** Where lines start for a large creature: its centre, unless it squeezes and that lies in or past a wall. */
  eye(terrain: Terrain, body: Body, at: Point): Point;
  passes(mover: Mover, other: Creature): boolean;
  /** How a creature's profile differs from a plain one. Profiles with equal keys are alike. */
  profile(scene: Scene, body: Creature, pace: Pace): { key: string; from(plain: MovementProfile): MovementProfile };
}

let registered: MovementProcedures | undefined;

export function registerMovement(procedures: MovementProcedures): void {
  registered = procedures;
}

export function proceduresFor({ movement }: Rulebook): MovementProcedures | undefined {
  return (
    movement.modes && (registered ?? refuse(["movement", "modes"], "first `await loadSystem` for any game but d20"))
  );
}

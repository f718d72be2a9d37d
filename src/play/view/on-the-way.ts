// What a planned move would meet besides the ground: foes' reach, and closed doors. Points are in squares.

import { distanceBetween, distanceToSegment, type Point, pointAlong } from "../../geometry/point.ts";
import { move } from "../../referee/movement/move.ts";
import type { RouteAnswer } from "../../referee/movement/route.ts";
import type { Pace } from "../../rules/terms.ts";
import { type Board, inUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Place } from "../../scene/schema.ts";
import { stepsBetween } from "../../scene/space/tiling.ts";
import { givesOpening, reactionsTo } from "../combat/opportunities.ts";
import { weaponsOf } from "../combat/weapons.ts";
import { doorsIn } from "../doors-and-lights.ts";
import { actionOfPace } from "../movement/paces.ts";
import { planMove } from "../movement/plan.ts";
import { waypointsOf } from "../movement/waypoints.ts";
import { planUnless } from "../refusal.ts";
import { isDown } from "../seats.ts";
import type { Previewing } from "./previews.ts";
import type { Control, View } from "./view.ts";

/**
 * The known foes to whom a path may give an opening. It takes each to perceive the mover and to have its reaction, and
 * one whose weapons the actor is not told to have the usual reach.
 */
export function previewOpenings(previewing: Previewing, view: View, path: readonly Place[], pace: Pace): Creature[] {
  const { scene, creature } = previewing;
  const { board } = scene;
  const fights = ({ id }: Creature): boolean => view.encounter?.bystanders.includes(id) === false;
  if (!fights(creature) || actionOfPace(board.rules, pace)?.provokes === false) return [];
  const plan = planUnless(["cannotMove", "goesNowhere", "tooManySteps"], () =>
    planMove({ ...previewing, overrule: true }, { path }, pace),
  );
  let mover = creature;
  const steps = (plan?.walked.steps ?? []).flatMap((step) =>
    waypointsOf(step, mover).map((next) => {
      const from = mover;
      mover = { ...mover, ...next };
      return { from, next, divisible: step.divisible };
    }),
  );
  const reactions = reactionsTo(board.rules, true);
  return scene.creatures.filter((foe) => {
    if (foe.side === creature.side || isDown(foe) || !fights(foe)) return false;
    const arms = view.rulingsOnly || view.squares ? weaponsOf(board, foe, true) : foe.weapons;
    // Twice the reach is past it, however diagonals are counted.
    const near = 2 * Math.max(0, ...arms.map(({ kind, reach }) => (kind === "melee" ? reach : 0)));
    return steps.some(
      (step) =>
        distanceBetween(foe.at, step.from.at) <= near + foe.size + creature.size &&
        reactions.some((listed) => givesOpening(scene, foe, arms, step.from, listed, step)),
    );
  });
}

/** The places nearest to the straight line from a creature to a point, one for each cell. They are in the scene's unit. */
export function straightPath(board: Board, { at, size }: Creature, to: Point): [number, number][] {
  const { space } = board;
  const count = Math.max(1, stepsBetween(space.cells, space.cells.blockAt(at, 0), space.cells.blockAt(to, 0)));
  return Array.from({ length: count }, (_, i) => inUnits(board, space.snap(pointAlong(at, to, (i + 1) / count), size)));
}

const doorsToOpen = ({ offers }: Control): readonly string[] =>
  offers.find(({ name, unavailable }) => name === "open-door" && !unavailable)?.choices ?? [];

/** Whether a door that the creature could open now lies within some distance of a point. */
export function isDoorAt({ scene, turn }: Previewing, at: Point, within: number): boolean {
  const isNear = (line: readonly Point[]): boolean =>
    line.slice(1).some((end, i) => distanceToSegment(...at, ...line[i], ...end) <= within);
  return doorsToOpen(turn).some((id) =>
    doorsIn(scene.terrain).some(({ piece, lines }) => piece.id === id && lines.some(isNear)),
  );
}

/** A door that the creature could open now, and that bars the straight way to a point, or the route that was sought. */
export function doorInTheWay({ scene, creature, turn }: Previewing, to: Point, route: RouteAnswer): string | undefined {
  const ids = doorsToOpen(turn);
  if (ids.length === 0) return undefined;
  const path = straightPath(scene.board, creature, to);
  const reasons = planUnless(["badInput"], () => move(scene, { who: creature.id, path }).reasons) ?? [];
  return ids.find((id) => [...reasons, ...(route.possible ? [] : route.reasons)].some(({ source }) => source === id));
}

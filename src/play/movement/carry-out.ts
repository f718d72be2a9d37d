// Playing a move out: what the mover and others perceive on the way, and what it learns from being stopped.

import { boxAround, cornersOf, distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { accountOf } from "../../referee/movement/account.ts";
import { hazardIn, placeEntered, positionAfter, type Step, type Stop } from "../../referee/movement/step.ts";
import { nameOfPiece } from "../../referee/reasons.ts";
import { conditionsEndedBy, conditionsThatAre } from "../../rules/lookup.ts";
import { lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { floorBelow } from "../../scene/floors.ts";
import { barsMovement } from "../../scene/kinds.ts";
import { type Height, liftOf } from "../../scene/levels.ts";
import type { Piece } from "../../scene/pieces.ts";
import { describeLength } from "../../scene/units.ts";
import { offerOpportunities, tellOpportunities } from "../combat/opportunities.ts";
import { current, type Draft, tell, witnessesOf } from "../draft.ts";
import type { EventKind } from "../events.ts";
import { feelAlong, feelAround, groundUnder, touch, touchGround } from "../memory/explore.ts";
import { type Phrase, phrase, placeOf, publicName } from "../phrases.ts";
import { putIn } from "../places.ts";
import { entryFor, giveClues, pinpointOf, setConditions, tellOwnSide, tellWitnesses } from "../reports.ts";
import { stanceIn, teamOf } from "../seats.ts";
import { pay, spend, spentBy } from "../turns.ts";
import { fall, fallIfUnheld } from "./falling.ts";
import { actionOfPace, isFaster } from "./paces.ts";
import type { MovePlan } from "./plan.ts";
import { type MoveProgress, progressOf } from "./progress.ts";
import { stridesIn } from "./strides.ts";
import { fallOf, waypointsOf } from "./waypoints.ts";
import { tellMove, type Waypoint } from "./witnesses.ts";

const atHeight = (creature: Creature, { level, altitude }: Height): Creature => ({ ...creature, level, altitude });

/** The lines that a step from one centre to another sweeps: one for each square of the mover. */
function linesOf({ scene: { board } }: Draft, { size }: Creature, from: Point, to: Point): [Point, Point][] {
  const starts = board.space.footprintOf({ at: from, size }).centres;
  return starts.map((start) => [start, [start[0] + to[0] - from[0], start[1] + to[1] - from[1]]]);
}

function tellOfPiece(
  draft: Draft,
  kind: EventKind,
  creature: Creature,
  name: Phrase,
  piece: Piece,
  hazard?: string,
): void {
  const naming = (called: string) => entryFor(draft, kind, creature, name, { piece: called, hazard });
  tell(draft, naming(nameOfPiece(piece)), [[teamOf(creature)], naming(publicName(draft.scene.board, piece))]);
}

function learnBarrier(
  draft: Draft,
  mover: Creature,
  stop: Stop & { piece: Piece },
  { furthest: from, next }: MoveProgress,
): void {
  const { board } = draft.scene;
  const furthest = from.at;
  // What bars a way straight up or down is at its other end.
  const creature = atHeight(mover, next && distanceBetween(next.from, next.to) <= EPSILON ? next : from);
  if (!next || next.divisible) {
    feelAround(draft, creature, furthest, creature.size / 2);
    return;
  }
  const lines = linesOf(draft, creature, furthest, next.to);
  if (stop.why === "corner") {
    const swept = [furthest, next.to].flatMap((at) => groundUnder(draft, creature, at));
    touch(draft, creature, furthest, cornersOf(boxAround(swept)));
    return;
  }
  const bars = ({ kind }: Piece): boolean => kind === stop.piece.kind || barsMovement(kind);
  const met = lines.filter(([a, b]) => feelAlong(draft, creature, a, b, bars));
  // A large creature may be stopped by what would lie between its squares.
  if (met.length === 0)
    feelAround(draft, creature, next.to, Math.max(0, creature.size - board.space.spacing) * Math.SQRT1_2);
}

function meetStop(draft: Draft, creature: Creature, stop: Stop, progress: MoveProgress): void {
  const { board } = draft.scene;
  if ("piece" in stop) {
    learnBarrier(draft, creature, stop, progress);
    tellOfPiece(draft, "move", creature, "barred", stop.piece);
  } else if ("creature" in stop) {
    const other = current(draft, stop.creature);
    const naming = (called: string) =>
      entryFor(draft, "move", creature, "bumps", { other: called, place: placeOf(board, other) });
    const known = witnessesOf(draft, other).includes(teamOf(creature));
    tell(draft, naming(other.name), [[teamOf(creature)], naming(known ? other.name : phrase(board, "something"))]);
    giveClues(draft, creature, [{ other, clue: pinpointOf(draft, other) }]);
  } else if (stop.why === "floor") {
    const { furthest, next } = progress;
    const at = next && !next.divisible ? next.to : furthest.at;
    // A floor that it meets from below shows nothing of its top.
    if (!next || liftOf(next) <= liftOf(furthest))
      touchGround(draft, atHeight(creature, floorBelow(draft.scene, { ...furthest, at })), at);
    tellOwnSide(draft, "move", creature, "meetsFloor");
  } else if (stop.why === "height" || stop.why === "pace") {
    touchGround(draft, creature, progress.next?.to ?? creature.at);
    tellOwnSide(draft, "move", creature, "noWayOn");
  } else {
    if (progress.next) touchGround(draft, creature, progress.next.to);
    tellOwnSide(draft, "move", creature, "tooDark", { pace: progress.walked.mover.pace });
  }
}

function meetInterruption(draft: Draft, creature: Creature, progress: MoveProgress): void {
  const { interruption, next, furthest, walked } = progress;
  const find = (step: Step): void => {
    const at = placeEntered(step);
    touch(draft, atHeight(creature, step), at, groundUnder(draft, creature, at), true);
  };
  const last = walked.steps.at(-1);
  const hazard = last && hazardIn(last.terrainCost);
  const height = fallOf(last);
  if (last && height !== undefined) fall(draft, creature, { to: positionAfter(last), height }, true);
  else if (interruption?.why === "stopped") meetStop(draft, creature, interruption.stop, progress);
  else if (interruption?.why === "noticed" && next && interruption.check.piece) {
    find(next);
    tellOfPiece(draft, "hazard", creature, "notices", interruption.check.piece);
  } else if (hazard) {
    find(last);
    tellOfPiece(draft, "hazard", creature, "hazard", hazard.piece, hazard.hazard.replaceAll("-", " "));
  } else if (interruption?.why === "winded" || interruption?.why === "no-climb") {
    if (next && (!next.divisible || distanceBetween(next.from, furthest.at) <= EPSILON)) {
      const ahead = next.divisible ? pointAlong(next.from, next.to, Math.min(1, 1e-3 / next.length)) : next.to;
      touchGround(draft, creature, ahead);
      for (const [a, b] of linesOf(draft, creature, furthest.at, ahead)) feelAlong(draft, creature, a, b);
    }
    tellOwnSide(draft, "move", creature, interruption.why === "winded" ? "winded" : "noClimb");
  }
}

function travel(draft: Draft, creature: Creature, { walked }: MoveProgress): void {
  const { board } = draft.scene;
  const { mover, steps } = walked;
  const waypointOf = (there: Creature): Waypoint => ({ mover: there, witnesses: witnessesOf(draft, there) });
  const waypoints = [waypointOf(creature)];
  const path = [{ ...creature, at: mover.start }];
  const { provokes = true } = actionOfPace(board.rules, mover.pace) ?? {};
  const kept = board.rules.movement.modes?.paces[mover.pace]?.lying ? conditionsThatAre(board.rules, "lying") : [];
  const ended = conditionsEndedBy(board.rules, "moving").filter((condition) => !kept.includes(condition));
  let mobile = setConditions(draft, creature, [], ended);
  for (const step of steps) {
    for (const next of waypointsOf(step, mobile)) {
      if (provokes) offerOpportunities(draft, mobile, { next, divisible: step.divisible });
      for (const [a, b] of linesOf(draft, mobile, mobile.at, next.at)) feelAlong(draft, mobile, a, b);
      mobile = putIn(draft, mobile, next);
      waypoints.push(waypointOf(mobile));
    }
    path.push(mobile);
  }
  if (mobile.altitude < 0 && stanceIn(draft.scene, mobile).depth === 0)
    putIn(draft, mobile, { ...mobile, altitude: 0 });
  // The move's own entry tells of the mover.
  draft.sighted.delete(creature.id);
  tellMove(draft, mover.pace === "run" ? "ran" : mover.pace === "charge" ? "charged" : "walk", waypoints, path);
  if (steps.some(({ flown }) => flown)) spend(draft, creature.id, { flown: true });
}

export function carryOutMove(draft: Draft, creature: Creature, plan: MovePlan): MoveProgress {
  const { board } = draft.scene;
  const openings = draft.game.encounter?.openings.length ?? 0;
  const progress = progressOf(draft, creature, plan);
  const { walked, interruption, prone, bonus } = progress;
  if (bonus > 0) {
    tellOwnSide(draft, "move", creature, "descends", { bonus: describeLength(bonus, board.unit) });
    spend(draft, creature.id, { descended: true });
  }
  if (walked.steps.length > 0) travel(draft, creature, progress);
  meetInterruption(draft, current(draft, creature), progress);
  if (prone)
    tellWitnesses(
      draft,
      "posture",
      setConditions(draft, creature, conditionsThatAre(board.rules, "lying").slice(0, 1)),
      "falls",
    );
  if (walked.steps.length > 0) fallIfUnheld(draft, creature, true);
  tellOpportunities(draft, openings);

  const { cost, diagonals } = accountOf(walked).spent;
  const halted = prone || interruption?.why === "hazard" || interruption?.why === "no-climb";
  if (plan.strides) {
    // The action itself pays for the first.
    const taken = Math.min(plan.strides.count, stridesIn({ ...walked, mover: plan.walked.mover }));
    pay(draft, creature.id, actionOfPace(board.rules, plan.pace)?.cost ?? {}, taken - 1);
    spend(draft, creature.id, { diagonals });
    return progress;
  }
  spend(draft, creature.id, {
    movement: Math.max(0, cost - lengthInUnits(board, bonus)) + Math.min(0, spentBy(draft.game, creature.id).movement),
    diagonals,
    ...(halted && { halted }),
    ...(isFaster(board.rules, plan.pace) && { pace: plan.pace }),
  });
  return progress;
}

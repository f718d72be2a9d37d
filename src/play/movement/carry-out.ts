// Playing a move out: what the mover and others perceive on the way, and what it learns from being stopped.

import { boxAround, cornersOf, distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { accountOf } from "../../referee/movement/account.ts";
import { hazardIn, placeEntered, type Step, type Stop } from "../../referee/movement/step.ts";
import { nameOfPiece } from "../../referee/reasons.ts";
import { conditionsEndedBy, conditionsThatAre } from "../../rules/lookup.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { barsMovement } from "../../scene/kinds.ts";
import type { Piece } from "../../scene/pieces.ts";
import { describeLength } from "../../scene/units.ts";
import { offerOpportunities, tellOpportunities } from "../combat/opportunities.ts";
import { current, type Draft, tell, witnessesOf } from "../draft.ts";
import type { EventKind } from "../events.ts";
import { changeCreature, putAt } from "../knowledge.ts";
import { feelAlong, feelAround, groundUnder, touch, touchGround } from "../memory/explore.ts";
import { type Phrase, phrase, placeOf, publicName } from "../phrases.ts";
import { entryFor, giveClues, pinpointOf, setConditions, tellOwnSide, tellWitnesses } from "../reports.ts";
import { stanceIn, teamOf } from "../seats.ts";
import { pay, spend, spentBy } from "../turns.ts";
import { actionOfPace, isFaster } from "./paces.ts";
import type { MovePlan } from "./plan.ts";
import { type MoveProgress, progressOf } from "./progress.ts";
import { stridesIn } from "./strides.ts";
import { tellingsOf, type WitnessedPlace } from "./witnesses.ts";

/** Where the mover is looked at and looks round: each step, and gridless at least every square. */
function waypointsOf({ from, to, length, divisible }: Step): Point[] {
  const count = divisible ? Math.max(1, Math.ceil(length - EPSILON)) : 1;
  return Array.from({ length: count }, (_, i) => (i === count - 1 ? to : pointAlong(from, to, (i + 1) / count)));
}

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
  creature: Creature,
  stop: Stop & { piece: Piece },
  { furthest, next }: MoveProgress,
): void {
  const { board } = draft.scene;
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
  } else {
    if (progress.next) touchGround(draft, creature, progress.next.to);
    tellOwnSide(draft, "move", creature, "tooDark", { pace: progress.walked.mover.pace });
  }
}

function meetInterruption(draft: Draft, creature: Creature, progress: MoveProgress): void {
  const { interruption, next, furthest, walked } = progress;
  const find = (step: Step): void => {
    const at = placeEntered(step);
    touch(draft, creature, at, groundUnder(draft, creature, at), true);
  };
  const last = walked.steps.at(-1);
  const hazard = last && hazardIn(last.terrainCost);
  if (interruption?.why === "stopped") meetStop(draft, creature, interruption.stop, progress);
  else if (interruption?.why === "noticed" && next && interruption.check.piece) {
    find(next);
    tellOfPiece(draft, "hazard", creature, "notices", interruption.check.piece);
  } else if (hazard) {
    find(last);
    tellOfPiece(draft, "hazard", creature, "hazard", hazard.piece, hazard.hazard.replaceAll("-", " "));
  } else if (interruption?.why === "winded" || interruption?.why === "no-climb") {
    if (next && (!next.divisible || distanceBetween(next.from, furthest) <= EPSILON)) {
      const ahead = next.divisible ? pointAlong(next.from, next.to, Math.min(1, 1e-3 / next.length)) : next.to;
      touchGround(draft, creature, ahead);
      for (const [a, b] of linesOf(draft, creature, furthest, ahead)) feelAlong(draft, creature, a, b);
    }
    tellOwnSide(draft, "move", creature, interruption.why === "winded" ? "winded" : "noClimb");
  }
}

function travel(draft: Draft, creature: Creature, { walked }: MoveProgress): void {
  const { board } = draft.scene;
  const { mover, steps } = walked;
  const waypointOf = (there: Creature): WitnessedPlace => ({
    at: inUnits(board, there.at),
    witnesses: witnessesOf(draft, there),
  });
  const waypoints = [waypointOf(creature)];
  const { provokes = true } = actionOfPace(board.rules, mover.pace) ?? {};
  const kept = board.rules.movement.modes?.paces[mover.pace]?.lying ? conditionsThatAre(board.rules, "lying") : [];
  const ended = conditionsEndedBy(board.rules, "moving").filter((condition) => !kept.includes(condition));
  let mobile = setConditions(draft, creature, [], ended);
  for (const { at, divisible } of steps.flatMap((step) => waypointsOf(step).map((at) => ({ ...step, at })))) {
    if (provokes) offerOpportunities(draft, mobile, { next: { ...mobile, at }, divisible });
    for (const [a, b] of linesOf(draft, mobile, mobile.at, at)) feelAlong(draft, mobile, a, b);
    mobile = putAt(draft, mobile, at);
    waypoints.push(waypointOf(mobile));
  }
  if (stanceIn(draft.scene, mobile).depth === 0) mobile = changeCreature(draft, mobile, { depth: undefined });
  // The move's own entry tells of the mover.
  draft.sighted.delete(creature.id);
  const name = mover.pace === "run" ? "ran" : mover.pace === "charge" ? "charged" : "walk";
  const arrives = entryFor(draft, "move", mobile, name, { place: placeOf(board, mobile) });
  const path = [mover.start, ...steps.map(({ to }) => to)].map((point) => inUnits(board, point));
  const leaves = entryFor(draft, "move", mobile, "movesOff");
  tell(draft, { ...arrives, path }, ...tellingsOf(waypoints, arrives, leaves));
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

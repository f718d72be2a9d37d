// Playing a move out: what the mover and others perceive on the way, and what it learns from being stopped.

import { boxAround, cornersOf, distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { accountOf } from "../../referee/movement/account.ts";
import { hazardIn, placeEntered, type Step, type Stop } from "../../referee/movement/step.ts";
import { nameOfPiece } from "../../referee/reasons.ts";
import { conditionsEndedBy, conditionsThatAre } from "../../rules/lookup.ts";
import { pieceOfEdge } from "../../scene/barriers.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { barsMovement } from "../../scene/kinds.ts";
import type { Piece } from "../../scene/pieces.ts";
import { describeLength } from "../../scene/units.ts";
import { offerOpenings, tellOpenings } from "../combat/opportunities.ts";
import type { EventKind } from "../events.ts";
import { feelAlong, feelAround, groundUnder, touch, touchGround } from "../memory/explore.ts";
import { changeCreature, putAt } from "../notice.ts";
import { current, type Play, tell, witnessesOf } from "../play.ts";
import { entryFor, giveClues, pinpointOf, setConditions, tellOwnSide, tellWitnesses } from "../reports.ts";
import { knowerOf, stanceIn } from "../seats.ts";
import { spend } from "../turns.ts";
import { type Phrase, phrase, placeOf, publicName } from "../words.ts";
import { isFaster } from "./paces.ts";
import type { Plan } from "./plan.ts";
import { type Course, runCourse } from "./progress.ts";
import { type Halt, tellingsOf } from "./witnesses.ts";

/** Where the mover is looked at and looks round: each step, and gridless at least every square. */
function haltsOf({ from, to, length, divisible }: Step): Point[] {
  const count = divisible ? Math.max(1, Math.ceil(length - EPSILON)) : 1;
  return Array.from({ length: count }, (_, i) => (i === count - 1 ? to : pointAlong(from, to, (i + 1) / count)));
}

/** The lines that a step from one centre to another sweeps: one for each square of the mover. */
function linesOf({ scene: { board } }: Play, { size }: Creature, from: Point, to: Point): [Point, Point][] {
  const starts = board.space.footprintOf({ at: from, size }).centres;
  return starts.map((start) => [start, [start[0] + to[0] - from[0], start[1] + to[1] - from[1]]]);
}

function tellOfPiece(
  play: Play,
  kind: EventKind,
  creature: Creature,
  name: Phrase,
  piece: Piece,
  hazard?: string,
): void {
  const naming = (called: string) => entryFor(play, kind, creature, name, { piece: called, hazard });
  tell(play, naming(nameOfPiece(piece)), [[knowerOf(creature)], naming(publicName(play.scene.board, piece))]);
}

function learnBarrier(play: Play, creature: Creature, stop: Stop & { piece: Piece }, { furthest, next }: Course): void {
  const { board, terrain } = play.scene;
  if (!next || next.divisible) {
    feelAround(play, creature, furthest, creature.size / 2);
    return;
  }
  const lines = linesOf(play, creature, furthest, next.to);
  if (stop.why === "corner") {
    const swept = [furthest, next.to].flatMap((at) => groundUnder(play, creature, at));
    touch(play, creature, furthest, cornersOf(boxAround(swept)));
    return;
  }
  const bars = (edge: number): boolean => {
    const { kind } = pieceOfEdge(terrain, edge);
    return kind === stop.piece.kind || barsMovement(kind);
  };
  const met = lines.filter(([a, b]) => feelAlong(play, creature, a, b, bars));
  // A large creature may be stopped by what would lie between its squares.
  if (met.length === 0)
    feelAround(play, creature, next.to, Math.max(0, creature.size - board.space.spacing) * Math.SQRT1_2);
}

function meetStop(play: Play, creature: Creature, stop: Stop, course: Course): void {
  const { board } = play.scene;
  if ("piece" in stop) {
    learnBarrier(play, creature, stop, course);
    tellOfPiece(play, "move", creature, "barred", stop.piece);
  } else if ("creature" in stop) {
    const other = current(play, stop.creature);
    const naming = (called: string) =>
      entryFor(play, "move", creature, "bumps", { other: called, place: placeOf(board, other) });
    const known = witnessesOf(play, other).includes(knowerOf(creature));
    tell(play, naming(other.name), [[knowerOf(creature)], naming(known ? other.name : phrase(board, "something"))]);
    giveClues(play, creature, [{ other, clue: pinpointOf(play, other) }]);
  } else {
    if (course.next) touchGround(play, creature, course.next.to);
    tellOwnSide(play, "move", creature, "tooDark", { pace: course.walked.mover.pace });
  }
}

function meetEnding(play: Play, creature: Creature, course: Course): void {
  const { ending, next, furthest, walked } = course;
  const find = (step: Step): void => {
    const at = placeEntered(step);
    touch(play, creature, at, groundUnder(play, creature, at), true);
  };
  const last = walked.steps.at(-1);
  const hazard = last && hazardIn(last.terrainCost);
  if (ending?.why === "stopped") meetStop(play, creature, ending.stop, course);
  else if (ending?.why === "noticed" && next && ending.check.piece) {
    find(next);
    tellOfPiece(play, "hazard", creature, "notices", ending.check.piece);
  } else if (hazard) {
    find(last);
    tellOfPiece(play, "hazard", creature, "hazard", hazard.piece, hazard.hazard.replaceAll("-", " "));
  } else if (ending?.why === "winded" || ending?.why === "no-climb") {
    if (next && (!next.divisible || distanceBetween(next.from, furthest) <= EPSILON)) {
      const ahead = next.divisible ? pointAlong(next.from, next.to, Math.min(1, 1e-3 / next.length)) : next.to;
      touchGround(play, creature, ahead);
      for (const [a, b] of linesOf(play, creature, furthest, ahead)) feelAlong(play, creature, a, b);
    }
    tellOwnSide(play, "move", creature, ending.why === "winded" ? "winded" : "noClimb");
  }
}

function travel(play: Play, creature: Creature, { walked }: Course): void {
  const { board } = play.scene;
  const { mover, steps } = walked;
  const haltOf = (there: Creature): Halt => ({ at: inUnits(board, there.at), witnesses: witnessesOf(play, there) });
  const halts = [haltOf(creature)];
  let mobile = setConditions(play, creature, [], conditionsEndedBy(board.rules, "moving"));
  for (const { at, divisible } of steps.flatMap((step) => haltsOf(step).map((at) => ({ ...step, at })))) {
    offerOpenings(play, mobile, at, divisible);
    for (const [a, b] of linesOf(play, mobile, mobile.at, at)) feelAlong(play, mobile, a, b);
    mobile = putAt(play, mobile, at);
    halts.push(haltOf(mobile));
  }
  if (stanceIn(play.scene, mobile).depth === 0) mobile = changeCreature(play, mobile, { depth: undefined });
  // The move's own entry tells of the mover.
  play.sighted.delete(creature.id);
  const name = mover.pace === "run" ? "ran" : mover.pace === "charge" ? "charged" : "walk";
  const arrives = entryFor(play, "move", mobile, name, { place: placeOf(board, mobile) });
  const path = [mover.start, ...steps.map(({ to }) => to)].map((point) => inUnits(board, point));
  const leaves = entryFor(play, "move", mobile, "movesOff");
  tell(play, { ...arrives, path }, ...tellingsOf(halts, arrives, leaves));
}

export function playOut(play: Play, creature: Creature, plan: Plan): Course {
  const { board } = play.scene;
  const openings = play.game.encounter?.openings.length ?? 0;
  const course = runCourse(play, creature, plan);
  const { walked, ending, prone, bonus } = course;
  if (bonus > 0) {
    tellOwnSide(play, "move", creature, "descends", { bonus: describeLength(bonus, board.unit) });
    spend(play, creature.id, { descended: true });
  }
  if (walked.steps.length > 0) travel(play, creature, course);
  meetEnding(play, current(play, creature), course);
  if (prone)
    tellWitnesses(
      play,
      "posture",
      setConditions(play, creature, conditionsThatAre(board.rules, "lying").slice(0, 1)),
      "falls",
    );
  tellOpenings(play, openings);

  const { cost, diagonals } = accountOf(walked).spent;
  const halted = prone || ending?.why === "hazard" || ending?.why === "no-climb";
  spend(play, creature.id, {
    movement: Math.max(0, cost - lengthInUnits(board, bonus)),
    diagonals,
    ...(halted && { halted }),
    ...(isFaster(board.rules, plan.pace) && { pace: plan.pace }),
  });
  return course;
}

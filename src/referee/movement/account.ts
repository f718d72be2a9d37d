// A walk put into words and into the scene's unit: its one-line summary and its reasons.

import { boxesAlong, indexBoxes } from "../../geometry/box-index.ts";
import { boxOfShape } from "../../geometry/edges.ts";
import { EPSILON, type Point } from "../../geometry/point.ts";
import { usualPace } from "../../rules/lookup.ts";
import type { Sentence } from "../../rules/pack.ts";
import { hangs } from "../../scene/bands.ts";
import { type Board, lengthInUnits } from "../../scene/board.ts";
import { effectsNamed } from "../../scene/kinds.ts";
import { layers, type Zone, zonesAlong, zonesAt } from "../../scene/layers.ts";
import { type Height, isSameHeight, liftOf } from "../../scene/levels.ts";
import { derived } from "../../scene/terrain.ts";
import { cite, type Reason, type SentenceName, say, skillTitle, type Words } from "../reasons.ts";
import { budgetReasons, fullBudgetOf } from "../speed.ts";
import { type AnswerPlace, describePosition, placeWriterFor } from "./answer-places.ts";
import { floorUnder } from "./height/footholds.ts";
import { type Leg, legsOf, spoken } from "./legs.ts";
import { type Mover, moverAt, type Spent, startOf } from "./mover.ts";
import { pathfinderFor } from "./pathfinder.ts";
import { positionAfter, type Step, type StepEvent, type Stop } from "./step.ts";
import {
  checksOf,
  costOf,
  fits,
  hazardsOf,
  lastPositionOf,
  longestHop,
  outfliesSpeed,
  type Walk,
  wholePhaseOf,
} from "./walk.ts";

export interface Check {
  readonly skill: string;
  readonly dc: number;
}

/** What `move` and `route` both tell of a path. */
export interface Account {
  readonly cost: number;
  readonly budget: number;
  readonly fits: boolean;
  readonly checks: readonly Check[];
  readonly hazards: readonly string[];
  readonly legs: readonly Leg[];
  /** "10 ft open, 15 ft of marsh ×2, hedge +15 ft: 55 of 30". */
  readonly summary: string;
  readonly end: AnswerPlace;
  /** When it goes off a floor: how far it falls. It lands at `end`. */
  readonly fall?: number;
  /** What the turn has used after this move: give it as `spent` when asking about the next. */
  readonly spent: Spent;
  readonly reasons: readonly Reason[];
}

const figure = ({ scale }: Board, squares: number): number => Math.round(squares * scale * 100) / 100;

function reasonFor(mover: Mover, step: Step, event: StepEvent): Reason {
  const { board } = mover.scene;
  const who = mover.body.name;
  const length = (squares: number): string => spoken(board, squares);
  switch (event.kind) {
    case "standing":
      return say(board, "standsUp", { who, cost: length(event.cost) });
    case "uphill":
      return cite(board, event.sentence, { who, extra: length(event.cost) }, event.piece);
    case "cliff":
      return say(
        board,
        event.rise > 0 ? "cliffUp" : "cliffDown",
        { who, height: length(Math.abs(event.rise)), cost: length(event.cost) },
        event.piece,
      );
    case "stairs": {
      const place = describePosition(mover, positionAfter(step));
      return say(board, "takesStairs", { who, place, cost: length(event.cost) }, event.piece);
    }
    case "obstacle": {
      const words = { who, height: length(event.height), cost: length(event.cost) };
      return say(board, event.wholePhase || event.climbed ? "crossesSlowly" : "crosses", words, event.piece);
    }
    case "check": {
      const skill = skillTitle(event.skill);
      return cite(
        board,
        event.sentence,
        { who, skill, dc: event.dc, bonus: length(event.downhill?.bonus ?? 0) },
        event.piece,
      );
    }
    case "hazard":
      if (event.fall !== undefined)
        return say(board, "falls", {
          who,
          height: length(event.fall),
          place: describePosition(mover, positionAfter(step)),
        });
      return cite(board, event.sentence, { who, hazard: event.hazard }, event.piece);
  }
}

const bridgeableBarriers = derived(["barriers"], ({ barriers }) =>
  indexBoxes(
    barriers
      .filter(({ kind }) => kind.definition.bridgeable)
      .map(({ shape }) => ({ box: boxOfShape(shape), bridgeable: true })),
  ),
);

/** The roads and bridges on which a step passes over something that would otherwise count. */
function pavingOf(mover: Mover, step: Step): readonly Zone<"paves">[] {
  if (step.flown || layers.paves(mover.scene.terrain).items.length === 0) return [];
  const { terrain, profile } = isSameHeight(mover, step) ? mover : moverAt(mover, positionAfter(step));
  const { from, to, divisible } = step;
  const paves = layers.paves(terrain);
  const beneath = [...boxesAlong(profile.ground, from, to), ...boxesAlong(bridgeableBarriers(terrain), from, to)];
  if (!beneath.some(({ bridgeable }) => bridgeable)) return [];
  return divisible ? zonesAlong(terrain, paves, from, to).map(({ zone }) => zone) : zonesAt(terrain, paves, to);
}

function reasonsOf(walked: Walk): Reason[] {
  const { mover, steps } = walked;
  const { board } = mover.scene;
  const who = mover.body.name;
  const checks: readonly StepEvent[] = checksOf(walked);
  const reasons: Reason[] = [];
  const told = new Set<Zone | StepEvent | string>();
  const tell = (reason: Reason): void => {
    if (!told.has(reason.text)) reasons.push(reason);
    told.add(reason.text);
  };
  const isNew = (what: Zone | StepEvent | string): boolean => told.size < told.add(what).size;
  let inAir = mover.flies && !floorUnder(mover, startOf(mover));
  for (let i = 0; i < steps.length; i++) {
    const step = steps[i];
    const { terrainCost, blindFactor } = step;
    if (step.flown) {
      if (!steps[i - 1]?.flown) tell(say(board, inAir ? "flies" : "takesOff", { who }));
      const end = positionAfter(step);
      inAir = steps[i + 1]?.flown || !floorUnder(mover, end);
      if (!inAir) tell(say(board, "lands", { who, place: describePosition(mover, end) }));
    }
    const { events, going } = terrainCost;
    for (const event of events)
      if (isNew(event) && (event.kind !== "check" || checks.includes(event))) tell(reasonFor(mover, step, event));
    if (going && isNew(going))
      for (const { effect, piece } of going.parts ?? [going])
        tell(cite(board, effect, { who, multiplier: effect.multiplier }, piece));
    for (const road of pavingOf(mover, step)) if (isNew(road)) tell(cite(board, road.effect, { who }, road.piece));
    if (blindFactor > 1 && isNew("blindFactor")) tell(say(board, "gropes", { who, multiplier: blindFactor }));
  }
  return reasons;
}

const STOP_SENTENCES = {
  blinded: "tooBlindToHurry",
  "off-map": "offTheMap",
  floor: "floorBarsFlight",
  height: "noWayUpOrDown",
  pace: "cannotFlyAtPace",
} as const satisfies Record<string, SentenceName>;

/** Why a move is stopped, with the mover's centre at `at`. */
export function reasonToStop(mover: Mover, stop: Stop, at: Point, where: Height = mover): Reason {
  const { board } = mover.scene;
  const { body, pace } = mover;
  const position = { at, level: where.level, altitude: where.altitude };
  const words: Words = { who: body.name, pace, place: describePosition(mover, position) };
  if ("creature" in stop) {
    return say(board, stop.why === "foe" ? "foeInTheWay" : "occupied", { ...words, other: stop.creature.name });
  }
  if (!("piece" in stop)) return say(board, STOP_SENTENCES[stop.why], words);
  const { piece } = stop;
  if (stop.why === "corner") return say(board, "cutsCorner", words, piece);
  if (stop.why === "flown-into") return say(board, "barsFlight", words, piece);
  if (hangs(piece.kind) && piece.kind.bottom > liftOf(where) + EPSILON) return say(board, "noRoomUnder", words, piece);
  const bars: Sentence | undefined = effectsNamed(piece.kind, "bars")[0];
  if (bars) return cite(board, bars, words, piece);
  return say(
    board,
    "tooHigh",
    { ...words, height: spoken(board, effectsNamed(piece.kind, "obstructs")[0]?.height ?? 0) },
    piece,
  );
}

/** As `reasonToStop`, and then that the line is one-way, if it is. */
export function reasonsToStop(mover: Mover, stop: Stop, at: Point, where?: Height): Reason[] {
  const oneWay =
    "piece" in stop && stop.piece.kind.oneWay
      ? [say(mover.scene.board, "oneWayStep", { who: mover.body.name }, stop.piece)]
      : [];
  return [reasonToStop(mover, stop, at, where), ...oneWay];
}

/** Whether its budget is simply its fly speed, so that the name of the pace would mislead. */
export const goesByFlySpeed = ({ scene, body, pace, flies }: Mover): boolean =>
  flies && body.flySpeed >= body.speed && pace === usualPace(scene.board.rules);

/** What it has to spend, and what has lowered that. */
export function reasonsForBudget(mover: Mover): Reason[] {
  const { board } = mover.scene;
  const { body, pace, budget, spent, flies, lessInAir } = mover;
  const words = { who: body.name, pace, budget: spoken(board, budget) };
  const stated =
    spent.cost === 0
      ? say(board, goesByFlySpeed(mover) ? "flyingBudget" : "budget", words)
      : say(board, goesByFlySpeed(mover) ? "flyingBudgetLeft" : "budgetLeft", {
          ...words,
          left: spoken(board, Math.max(0, budget - spent.cost)),
        });
  const reasons =
    fullBudgetOf(board.rules, body, pace) === budget ? [stated] : [stated, ...budgetReasons(board, body, pace)];
  if (flies && lessInAir > 0)
    reasons.push(say(board, "slowerInAir", { ...words, budget: spoken(board, budget - lessInAir) }));
  return reasons;
}

export function accountOf(walked: Walk): Account {
  const { mover, steps, stop } = walked;
  const { board } = mover.scene;
  const cost = costOf(walked);
  const paid = fits(walked);
  const write = placeWriterFor(walked);
  const legs = legsOf(walked, write);
  const end = lastPositionOf(walked);
  const budget = mover.budget - (steps.at(-1)?.flown || outfliesSpeed(walked) ? mover.lessInAir : 0);
  const fall = hazardsOf(walked).find((hazard) => hazard.fall)?.fall;
  const hop = wholePhaseOf(walked);
  const total = say(board, pathfinderFor(mover).total, {
    legs:
      legs.length > 0
        ? legs.map(({ text }) => text).join(", ")
        : say(board, "legOpen", { length: spoken(board, 0) }).text,
    cost: figure(board, cost),
    budget: figure(board, Math.max(0, budget - mover.spent.cost)),
  });
  const reasons = reasonsOf(walked);
  if (stop) reasons.unshift(...reasonsToStop(mover, stop, end.at, end));
  else
    reasons.unshift(
      { rule: total.rule, text: `${total.text[0].toUpperCase()}${total.text.slice(1)}.` },
      ...reasonsForBudget(mover),
    );
  if (hop && !stop) {
    const words = {
      who: mover.body.name,
      near: spoken(board, board.rules.sight.near),
      longest: spoken(board, longestHop(mover)),
    };
    reasons.push(say(board, paid ? "hopFits" : "hopTooMuch", words, hop.piece));
  }
  return {
    cost: lengthInUnits(board, cost),
    budget: lengthInUnits(board, budget),
    fits: paid && !stop,
    checks: checksOf(walked).map(({ skill, dc }) => ({ skill, dc })),
    hazards: [...new Set(hazardsOf(walked).map(({ hazard }) => hazard))],
    legs,
    summary: total.text,
    end: write(end),
    ...(fall && { fall: lengthInUnits(board, fall) }),
    spent: {
      cost: lengthInUnits(board, Math.max(mover.spent.cost + cost, hop ? mover.budget : 0)),
      diagonals: (steps.at(-1) ?? mover.spent).diagonals,
    },
    reasons,
  };
}

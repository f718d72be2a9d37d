import type { Point } from "../../../geometry/index.ts";
import {
  type CoveredRoutes,
  coveredRoute,
  type Pace,
  pointOfPlace,
  type ReachAnswer,
  type RouteAnswer,
  reviseScene,
  route,
} from "../../../index.ts";
import {
  type Action,
  type Control,
  exploredOn,
  type Foes,
  foesAsOneSide,
  goalOn,
  isSamePosition,
  moverQuestion,
  type Previewing,
  positionOn,
  previewReach,
  previewStrides,
  type Refusal,
  whyNotMove,
  whyNotPlace,
  whyUnavailable,
} from "../../../play/index.ts";
import { noting, type Rulebook, usualPace } from "../../../rules/index.ts";
import {
  type Creature,
  inSquares,
  inUnits,
  isSameHeight,
  lengthInUnits,
  type Position,
  placeOf,
} from "../../../scene/index.ts";
import { standingAt } from "../../editing/rounding.ts";
import { shownLevel } from "../../stage/level.ts";
import type { Drag, Pointer } from "../../stage/pointer.ts";
import { preview } from "../../stage/preview.ts";
import { createStore } from "../../ui/store.ts";
import { toast } from "../../ui/toasts.tsx";
import { overruling, perform } from "../acting/perform.ts";
import { controlOf, type Gameplay, previewingOf } from "../play.ts";
import { keepingCover, lens } from "../tactics/lens.tsx";

/** Without one, the usual pace. */
export const pace = createStore<Pace | undefined>(undefined);
/** Whether routes may take cliffs. */
export const climbing = createStore(false);

/** How a creature sets out. */
interface Start {
  readonly who: Creature;
  readonly previewing: Previewing;
  readonly pace: Pace;
  readonly reach: ReachAnswer;
  /** Given, the route keeps out of their sight, unless it has waypoints. */
  readonly foes: Foes | undefined;
}

export interface Journey extends Start {
  readonly via: readonly Position[];
  readonly to: Position;
  /** It is being put there, rules aside, and has no route. */
  readonly free: boolean;
  /** Absent while it has gone nowhere, and for a dive. */
  readonly route?: RouteAnswer | undefined;
  readonly watched?: CoveredRoutes | undefined;
  /** Where each move is an action, those that it takes: "2 × Stride". */
  readonly strides?: string | undefined;
  /** Why the server would refuse it. */
  readonly refusal?: Refusal | undefined;
}

export const journey = createStore<Journey | undefined>(undefined);
/** The move that has been sent, until it is answered. */
export const sentJourney = createStore<Journey | undefined>(undefined);

export const startOf = ({ who, reach, previewing }: Start): Position => ({
  at: inSquares(previewing.scene.board, pointOfPlace(reach.start)),
  level: who.level,
  altitude: who.altitude,
});

/** A position as a question or an action names it. At the creature's own height, a point will do. */
function placeIn(
  { who, previewing }: Start,
  position: Position,
): [number, number] | { at: [number, number]; level: string; altitude: number } {
  const { board } = previewing.scene;
  const at = inUnits(board, position.at);
  return isSameHeight(who, position) ? at : { ...placeOf(board, position), at };
}

/** One that has begun to run or charge keeps that pace for the turn. */
export function paceOf(rules: Rulebook, control: Control | undefined, chosen = usualPace(rules)): Pace {
  return chosen === usualPace(rules) ? (control?.pace ?? chosen) : chosen;
}

function settingOut(play: Gameplay, who: Creature, chosen: Pace | undefined): Start {
  const previewing = previewingOf(play, who, overruling.get().overrule);
  const pace = paceOf(play.scene.board.rules, previewing.turn, chosen);
  const wary = lens.get() === "danger" && keepingCover.get();
  const scene = { ...play.scene, terrain: previewing.scene.terrain };
  const foes = wary ? foesAsOneSide({ scene, view: play.view }, who) : undefined;
  return { who, previewing, pace, foes, reach: previewReach(previewing, pace, climbing.get()) };
}

/** One that goes nowhere yet. */
export function newJourney(play: Gameplay, who: Creature, chosen = pace.get()): Journey {
  const start = settingOut(play, who, chosen);
  return { ...start, via: [], to: startOf(start), free: false };
}

export const startJourney = (play: Gameplay, who: Creature, chosen?: Pace): void =>
  journey.set(newJourney(play, who, chosen));

function wayOf(planned: Journey): Pick<Journey, "route" | "watched" | "strides" | "refusal"> {
  const { previewing, pace, foes } = planned;
  const via = planned.via.map((position) => placeIn(planned, position));
  const question = { ...moverQuestion(previewing, pace), climb: climbing.get(), to: placeIn(planned, planned.to) };
  // A map too large to judge place by place still has its shortest route.
  const wary =
    foes && via.length === 0 && noting([], [], () => coveredRoute(foes.scene, { ...question, side: foes.side }));
  const watched = wary !== false && wary?.possible ? wary : undefined;
  const found = watched?.covered ?? route(previewing.scene, { ...question, via });
  const strides = previewStrides(previewing, found, pace)?.text;
  return { route: found, watched, strides, refusal: whyNotMove(previewing, found, pace) };
}

export const goesNowhere = (planned: Journey): boolean =>
  planned.via.length === 0 && isSamePosition(planned.to, startOf(planned));

/** A change of depth where it is, which is an action of its own. */
export function diveOf(planned: Journey): Action<"dive" | "surface"> | undefined {
  const { who, to, previewing, free } = planned;
  const isDive = Math.min(who.altitude, to.altitude) < 0 && to.altitude <= 0 && to.altitude !== who.altitude;
  if (free || !isDive || !goesNowhere({ ...planned, to: { ...to, altitude: who.altitude } })) return undefined;
  const depth = lengthInUnits(previewing.scene.board, -to.altitude);
  return depth > 0 ? { do: "dive", who: who.id, depth } : { do: "surface", who: who.id };
}

function outcomeOf({ view }: Gameplay, planned: Journey): Partial<Journey> {
  const { previewing, to, free } = planned;
  const dive = diveOf(planned);
  if (goesNowhere(planned)) return {};
  if (dive) return { refusal: whyUnavailable(previewing, dive.do) };
  return free
    ? { refusal: whyNotPlace(previewing, exploredOn(view, to.level.id)?.squares, placeIn(planned, to)) }
    : wayOf(planned);
}

/** With its route, its cost and any refusal worked out afresh. */
export function routed(play: Gameplay, planned: Journey): Journey {
  const bare = { ...planned, route: undefined, watched: undefined, strides: undefined, refusal: undefined };
  return { ...bare, ...outcomeOf(play, planned) };
}

const plan = (play: Gameplay, planned: Journey): void => showJourney(play, routed(play, planned));

export function showJourney({ scene }: Gameplay, planned: Journey): void {
  journey.set(planned);
  const there = { ...placeOf(scene.board, planned.to), depth: undefined };
  const creatures = scene.data.creatures.map((data) => (data.id === planned.who.id ? { ...data, ...there } : data));
  preview.set(reviseScene(scene, { creatures } as Partial<typeof scene.data>));
}

/** Plans it again after the game has changed, or calls it off if its creature has gone. */
export function replan(play: Gameplay): void {
  const now = journey.get();
  // A move that shows a new level changes the board, on which the picture of it as it was sent cannot be drawn.
  if (sentJourney.get() && preview.get()?.board !== play.scene.board) preview.set(undefined);
  if (!now) return;
  const who = controlOf(play, now.who.id) && play.scene.creatureById.get(now.who.id);
  const [to, ...via] = [now.to, ...now.via].map((position) => positionOn(play.scene.board, position));
  if (who) plan(play, { ...now, ...settingOut(play, who, now.pace), to, via });
  else endJourney();
}

export function headTo(play: Gameplay, to: Position, free = journey.get()?.free ?? false): void {
  const now = journey.get();
  if (now && (!isSamePosition(to, now.to) || free !== now.free)) plan(play, { ...now, to, free });
}

/** To a point of the level shown, in squares. One that is put there freely is put on that level, floor or no floor. */
export function headFor(play: Gameplay, point: Point, free = false): void {
  const now = journey.get();
  if (!now) return;
  const { who, to, previewing } = now;
  const { board } = play.scene;
  const [at, level] = [standingAt(board, point, who.size, who.at), shownLevel(board)];
  // An altitude that was chosen for a flier holds wherever it is pointed.
  const usual = who.flySpeed > 0 && to.level === level && to.altitude >= 0 ? to : who;
  const goal = goalOn(previewing.scene, who, at, level, usual);
  if (!isSamePosition({ ...to, at }, to) || goal.level !== to.level || free !== now.free)
    headTo(play, free && goal.level !== level ? { at, level, altitude: 0 } : goal, free);
}

/** Pins the route to where it now ends, or unpins it there. */
export function toggleWaypoint(play: Gameplay): void {
  const now = journey.get();
  if (!now?.route) return;
  const others = now.via.filter((place) => !isSamePosition(place, now.to));
  if (others.length < now.via.length) plan(play, { ...now, via: others });
  else if (now.route.possible) plan(play, { ...now, via: [...now.via, now.to] });
}

export function dropLastWaypoint(play: Gameplay): void {
  const now = journey.get();
  if (now) plan(play, { ...now, via: now.via.slice(0, -1) });
}

export function endJourney(): void {
  journey.set(undefined);
  preview.set(undefined);
}

const placing = (planned: Journey): Action => ({ do: "place", who: planned.who.id, at: placeIn(planned, planned.to) });

/** Nothing while it goes nowhere, or has no way. */
export function actionOf(planned: Journey): Action | undefined {
  const { who, pace, free, route: found } = planned;
  if (free) return goesNowhere(planned) ? undefined : placing(planned);
  if (!found?.possible) return diveOf(planned);
  return { do: "move", who: who.id, path: found.path, pace } as Action;
}

/** Makes the move, and tells if it was made. The creature is shown at its goal until the server answers, or is slow to. */
export async function travel(play: Gameplay, overrule = false): Promise<boolean> {
  const planned = journey.get();
  if (!planned) return false;
  const action = actionOf(planned);
  const shown = action && !play.stalled && (overrule || !planned.refusal) ? preview.get() : undefined;
  journey.set(undefined);
  preview.set(shown);
  if (shown) sentJourney.set(planned);
  const done = !!action && (await perform(play, overrule ? ({ ...action, overrule } as Action) : action));
  if (!action && planned.refusal) {
    const run = (): unknown => perform(play, placing(planned));
    toast(planned.refusal.reason, {
      fault: true,
      action: play.master ? { label: "Put it there anyway", run } : undefined,
    });
  }
  if (sentJourney.get() === planned) sentJourney.set(undefined);
  if (preview.get() === shown) preview.set(undefined);
  return done;
}

/** Models are set out freely, and the game master can hold Alt to do the same. */
export const movesFreely = ({ view, master }: Gameplay, at: Pointer): boolean =>
  !!view.deployment || (master && at.alt);

/** What `grab` returns for a press on a creature that the page runs. */
export function dragCreature(play: Gameplay, who: Creature, from: Pointer): Drag {
  const follow = (to: Pointer): void => {
    const centre: Point = [who.at[0] + to.at[0] - from.at[0], who.at[1] + to.at[1] - from.at[1]];
    headFor(play, centre, movesFreely(play, to));
  };
  return {
    start: () => startJourney(play, who),
    move: follow,
    secondary: () => toggleWaypoint(play),
    cancel: endJourney,
    crossesLevels: true,
    drop(at) {
      follow(at);
      travel(play);
    },
  };
}

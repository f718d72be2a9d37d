import { distanceBetween, EPSILON, type Point } from "../../../geometry/index.ts";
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
  type Foes,
  foesAsOneSide,
  moverQuestion,
  type Previewing,
  previewReach,
  previewStrides,
  type Refusal,
  whyNotMove,
  whyNotPlace,
} from "../../../play/index.ts";
import { noting, type Rulebook, usualPace } from "../../../rules/index.ts";
import { type Creature, inUnits } from "../../../scene/index.ts";
import { standingAt } from "../../editing/rounding.ts";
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

/** Places are in the scene's unit. */
export interface Journey extends Start {
  readonly via: readonly Point[];
  readonly to: Point;
  /** It is being put there, rules aside, and has no route. */
  readonly free: boolean;
  /** Absent while it has gone nowhere. */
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

const samePlace = (a: Point, b: Point): boolean => distanceBetween(a, b) < EPSILON;

/** One that has begun to run or charge keeps that pace for the turn. */
export function paceOf(rules: Rulebook, control: Control | undefined, chosen = usualPace(rules)): Pace {
  return chosen === usualPace(rules) ? (control?.pace ?? chosen) : chosen;
}

function startOf(play: Gameplay, who: Creature, chosen: Pace | undefined): Start {
  const previewing = previewingOf(play, who, overruling.get().overrule);
  const pace = paceOf(play.scene.board.rules, previewing.turn, chosen);
  const wary = lens.get() === "danger" && keepingCover.get();
  const scene = { ...play.scene, terrain: previewing.scene.terrain };
  const foes = wary ? foesAsOneSide({ scene, view: play.view }, who) : undefined;
  return { who, previewing, pace, foes, reach: previewReach(previewing, pace, climbing.get()) };
}

export function startJourney(play: Gameplay, who: Creature, chosen = pace.get()): void {
  const start = startOf(play, who, chosen);
  journey.set({ ...start, via: [], to: pointOfPlace(start.reach.start), free: false });
}

function wayOf({
  previewing,
  pace,
  via,
  to,
  foes,
}: Journey): Pick<Journey, "route" | "watched" | "strides" | "refusal"> {
  const question = { ...moverQuestion(previewing, pace), climb: climbing.get(), to };
  // A map too large to judge place by place still has its shortest route.
  const wary =
    foes && via.length === 0 && noting([], [], () => coveredRoute(foes.scene, { ...question, side: foes.side }));
  const watched = wary !== false && wary?.possible ? wary : undefined;
  const found = watched?.covered ?? route(previewing.scene, { ...question, via });
  const strides = previewStrides(previewing, found, pace)?.text;
  return { route: found, watched, strides, refusal: whyNotMove(previewing, found, pace) };
}

export const goesNowhere = ({ via, to, reach }: Journey): boolean =>
  via.length === 0 && samePlace(to, pointOfPlace(reach.start));

function plan({ scene, view }: Gameplay, planned: Journey): void {
  const { who, previewing, to, free } = planned;
  const bare = { ...planned, route: undefined, watched: undefined, strides: undefined, refusal: undefined };
  const outcome = goesNowhere(planned)
    ? {}
    : free
      ? { refusal: whyNotPlace(previewing, view.squares, to) }
      : wayOf(planned);
  journey.set({ ...bare, ...outcome });
  const creatures = scene.data.creatures.map((data) => (data.id === who.id ? { ...data, at: [...to] as const } : data));
  preview.set(reviseScene(scene, { creatures } as Partial<typeof scene.data>));
}

/** Plans it again after the game has changed, or calls it off if its creature has gone. */
export function replan(play: Gameplay): void {
  const now = journey.get();
  if (!now) return;
  const who = controlOf(play, now.who.id) && play.scene.creatureById.get(now.who.id);
  if (who) plan(play, { ...now, ...startOf(play, who, now.pace) });
  else endJourney();
}

/** `at` is in squares. Returns whether that changed anything. */
export function headFor(play: Gameplay, at: Point, free = false): boolean {
  const now = journey.get();
  if (!now) return false;
  const { board } = play.scene;
  const to = inUnits(board, standingAt(board, at, now.who.size, now.who.at));
  if (samePlace(to, now.to) && free === now.free) return false;
  plan(play, { ...now, to, free });
  return true;
}

/** Pins the route to where it now ends, or unpins it there. */
export function toggleWaypoint(play: Gameplay): void {
  const now = journey.get();
  if (!now?.route) return;
  const others = now.via.filter((place) => !samePlace(place, now.to));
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

const placing = ({ who, to }: Journey): Action => ({ do: "place", who: who.id, at: [...to] });

/** Nothing while it goes nowhere, or has no way. */
export function actionOf(planned: Journey): Action | undefined {
  const { who, pace, free, route: found } = planned;
  if (free) return goesNowhere(planned) ? undefined : placing(planned);
  return found?.possible
    ? { do: "move", who: who.id, path: found.path.map(pointOfPlace).map(([x, y]) => [x, y]), pace }
    : undefined;
}

/** Makes the move. The creature is shown at its goal until the server has answered, or is slow to. */
export async function travel(play: Gameplay, overrule = false): Promise<void> {
  const planned = journey.get();
  if (!planned) return;
  const action = actionOf(planned);
  const shown = action && !play.stalled && (overrule || !planned.refusal) ? preview.get() : undefined;
  journey.set(undefined);
  preview.set(shown);
  if (shown) sentJourney.set(planned);
  if (action) await perform(play, overrule ? ({ ...action, overrule } as Action) : action);
  else if (planned.refusal) {
    const run = (): unknown => perform(play, placing(planned));
    toast(planned.refusal.reason, {
      fault: true,
      action: play.master ? { label: "Put it there anyway", run } : undefined,
    });
  }
  if (sentJourney.get() === planned) sentJourney.set(undefined);
  if (preview.get() === shown) preview.set(undefined);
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
    drop(at) {
      follow(at);
      travel(play);
    },
  };
}

// A move that is being planned: by dragging, or by pointing after the Move button.
import { distanceBetween, EPSILON, type Point } from "../../../geometry/point.ts";
import type { Control } from "../../../play/index.ts";
import { stageOf } from "../../../play/seats.ts";
import { type CoveredRoutes, coveredRoute } from "../../../referee/movement/covered-route.ts";
import type { MoverQuestion, Spent } from "../../../referee/movement/mover.ts";
import { type ReachAnswer, reach } from "../../../referee/movement/reach.ts";
import { type RouteAnswer, route } from "../../../referee/movement/route.ts";
import { noting } from "../../../rules/faults.ts";
import type { Pace } from "../../../rules/terms.ts";
import { inUnits } from "../../../scene/board.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { reviseScene, type Scene } from "../../../scene/scene.ts";
import { standingAt } from "../../editing/snapping.ts";
import type { Drag, Pointer } from "../../stage/pointer.ts";
import { preview } from "../../stage/preview.ts";
import { createStore } from "../../ui/store.ts";
import { toast } from "../../ui/toasts.tsx";
import { perform } from "../acting/perform.ts";
import { controlOf, type Play } from "../play.ts";
import { type Foes, unitedAgainst } from "../tactics/foes.ts";
import { keepingCover, lens } from "../tactics/lens.tsx";

export const pace = createStore<Pace>("walk");
/** Whether routes may take cliffs. */
export const climbing = createStore(false);

/** Places are in the scene's unit. */
export interface Journey {
  readonly who: Creature;
  readonly question: MoverQuestion & { readonly climb: boolean; readonly spent: Spent };
  readonly reach: ReachAnswer;
  readonly via: readonly Point[];
  readonly to: Point;
  /** It is being put there, rules aside, and has no route. */
  readonly free: boolean;
  /** Absent while it has gone nowhere. */
  readonly route: RouteAnswer | undefined;
  /** Given, the route keeps out of their sight, unless it has waypoints. */
  readonly foes: Foes | undefined;
  readonly watched?: CoveredRoutes | undefined;
}

export const journey = createStore<Journey | undefined>(undefined);

const samePlace = (a: Point, b: Point): boolean => distanceBetween(a, b) < EPSILON;

/** One that has begun to run or charge keeps that pace for the turn. */
export function paceOf(control: Control | undefined, chosen: Pace): Pace {
  return chosen === "walk" ? (control?.pace ?? chosen) : chosen;
}

/** How a creature would set out now, with what is left of its turn. */
export function moverQuestion(play: Pick<Play, "view">, who: Creature, at = pace.get()): Journey["question"] {
  const control = controlOf(play, who.id);
  const { cost = 0, diagonals = 0 } = control?.spent ?? {};
  return { who: who.id, pace: paceOf(control, at), climb: climbing.get(), spent: { cost, diagonals } };
}

export function startJourney(play: Play, who: Creature, at?: Pace): void {
  const question = moverQuestion(play, who, at);
  const reached = reach(stageOf(play.scene, who), question);
  const foes = lens.get() === "danger" && keepingCover.get() ? unitedAgainst(play, who) : undefined;
  journey.set({ who, question, foes, reach: reached, via: [], to: reached.start, free: false, route: undefined });
}

function wayOf(scene: Scene, { who, question, via, to, foes }: Journey): Pick<Journey, "route" | "watched"> {
  // A map too large to judge place by place still has its shortest route.
  const wary =
    foes && via.length === 0 && noting([], [], () => coveredRoute(foes.scene, { ...question, to, side: foes.side }));
  if (wary !== false && wary?.possible) return { route: wary.covered, watched: wary };
  return { route: route(stageOf(scene, who), { ...question, via, to }) };
}

function plan({ scene }: Play, planned: Journey): void {
  const { who, via, to, free } = planned;
  const stays = via.length === 0 && samePlace(to, planned.reach.start);
  journey.set({ ...planned, route: undefined, watched: undefined, ...(free || stays ? {} : wayOf(scene, planned)) });
  const creatures = scene.data.creatures.map((data) => (data.id === who.id ? { ...data, at: [...to] as const } : data));
  preview.set(reviseScene(scene, { creatures } as Partial<typeof scene.data>));
}

/** `at` is in squares. Returns whether that changed anything. */
export function headFor(play: Play, at: Point, free = false): boolean {
  const now = journey.get();
  if (!now) return false;
  const { board } = play.scene;
  const to = inUnits(board, standingAt(board, at, now.who.size));
  if (samePlace(to, now.to) && free === now.free) return false;
  plan(play, { ...now, to, free });
  return true;
}

/** Pins the route to where it now ends, or unpins it there. */
export function toggleWaypoint(play: Play): void {
  const now = journey.get();
  if (!now?.route) return;
  const others = now.via.filter((place) => !samePlace(place, now.to));
  if (others.length < now.via.length) plan(play, { ...now, via: others });
  else if (now.route.possible) plan(play, { ...now, via: [...now.via, now.to] });
}

export function dropLastWaypoint(play: Play): void {
  const now = journey.get();
  if (now) plan(play, { ...now, via: now.via.slice(0, -1) });
}

export function endJourney(): void {
  journey.set(undefined);
  preview.set(undefined);
}

/** Makes the move. The creature is shown at its goal until the server has answered. */
export async function travel(play: Play): Promise<void> {
  const planned = journey.get();
  if (!planned) return;
  const { who, question, to, free, route: found } = planned;
  const shown = preview.get();
  const put = (): Promise<boolean> => perform(play, { do: "place", who: who.id, at: [...to] });
  journey.set(undefined);
  if (free) await put();
  else if (found?.possible) {
    const path = found.path.map(([x, y]): [number, number] => [x, y]);
    await perform(play, { do: "move", who: who.id, path, pace: question.pace });
  } else if (found) {
    const action = play.master ? { label: "Put it there anyway", run: put } : undefined;
    toast(found.reasons.map(({ text }) => text).join(" "), { fault: true, action });
  }
  if (preview.get() === shown) preview.set(undefined);
}

/** Models are set out freely, and the game master can hold Alt to do the same. */
export const movesFreely = ({ view, master }: Play, at: Pointer): boolean => !!view.deployment || (master && at.alt);

/** What `grab` returns for a press on a creature that the page runs. */
export function dragCreature(play: Play, who: Creature, from: Pointer): Drag {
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

// The reach and the route of the move that is being planned.

import { useEffect, useLayoutEffect } from "react";
import type { ReachAnswer } from "../../../index.ts";
import { positionOn } from "../../../play/index.ts";
import { type Brush, labelAbove, type Overlay, paintOverlays, tokenRadius } from "../../../render/index.ts";
import { type Board, type Level, levelNamed, liftOf, type Position, placeOf } from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { shownLevel, useShownLevel } from "../../stage/level.ts";
import { paintHandles } from "../../stage/marks.ts";
import { pointer } from "../../stage/pointer.ts";
import { preview } from "../../stage/preview.ts";
import { useLatest } from "../../ui/latest.ts";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";
import { priceOf } from "../spoken.ts";
import { lens } from "../tactics/lens.tsx";
import { dropLastWaypoint, type Journey, journey, replan, sentJourney, startOf, toggleWaypoint } from "./journey.ts";

export const WAYPOINT = defineShortcut("Play", "Add a waypoint, while moving", "Space");
const UNPIN = defineShortcut("Play", "Take the last waypoint away", "Backspace");

type Route = Extract<Overlay, { show: "route" }>;

const placesOf = (board: Board, positions: readonly Position[]) =>
  positions.map((position) => placeOf(board, position));

/** Places that name no level are on the mover's. Levels go by their ids as it was planned, which a seat's may outlast. */
function paintLine({ surface, board: shown }: Brush, { who, previewing }: Journey, line: Omit<Route, "show">): void {
  const { board } = previewing.scene;
  const { level } = positionOn(board, { at: who.at, level: shownLevel(shown), altitude: 0 });
  const route = { show: "route", level: who.level.id, endsInToken: true, ...line } as const;
  paintOverlays(surface, { ...previewing.scene, creatures: [] }, [route], { level });
}

function lineOf(board: Board, planned: Journey): Omit<Route, "show"> {
  const { via, to, route } = planned;
  if (route?.possible) return { points: [route.start, ...route.path], turnEnds: route.turns.ends };
  return { points: placesOf(board, [startOf(planned), ...via, to]), style: route ? "barred" : "ruler" };
}

function paintWay(brush: Brush): void {
  const planned = journey.get();
  if (!planned) return;
  const { board } = brush;
  const { shortest, covered } = planned.watched ?? {};
  if (shortest && shortest !== covered)
    paintLine(brush, planned, { style: "other", points: [shortest.start, ...shortest.path] });
  paintLine(brush, planned, lineOf(board, planned));
  const pins = [startOf(planned), ...planned.via].filter(({ level }) => level.id === shownLevel(board).id);
  paintHandles(
    brush,
    pins.map(({ at }) => at),
  );
}

/** The reach on a level: for a flier at the height that it is bound for, and otherwise on every floor there. */
function reachOn(board: Board, { reach, who, to }: Journey, level: Level): Pick<ReachAnswer, "cells" | "area"> {
  const feet = liftOf(to.level.id === level.id ? to : { level, altitude: 0 });
  const isShown = ({ level: id = who.level.id, altitude = who.altitude * board.scale }): boolean =>
    who.flySpeed > 0
      ? Math.abs(liftOf({ level: levelNamed(board, id, []), altitude: altitude / board.scale }) - feet) <
        board.space.cells.cell / 2
      : id === level.id;
  const cells = reach.cells?.filter(isShown).map(({ at, cost }) => [String(at), { at, cost }] as const);
  const areas = reach.areas ?? (reach.area ? [{ area: reach.area, level: who.level.id }] : []);
  return { cells: cells && [...new Map(cells).values()], area: areas.find(isShown)?.area };
}

function paintReach({ surface, board }: Brush, bare: boolean): void {
  const planned = journey.get();
  if (planned)
    paintOverlays(surface, { board }, [{ show: "reach", ...reachOn(board, planned, shownLevel(board)), bare }]);
}

/** In pixels: a finger hides what is just above its tip. */
const FINGER = 36;

function paintPrice(brush: Brush): void {
  const planned = journey.get();
  if (!planned?.route) return;
  const { route, to, who } = planned;
  const clearance = Math.max(tokenRadius(brush, who.size) + 8, pointer.get()?.kind === "touch" ? FINGER : 0);
  labelAbove(brush, to.at, route.possible ? priceOf(brush.board, route, planned) : "No way", clearance);
}

/** A move whose answer is overdue is drawn as a plan, with its creature where the server last had it. */
function useUnsentMove(stalled: boolean): void {
  const sent = useStore(sentJourney);
  const unsent = stalled ? sent : undefined;
  useEffect(() => {
    if (unsent && !journey.get()) preview.set(undefined);
  }, [unsent]);
  const paint = (brush: Brush, planned: Journey): void => {
    paintLine(brush, planned, { style: "other", points: lineOf(brush.board, planned).points });
    labelAbove(brush, planned.to.at, "Not sent yet", tokenRadius(brush, planned.who.size));
  };
  useLayer({ order: ORDER.lines + 1 }, unsent && ((brush) => paint(brush, unsent)));
}

export function useJourneyLayers(): void {
  const play = usePlay();
  const latest = useLatest(play);
  const { view } = play;
  useLayoutEffect(() => void (view && replan(latest.current)), [view, latest]);
  useUnsentMove(play.stalled);
  const reach = useStore(journey, (now) => (now?.free || view.deployment ? undefined : now?.reach));
  const bare = useStore(lens, (shown) => shown === "danger" || shown === "vantage");
  const moving = useStore(journey, Boolean);
  const feet = useStore(journey, (now) => now && liftOf(now.to));
  const level = useShownLevel(play.scene.board);
  useLayer({ order: ORDER.reach, restsOn: [reach, feet, level] }, reach && ((brush) => paintReach(brush, bare)));
  useLayer({ order: ORDER.reach + 1, watch: [journey] }, moving ? paintWay : undefined);
  useLayer({ order: ORDER.lines + 1, watch: [journey] }, moving ? paintPrice : undefined);
  useShortcut(WAYPOINT, moving ? () => toggleWaypoint(play) : undefined, 50);
  useShortcut(UNPIN, moving ? () => dropLastWaypoint(play) : undefined, 50);
}

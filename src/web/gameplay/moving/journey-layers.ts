// The reach and the route of the move that is being planned.

import { useEffect } from "react";
import type { Point } from "../../../geometry/index.ts";
import { pointOfPlace } from "../../../index.ts";
import { type Brush, labelAbove, type Overlay, paintOverlays, tokenRadius } from "../../../render/index.ts";
import { inSquares } from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { paintHandles } from "../../stage/marks.ts";
import { pointer } from "../../stage/pointer.ts";
import { preview } from "../../stage/preview.ts";
import { useLatest } from "../../ui/latest.ts";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";
import { priceOf } from "../spoken.ts";
import { lens } from "../tactics/lens.tsx";
import { dropLastWaypoint, type Journey, journey, replan, sentJourney, toggleWaypoint } from "./journey.ts";

export const WAYPOINT = defineShortcut("Play", "Add a waypoint, while moving", "Space");
const UNPIN = defineShortcut("Play", "Take the last waypoint away", "Backspace");

function lineOf({ reach, via, to, route }: Journey): Overlay {
  if (route?.possible) return { show: "route", points: [route.start, ...route.path], turnEnds: route.turns.ends };
  return { show: "route", points: [reach.start, ...via, to], style: route ? "barred" : "ruler" };
}

function paintWay(brush: Brush): void {
  const planned = journey.get();
  if (!planned) return;
  const { surface, board } = brush;
  const squares = (place: Point): Point => inSquares(board, place);
  const { shortest, covered } = planned.watched ?? {};
  if (shortest && shortest !== covered)
    paintOverlays(surface, { board }, [{ show: "route", style: "other", points: [shortest.start, ...shortest.path] }]);
  paintOverlays(surface, { board }, [lineOf(planned)]);
  paintHandles(brush, [pointOfPlace(planned.reach.start), ...planned.via].map(squares));
}

/** In pixels: a finger hides what is just above its tip. */
const FINGER = 36;

function paintPrice(brush: Brush): void {
  const planned = journey.get();
  if (!planned?.route) return;
  const { route, to, who } = planned;
  const clearance = Math.max(tokenRadius(brush, who.size) + 8, pointer.get()?.kind === "touch" ? FINGER : 0);
  labelAbove(
    brush,
    inSquares(brush.board, to),
    route.possible ? priceOf(brush.board, route, planned) : "No way",
    clearance,
  );
}

/** A move whose answer is overdue is drawn as a plan, with its creature where the server last had it. */
function useUnsentMove(stalled: boolean): void {
  const sent = useStore(sentJourney);
  const unsent = stalled ? sent : undefined;
  useEffect(() => {
    if (unsent && !journey.get()) preview.set(undefined);
  }, [unsent]);
  const paint = (brush: Brush, { reach, route, to, who }: Journey): void => {
    const { surface, board } = brush;
    const points = [reach.start, ...(route?.possible ? route.path : [to])];
    paintOverlays(surface, { board }, [{ show: "route", style: "other", points }]);
    labelAbove(brush, inSquares(board, to), "Not sent yet", tokenRadius(brush, who.size));
  };
  useLayer({ order: ORDER.lines + 1 }, unsent && ((brush) => paint(brush, unsent)));
}

export function useJourneyLayers(): void {
  const play = usePlay();
  const latest = useLatest(play);
  const { view } = play;
  useEffect(() => void (view && replan(latest.current)), [view, latest]);
  useUnsentMove(play.stalled);
  const reach = useStore(journey, (now) => (now?.free || view.deployment ? undefined : now?.reach));
  const bare = useStore(lens, (shown) => shown === "danger" || shown === "vantage");
  const moving = useStore(journey, Boolean);
  useLayer(
    { order: ORDER.reach, restsOn: [reach] },
    reach && (({ surface, board }) => paintOverlays(surface, { board }, [{ show: "reach", ...reach, bare }])),
  );
  useLayer({ order: ORDER.reach + 1, watch: [journey] }, moving ? paintWay : undefined);
  useLayer({ order: ORDER.lines + 1, watch: [journey] }, moving ? paintPrice : undefined);
  useShortcut(WAYPOINT, moving ? () => toggleWaypoint(play) : undefined, 50);
  useShortcut(UNPIN, moving ? () => dropLastWaypoint(play) : undefined, 50);
}

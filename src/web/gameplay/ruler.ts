// Measures as the rules do: between cells on a grid, and from a base's edge on a table.

import { Ruler } from "lucide-react";
import { useEffect } from "react";
import { look, type Scene } from "../../index.ts";
import { positionOn } from "../../play/index.ts";
import { paintOverlays } from "../../render/index.ts";
import { type Base, describeLength, inUnits, liftOf, type Position, placeOf } from "../../scene/index.ts";
import { standingAt } from "../editing/rounding.ts";
import { type Tool, useHint } from "../game-master-page/tool.ts";
import { ORDER, useLayer } from "../stage/layers.ts";
import { shownLevel } from "../stage/level.ts";
import { paintHandles } from "../stage/marks.ts";
import { creatureAt } from "../stage/picking.ts";
import { dragging, type Pointer, usePointer } from "../stage/pointer.ts";
import { defineShortcut, useShortcut } from "../ui/shortcuts.ts";
import { createStore, useStore } from "../ui/store.ts";
import { WAYPOINT } from "./moving/journey-layers.ts";
import { usePlay } from "./play.ts";

/** A creature, or a point on the level that was shown. */
type Stop = Base & Position & { readonly id?: string };

const stops = createStore<readonly Stop[]>([]);

function stopAt({ creatures, board }: Scene, at: Pointer): Stop {
  return (
    creatureAt(creatures, at) ?? { at: standingAt(board, at.at, 0), size: 0, level: shownLevel(board), altitude: 0 }
  );
}

/** A line that climbs is measured leg by leg, as the referee measures a distance. */
function readingOf(scene: Scene, line: readonly Stop[]): string {
  const { board } = scene;
  const length = (squares: number): string => describeLength(squares, board.unit);
  if (line.every((stop) => liftOf(stop) === liftOf(line[0]))) return length(board.space.distanceAlong(line));
  const named = line.map((stop) =>
    scene.creatureById.has(stop.id ?? "") ? (stop.id as string) : placeOf(board, positionOn(board, stop)),
  );
  const total = named
    .slice(1)
    .reduce((sum: number, to, i) => sum + (to === named[i] ? 0 : look(scene, { from: named[i], to }).distance), 0);
  const rise = liftOf(line[line.length - 1]) - liftOf(line[0]);
  return length(total / board.scale) + (rise === 0 ? "" : ` · ${length(Math.abs(rise))} ${rise > 0 ? "up" : "down"}`);
}

function Measuring(): null {
  const { scene } = usePlay();
  const bend = (): void => stops.set([...stops.get(), ...stops.get().slice(-1)]);
  const stretch = (to: Pointer): void => stops.set([...stops.get().slice(0, -1), stopAt(scene, to)]);
  usePointer({
    priority: 30,
    grab: (from) => ({
      crossesLevels: true,
      start: () => stops.set([stopAt(scene, from), stopAt(scene, from)]),
      move: stretch,
      drop: stretch,
      secondary: bend,
      cancel: () => stops.set([]),
    }),
    click() {
      stops.set([]);
      return true;
    },
    cursor: () => "crosshair",
  });
  useShortcut(WAYPOINT, () => dragging.get() && bend());
  useEffect(() => () => stops.set([]), []);
  useLayer({ order: ORDER.tool, watch: [stops] }, (brush) => {
    const corners = stops.get().map(({ at }) => at);
    const points = corners.map((corner) => inUnits(scene.board, corner));
    paintOverlays(brush.surface, scene, [
      { show: "route", style: "ruler", points, label: readingOf(scene, stops.get()) },
    ]);
    paintHandles(brush, corners.slice(0, -1), 3);
  });
  const reading = useStore(stops, (line) => line.length > 0 && readingOf(scene, line));
  useHint(reading || "Drag to measure. Space, a right click or a second finger bends the line.");
  return null;
}

export const rulerTool: Tool = {
  icon: Ruler,
  shortcut: defineShortcut("Tools", "Ruler", "M"),
  startsGroup: true,
  Active: Measuring,
};

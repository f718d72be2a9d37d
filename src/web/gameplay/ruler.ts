// Measures as the rules do: between cells on a grid, and from a base's edge on a table.

import { Ruler } from "lucide-react";
import { useEffect } from "react";
import type { Scene } from "../../index.ts";
import { paintOverlays } from "../../render/index.ts";
import { type Base, describeLength, inUnits } from "../../scene/index.ts";
import { standingAt } from "../editing/rounding.ts";
import { type Tool, useHint } from "../game-master-page/tool.ts";
import { ORDER, useLayer } from "../stage/layers.ts";
import { paintHandles } from "../stage/marks.ts";
import { creatureAt } from "../stage/picking.ts";
import { dragging, type Pointer, usePointer } from "../stage/pointer.ts";
import { defineShortcut, useShortcut } from "../ui/shortcuts.ts";
import { createStore, useStore } from "../ui/store.ts";
import { WAYPOINT } from "./moving/journey-layers.ts";
import { usePlay } from "./play.ts";

const stops = createStore<readonly Base[]>([]);

function stopAt({ creatures, board }: Scene, at: Pointer): Base {
  return creatureAt(creatures, at) ?? { at: standingAt(board, at.at, 0), size: 0 };
}

function readingOf({ board }: Scene, line: readonly Base[]): string {
  return describeLength(board.space.distanceAlong(line), board.unit);
}

function Measuring(): null {
  const { scene } = usePlay();
  const bend = (): void => stops.set([...stops.get(), ...stops.get().slice(-1)]);
  const stretch = (to: Pointer): void => stops.set([...stops.get().slice(0, -1), stopAt(scene, to)]);
  usePointer({
    priority: 30,
    grab: (from) => ({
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

import { useEffect } from "react";
import { cornersOf } from "../../../geometry/index.ts";
import { addCircle, type Brush, faded, fill, keepingState, traceCircle, traceRings } from "../../../render/index.ts";
import type { Light } from "../../../scene/index.ts";
import { handlesOf } from "../../editing/handles.ts";
import { onlyOn } from "../../editing/on-level.ts";
import { countOf, select, type Things, useSelected, useThingsShown } from "../../game-master-page/selection.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { MARK_COLOUR, markShapes, paintHandles, strokeMark } from "../../stage/marks.ts";
import { useLatest } from "../../ui/latest.ts";
import { useStore } from "../../ui/store.ts";
import { marquee } from "../marquee.ts";
import { ghosts } from "./drags.ts";

function ringLights(brush: Brush, lights: readonly Light[]): void {
  brush.pen.beginPath();
  for (const { at } of lights) addCircle(brush.pen, ...at, 12 * brush.pixel);
  strokeMark(brush);
}

/** Shows where a light's bright and its dim light end. */
export function markReach(brush: Brush, { at, radius, dimRadius }: Light): void {
  for (const dashed of [false, true]) {
    traceCircle(brush.pen, ...at, dashed ? dimRadius : radius);
    strokeMark(brush, { width: 1.5, dashed });
  }
}

function markThings(brush: Brush, things: Things): void {
  const shapes = things.terrain.map(({ shape }) => shape);
  markShapes(brush, shapes);
  ringLights(brush, things.lights);
  if (things.lights.length === 1) markReach(brush, things.lights[0]);
  const handles = handlesOf(brush.board, things);
  for (const adds of [true, false]) {
    const points = handles.filter((handle) => !!handle.adds === adds).map(({ at }) => at);
    paintHandles(brush, points, adds ? 2 : 4.5);
  }
}

/** What is out of sight must not be moved or deleted by a key. One creature stays in hand, to be sent to another level. */
function useOnlyShownSelected(selected: Things): void {
  const { level } = useThingsShown();
  const latest = useLatest(selected);
  useEffect(() => {
    const things = latest.current;
    const kept = onlyOn(things, level);
    if (countOf(kept) < countOf(things) && !(countOf(things) === 1 && things.creatures[0])) select(kept);
  }, [level, latest]);
}

/** Marks the selected pieces and lights. A creature is marked with its token. */
export function SelectionMarks(): null {
  const selected = useSelected();
  useOnlyShownSelected(selected);
  const boxing = useStore(marquee, Boolean);
  const paint = (brush: Brush): void => {
    const { shift = [0, 0], things = selected } = ghosts.get() ?? {};
    keepingState(brush.pen, () => {
      brush.pen.translate(shift[0], shift[1]);
      markThings(brush, things);
    });
    const box = marquee.get();
    if (!box) return;
    traceRings(brush.pen, [cornersOf(box)]);
    fill(brush.pen, faded(MARK_COLOUR, 0.12));
    strokeMark(brush, { width: 1.5, dashed: true });
  };
  const wanted = boxing || selected.terrain.length + selected.lights.length > 0;
  useLayer({ order: ORDER.tool - 1, watch: [ghosts, marquee] }, wanted ? paint : undefined);
  return null;
}

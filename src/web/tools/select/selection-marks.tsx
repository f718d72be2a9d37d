import { cornersOf } from "../../../geometry/point.ts";
import { faded } from "../../../render/colour.ts";
import { fill, traceCircle, traceRings } from "../../../render/pen.ts";
import type { Brush } from "../../../render/surface.ts";
import type { Light } from "../../../scene/lights.ts";
import { handlesOf } from "../../editing/handles.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { MARK_COLOUR, markShapes, paintHandles, strokeMark } from "../../stage/marks.ts";
import { useSelected } from "../../table/selection.ts";
import { useStore } from "../../ui/store.ts";
import { ghosts, marquee } from "./drags.ts";

/** Rings a light, and where its bright and its dim light end. */
export function markLight(brush: Brush, { at, radius, dimRadius }: Pick<Light, "at" | "radius" | "dimRadius">): void {
  for (const [i, reach] of [13 * brush.pixel, radius, dimRadius].entries()) {
    traceCircle(brush.pen, at[0], at[1], reach);
    strokeMark(brush, { width: i === 0 ? 2.5 : 1.5, dashed: i === 2 });
  }
}

/** Marks the selected pieces and lights. A creature is marked with its token. */
export function SelectionMarks(): null {
  const selected = useSelected();
  const boxing = useStore(marquee, Boolean);
  const paint = (brush: Brush): void => {
    const things = ghosts.get() ?? selected;
    markShapes(
      brush,
      things.terrain.map(({ shape }) => shape),
    );
    for (const light of things.lights) markLight(brush, light);
    const handles = selected.creatures.length > 0 ? [] : handlesOf(brush.board, things);
    for (const adds of [true, false]) {
      const points = handles.filter((handle) => !!handle.adds === adds).map(({ at }) => at);
      paintHandles(brush, points, adds ? 2 : 4.5);
    }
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

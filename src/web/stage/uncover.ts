import { boxHolds, clamp, lengthOf, type Point } from "../../geometry/point.ts";
import { bringIntoView, camera, centreOn, toMap, toScreen } from "./camera.ts";

/** In pixels, between a place and what floats over the map. */
const CLEARANCE = 44;

/** Pans as little as will bring a place out from under the panels, once the render under way has laid them out. */
export function uncover(place: Point): void {
  requestAnimationFrame(() => {
    bringIntoView(place);
    const { width, height } = camera.get();
    const [x, y] = toScreen(place);
    const panels = [...document.querySelectorAll(".floating:not(.popover)")].map((panel) =>
      panel.getBoundingClientRect(),
    );
    const isClear = (at: Point): boolean =>
      at[0] === clamp(at[0], CLEARANCE, width - CLEARANCE) &&
      at[1] === clamp(at[1], CLEARANCE, height - CLEARANCE) &&
      !panels.some((panel) => boxHolds(panel, ...at, CLEARANCE - 1));
    if (isClear([x, y])) return;
    const beside = panels.flatMap(({ left, top, right, bottom }): Point[] => [
      [left - CLEARANCE, y],
      [right + CLEARANCE, y],
      [x, top - CLEARANCE],
      [x, bottom + CLEARANCE],
    ]);
    const away = (at: Point): number => lengthOf(at[0] - x, at[1] - y);
    const [to] = beside.filter(isClear).sort((a, b) => away(a) - away(b));
    if (to) centreOn(toMap([width / 2 + x - to[0], height / 2 + y - to[1]]));
  });
}

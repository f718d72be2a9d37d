// Keeping places of note out from under what floats over the map.
import { useLayoutEffect } from "react";
import { type Box, boxHolds, clamp, lengthOf, type Point } from "../../geometry/index.ts";
import { bringIntoView, camera, centreOn, toMap, toScreen } from "./camera.ts";
import { pointer } from "./pointer.ts";

/** In pixels, between a place and what floats over the map. */
const CLEARANCE = 44;

const covers = (panel: Box, at: Point): boolean => boxHolds(panel, ...at, CLEARANCE - 1);

/** The least pan, in pixels, that leaves all these points of the screen clear. */
function panClearing(points: readonly Point[]): Point | undefined {
  const { width, height } = camera.get();
  const panels = [...document.querySelectorAll(".floating:not(.popover)")]
    .map((panel) => panel.getBoundingClientRect())
    .filter((box) => box.width > 0);
  const isClear = (at: Point): boolean =>
    at[0] === clamp(at[0], CLEARANCE, width - CLEARANCE) &&
    at[1] === clamp(at[1], CLEARANCE, height - CLEARANCE) &&
    !panels.some((panel) => covers(panel, at));
  const pans = points.flatMap(([x, y]) =>
    panels.flatMap(({ left, top, right, bottom }): Point[] => [
      [left - CLEARANCE - x, 0],
      [right + CLEARANCE - x, 0],
      [0, top - CLEARANCE - y],
      [0, bottom + CLEARANCE - y],
    ]),
  );
  return [[0, 0] as Point, ...pans]
    .sort((a, b) => lengthOf(...a) - lengthOf(...b))
    .find(([dx, dy]) => points.every(([x, y]) => isClear([x + dx, y + dy])));
}

/**
 * Pans as little as will bring places out from under the panels, once the render under way has laid them out. If they
 * do not all fit, the first is enough.
 */
export function uncover(...places: readonly Point[]): void {
  requestAnimationFrame(() => {
    bringIntoView(places[0]);
    const { width, height } = camera.get();
    const points = places.map(toScreen);
    const [dx, dy] = panClearing(points) ?? panClearing(points.slice(0, 1)) ?? [0, 0];
    if (dx !== 0 || dy !== 0) centreOn(toMap([width / 2 - dx, height / 2 - dy]));
  });
}

/** Steps to the left of a place that a card would cover, and of `other` too if there is room. Tells whether it is clear. */
function stepAside(card: HTMLElement, place: Point, other: Point): boolean {
  card.style.translate = "";
  const { left, top, right, bottom } = card.getBoundingClientRect();
  const points = [place, other].map(toScreen);
  const hides = (shift: number, at: Point): boolean =>
    covers({ left: left + shift, top, right: right + shift, bottom }, at);
  if (!hides(0, points[0])) return true;
  const shifts = points
    .map(([x]) => x - CLEARANCE - right)
    .filter((shift) => left + shift >= 2 * CLEARANCE && !hides(shift, points[0]));
  const shift = shifts.find((each) => !hides(each, points[1])) ?? shifts[0];
  if (shift !== undefined) card.style.translate = `${shift}px`;
  return shift !== undefined;
}

/** Keeps a card off the place that it is about. The map must not slide from under a mouse, so then the card moves. */
export function useClearOf(selector: string, place: Point | undefined, other: Point | undefined): void {
  useLayoutEffect(() => {
    const card = document.querySelector<HTMLElement>(selector);
    if (!card || !place || !other) return;
    const keepClear = (): void => {
      card.style.translate = "";
      const isUnder = covers(card.getBoundingClientRect(), toScreen(place));
      if (isUnder && !(pointer.get()?.kind === "mouse" && stepAside(card, place, other))) uncover(place, other);
    };
    const observer = new ResizeObserver(keepClear);
    // A bar that comes or goes moves the card without resizing it.
    for (const box of [card, card.parentElement]) if (box) observer.observe(box);
    const stop = camera.subscribe(() => pointer.get()?.kind === "mouse" && stepAside(card, place, other));
    return () => {
      observer.disconnect();
      stop();
    };
  }, [selector, place, other]);
}

// Keeps what matters on screen, clear of the bars and cards.
import { type RefObject, useEffect, useRef } from "react";
import { type Box, boxAround, boxHolds, clamp, type Point } from "../../geometry/index.ts";
import { inSquares, type Level, onLevel } from "../../scene/index.ts";
import { type Gameplay, usePlay } from "../gameplay/play.ts";
import { target } from "../gameplay/sight/ruling.ts";
import { visitorsTo } from "../levels/tokens.ts";
import { camera, centreOn, toScreen } from "../stage/camera.ts";
import { showLevel, useShownLevel } from "../stage/level.ts";
import { isPressed, pointer } from "../stage/pointer.ts";
import { uncover } from "../stage/uncover.ts";
import { useLatest } from "../ui/latest.ts";
import { useStore } from "../ui/store.ts";
import { acting, useSeat } from "./seat.tsx";

/** In pixels a square. A fingertip needs about 40. */
const ZOOM = { least: 22, most: 44 };
/** In squares, round what is framed. */
const ELBOW_ROOM = 2.5;
/** In pixels. */
const EDGE = 28;

/** The part of the screen between the bars and cards. */
export type Clearing = RefObject<HTMLElement | null>;

/** The clearing, less the strip along its edge in which the map's buttons stand. */
function clearPart({ current }: Clearing): Box | undefined {
  if (!current) return undefined;
  const { left, top, right, bottom } = current.getBoundingClientRect();
  const whole = { left, top, right, bottom };
  const buttons = current.querySelector(".map-buttons")?.getBoundingClientRect();
  if (!buttons?.width) return whole;
  if (buttons.width > buttons.height) return { ...whole, bottom: buttons.top };
  return buttons.left > (left + right) / 2 ? { ...whole, right: buttons.left } : { ...whole, left: buttons.right };
}

function show(clearing: Clearing, places: readonly Point[], closest = ZOOM.most, least = ZOOM.least): void {
  const clear = clearPart(clearing);
  if (!clear || places.length === 0) return;
  const { left, top, right, bottom } = boxAround(places);
  const [across, down] = [clear.right - clear.left, clear.bottom - clear.top];
  const fitting = Math.min(across / (right - left + 2 * ELBOW_ROOM), down / (bottom - top + 2 * ELBOW_ROOM));
  const zoom = clamp(fitting, Math.min(least, closest), closest);
  // When not all of them fit, the first stays in view, and the screen leans toward the rest.
  const lean = (first: number, middle: number, pixels: number): number => {
    const most = Math.max(0, pixels / 2 / zoom - ELBOW_ROOM);
    return clamp(middle, first - most, first + most);
  };
  const x = lean(places[0][0], (left + right) / 2, across);
  const y = lean(places[0][1], (top + bottom) / 2, down);
  const { width, height } = camera.get();
  centreOn(
    [x + (width - clear.left - clear.right) / 2 / zoom, y + (height - clear.top - clear.bottom) / 2 / zoom],
    zoom,
  );
}

function allInView(clearing: Clearing, places: readonly Point[]): boolean {
  const { left = 0, top = 0, right = 0, bottom = 0 } = clearPart(clearing) ?? {};
  const clear: Box = { left: left + EDGE, top: top + EDGE, right: right - EDGE, bottom: bottom - EDGE };
  return places.every((place) => boxHolds(clear, ...toScreen(place)));
}

/** The creature in hand first, then the foes that are known, and the clues to others. */
function placesOfNote(play: Gameplay, level: Level): Point[] {
  const { scene, view, who } = play;
  const others = [...onLevel(scene, level).creatures, ...visitorsTo(play, level)].filter(
    ({ id, side }) => !view.down.includes(id) && (!who || !view.sides.includes(side)),
  );
  const clues = view.marks
    .filter(({ by }) => scene.creatureById.get(by)?.level === level)
    .flatMap((mark) => (mark.kind === "hint" ? mark.squares : mark.kind === "pinpoint" ? [mark.at] : []));
  return [...(who ? [who] : []), ...others].map(({ at }) => at).concat(clues.map((at) => inSquares(scene.board, at)));
}

/** Returns the way to frame it all afresh. The camera is otherwise the player's, and moves only for news. */
export function useFraming(clearing: Clearing): () => void {
  const play = usePlay();
  const { screen } = useSeat();
  const { scene, view, who } = play;
  const shown = useShownLevel(scene.board);
  const level = who?.level ?? shown;
  const noted = placesOfNote(play, level);
  const allies = onLevel(scene, level)
    .creatures.filter(({ side }) => view.sides.includes(side))
    .map(({ at }) => at);
  const frame = (): void => {
    if (who) showLevel(who.level);
    show(clearing, [...noted, ...allies], ZOOM.most, screen ? 0 : ZOOM.least);
  };
  const pointed = scene.creatureById.get(useStore(target) ?? "");
  const latest = useLatest({ frame, noted, who, pointed, scene });
  const { right, bottom } = scene.board.bounds;

  useEffect(() => void (right && bottom && latest.current.frame()), [right, bottom, latest]);

  const news = JSON.stringify([who?.id, level.id, noted.length, screen && noted, acting(view).length > 0]);
  const known = useRef(scene);
  useEffect(() => {
    const { noted, who, scene } = latest.current;
    const newcomers = scene.creatures.filter(({ id, at }) => !known.current.creatureById.has(id) && noted.includes(at));
    known.current = scene;
    if (!news || isPressed() || allInView(clearing, noted)) return;
    show(clearing, noted, camera.get().zoom);
    // When not all fit, those just seen come before the rest.
    if (!who || newcomers.length === 0) return;
    const places = [who, ...newcomers].map(({ at }) => at);
    if (!allInView(clearing, places)) show(clearing, places, camera.get().zoom);
    if (!allInView(clearing, places)) uncover(...places);
  }, [news, clearing, latest]);

  // A card that rises, or a phone that is turned, must not hide the creature in hand.
  useEffect(() => {
    const keep = (): void => {
      // A card opens as a mouse points, and the map must not slide from under it.
      if (pointer.get()?.kind === "mouse") return;
      const { who, pointed } = latest.current;
      const places = [who, pointed].flatMap((creature) => (creature ? [creature.at] : []));
      if (!isPressed() && !allInView(clearing, places)) show(clearing, places, camera.get().zoom);
    };
    const observer = new ResizeObserver(keep);
    if (who?.at && clearing.current) observer.observe(clearing.current);
    return () => observer.disconnect();
  }, [who?.at, clearing, latest]);
  return frame;
}

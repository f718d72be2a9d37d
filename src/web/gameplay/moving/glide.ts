// Tokens glide along as much of a move as the page was told of.
import { useLayoutEffect, useRef } from "react";
import { distanceBetween, type Point, pointAlong } from "../../../geometry/index.ts";
import { type LogEntry, lastSeenIn } from "../../../play/index.ts";
import { type Creature, compileCreature, inSquares } from "../../../scene/index.ts";
import { gliding } from "../../stage/preview.ts";
import { useLatest } from "../../ui/latest.ts";
import { type Gameplay, knowsAll } from "../play.ts";
import { sentJourney } from "./journey.ts";

const MS_A_SQUARE = 110;
/** A long move goes faster, so that it holds nobody up. */
const LONGEST_MS = 1200;

/** Part of the way, in squares. Without `from`, the token is out of view. */
interface GlideLeg {
  readonly from?: Point;
  readonly to: Point;
  readonly length: number;
}

function legsOf(stretches: readonly (readonly Point[])[]): GlideLeg[] {
  return stretches.flatMap((places, i): GlideLeg[] => [
    ...(i > 0 ? [{ to: places[0], length: 1 }] : []),
    // One that is glimpsed in a single place stays there for a moment.
    ...(places.length === 1 ? [{ from: places[0], to: places[0], length: 2 }] : []),
    ...places.slice(1).map((to, step) => ({ from: places[step], to, length: distanceBetween(places[step], to) })),
  ]);
}

function placeAfter(legs: readonly GlideLeg[], distance: number): Point | undefined {
  let left = distance;
  for (const { from, to, length } of legs) {
    if (left < length) return from && pointAlong(from, to, left / length);
    left -= length;
  }
  return legs.at(-1)?.to;
}

/** The frame that each token waits for. */
const frames = new Map<string, number>();

function glide(creature: Creature, legs: readonly GlideLeg[]): void {
  const { id } = creature;
  const length = legs.reduce((sum, leg) => sum + leg.length, 0);
  const [start, ms] = [performance.now(), Math.min(LONGEST_MS, length * MS_A_SQUARE)];
  const step = (): void => {
    const share = (performance.now() - start) / ms;
    const tokens = new Map(gliding.get());
    if (share < 1) {
      const at = placeAfter(legs, share * length);
      tokens.set(id, at && { ...creature, at });
      frames.set(id, requestAnimationFrame(step));
    } else tokens.delete(id);
    gliding.set(tokens);
  };
  cancelAnimationFrame(frames.get(id) ?? 0);
  step();
}

/** One that has gone out of view is drawn from its last-seen mark. */
function moverOf({ scene, view }: Gameplay, id: string): Creature | undefined {
  const data = lastSeenIn(view).find((creature) => creature.id === id);
  return scene.creatureById.get(id) ?? (data && compileCreature(scene.board, data));
}

function show(play: Gameplay, { who = "", path, stretches = path && [path] }: LogEntry): void {
  const creature = stretches && moverOf(play, who);
  const sent = sentJourney.get();
  // This page has drawn its own move at the goal already.
  const isShown =
    !play.stalled && sent?.who.id === who && path && distanceBetween(sent.to, path[path.length - 1]) < 1e-6;
  if (!creature || isShown) return;
  glide(creature, legsOf(stretches.map((places) => places.map((place) => inSquares(play.scene.board, place)))));
}

export function useGlides(play: Gameplay): void {
  const { log } = play;
  const latest = useLatest(play);
  const before = useRef(log);
  useLayoutEffect(() => {
    const last = before.current.at(-1);
    const place = last ? log.lastIndexOf(last) : -1;
    before.current = log;
    // A log that is sent anew, or undone, tells of no new move. The game master's tells more than a creature perceived.
    const isSeeingAs = latest.current.master && !knowsAll(latest.current);
    if ((last && place < 0) || isSeeingAs || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const entry of log.slice(place + 1)) show(latest.current, entry);
  }, [log, latest]);
}

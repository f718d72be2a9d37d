// Tokens glide along as much of a move as the page was told of.

import { useLayoutEffect, useRef } from "react";
import { distanceBetween, pointAlong } from "../../../geometry/index.ts";
import { type LogEntry, type LoggedPlace, lastSeenIn } from "../../../play/index.ts";
import { type Creature, compileCreature, inSquares, liftOf, type Position } from "../../../scene/index.ts";
import { gliding } from "../../stage/preview.ts";
import { useLatest } from "../../ui/latest.ts";
import { type Gameplay, knowsAll } from "../play.ts";
import { sentJourney } from "./journey.ts";

const MS_A_SQUARE = 110;
/** A long move goes faster, so that it holds nobody up. */
const LONGEST_MS = 1200;

/** Part of the way, in squares. Without `from`, the token is out of view. */
interface GlideLeg {
  readonly from?: Position;
  readonly to: Position;
  readonly length: number;
}

function legsOf(stretches: readonly (readonly Position[])[]): GlideLeg[] {
  return stretches.flatMap((places, i): GlideLeg[] => [
    ...(i > 0 ? [{ to: places[0], length: 1 }] : []),
    // One that is glimpsed in a single place stays there for a moment.
    ...(places.length === 1 ? [{ from: places[0], to: places[0], length: 2 }] : []),
    ...places.slice(1).map((to, step) => ({
      from: places[step],
      to,
      length: Math.hypot(distanceBetween(places[step].at, to.at), liftOf(to) - liftOf(places[step])),
    })),
  ]);
}

function placeAfter(legs: readonly GlideLeg[], distance: number): Position | undefined {
  let left = distance;
  for (const { from, to, length } of legs) {
    if (left < length)
      return from && { ...(left < length / 2 ? from : to), at: pointAlong(from.at, to.at, left / length) };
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
      const there = placeAfter(legs, share * length);
      tokens.set(id, there && { ...creature, ...there });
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
  const { board } = play.scene;
  const creature = stretches && moverOf(play, who);
  if (!creature) return;
  const positionOf = (place: LoggedPlace): Position => {
    if ("length" in place) return { at: inSquares(board, place), level: creature.level, altitude: creature.altitude };
    const level = board.levels.find(({ id }) => id === place.level) ?? creature.level;
    return { at: inSquares(board, place.at), level, altitude: (place.altitude ?? 0) / board.scale };
  };
  const sent = sentJourney.get();
  // This page has drawn its own move at the goal already.
  const isShown =
    !play.stalled &&
    sent?.who.id === who &&
    path &&
    distanceBetween(sent.to.at, positionOf(path[path.length - 1]).at) < 1e-6;
  if (!isShown) glide(creature, legsOf(stretches.map((places) => places.map(positionOf))));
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

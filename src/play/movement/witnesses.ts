// How much of a move each side perceived.

import type { Point } from "../../geometry/point.ts";
import type { LogEntry } from "../events.ts";
import type { Telling } from "../play.ts";

/** A place on the way, in the scene's unit, and the knowers who had the mover on their map there. */
export interface Halt {
  readonly at: Point;
  readonly witnesses: readonly string[];
}

function stretchesSeenBy(halts: readonly Halt[], knower: string): Point[][] {
  const stretches: Point[][] = [];
  halts.forEach(({ at, witnesses }, i) => {
    if (!witnesses.includes(knower)) return;
    if (halts[i - 1]?.witnesses.includes(knower)) stretches[stretches.length - 1].push(at);
    else stretches.push([at]);
  });
  return stretches;
}

/** Whoever perceived all of it is told the whole event. Others are told where it ends, or else that it `leaves`. */
export function tellingsOf(halts: readonly Halt[], arrives: LogEntry, leaves: LogEntry): Telling[] {
  const knowers = [...new Set(halts.flatMap(({ witnesses }) => witnesses))];
  const whole = knowers.filter((knower) => halts.every(({ witnesses }) => witnesses.includes(knower)));
  const parts = knowers
    .filter((knower) => !whole.includes(knower))
    .map((knower) => ({ knower, sawEnd: halts[halts.length - 1].witnesses.includes(knower) }))
    .sort((a, b) => Number(b.sawEnd) - Number(a.sawEnd))
    .map(
      ({ knower, sawEnd }): Telling => [
        [knower],
        { ...(sawEnd ? arrives : leaves), stretches: stretchesSeenBy(halts, knower) },
      ],
    );
  return [[whole], ...parts];
}

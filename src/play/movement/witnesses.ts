// How much of a move each side perceived.

import type { Point } from "../../geometry/point.ts";
import type { Telling } from "../draft.ts";
import type { LogEntry } from "../events.ts";

/** A place on the way, in the scene's unit, and the teams who had the mover on their map there. */
export interface WitnessedPlace {
  readonly at: Point;
  readonly witnesses: readonly string[];
}

function stretchesSeenBy(waypoints: readonly WitnessedPlace[], team: string): Point[][] {
  const stretches: Point[][] = [];
  waypoints.forEach(({ at, witnesses }, i) => {
    if (!witnesses.includes(team)) return;
    if (waypoints[i - 1]?.witnesses.includes(team)) stretches[stretches.length - 1].push(at);
    else stretches.push([at]);
  });
  return stretches;
}

/** Whoever perceived all of it is told the whole event. Others are told where it ends, or else that it `leaves`. */
export function tellingsOf(waypoints: readonly WitnessedPlace[], arrives: LogEntry, leaves: LogEntry): Telling[] {
  const teams = [...new Set(waypoints.flatMap(({ witnesses }) => witnesses))];
  const whole = teams.filter((team) => waypoints.every(({ witnesses }) => witnesses.includes(team)));
  const parts = teams
    .filter((team) => !whole.includes(team))
    .map((team) => ({ team, sawEnd: waypoints[waypoints.length - 1].witnesses.includes(team) }))
    .sort((a, b) => Number(b.sawEnd) - Number(a.sawEnd))
    .map(
      ({ team, sawEnd }): Telling => [
        [team],
        { ...(sawEnd ? arrives : leaves), stretches: stretchesSeenBy(waypoints, team) },
      ],
    );
  return [[whole], ...parts];
}

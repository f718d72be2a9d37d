// How much of a move each side perceived.

import { groupBy } from "../../geometry/groups.ts";
import { describeHeight, inUnits, placeOf } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type Height, isSameHeight } from "../../scene/levels.ts";
import { type Draft, type Telling, tell } from "../draft.ts";
import type { LogEntry, LoggedPlace } from "../events.ts";
import { placeOf as nameOfPlace, type Phrase } from "../phrases.ts";
import { withoutGaps } from "../records.ts";
import { entryFor } from "../reports.ts";
import { describeHeightTo, levelsKnownTo } from "../view/known-levels.ts";

/** The mover somewhere on its way, and the teams who had it on their map there. */
export interface Waypoint {
  readonly mover: Creature;
  readonly witnesses: readonly string[];
}

/** Where a creature is, with its level as a team knows it. Without one, as the game master does. */
export function placeToldTo({ game, scene: { board } }: Draft, creature: Creature, team?: string): string {
  const height: Height = { level: creature.level, altitude: Math.max(0, creature.altitude) };
  return (
    nameOfPlace(board, creature) +
    (team === undefined ? describeHeight(board, height) : describeHeightTo(game, [team], height))
  );
}

/** One telling for each of the different things that some teams are told. */
export function tellingsTo(teams: readonly string[], entryOf: (team: string) => LogEntry): Telling[] {
  const told = teams.map((team) => ({ team, entry: entryOf(team) }));
  const alike = groupBy(told, ({ entry }) => JSON.stringify(entry));
  return [...alike.values()].map((group) => [group.map(({ team }) => team), group[0].entry]);
}

function stretchesOf(waypoints: readonly Waypoint[], isSeen: (waypoint: Waypoint) => boolean): Creature[][] {
  const stretches: Creature[][] = [];
  waypoints.forEach((waypoint, i) => {
    if (!isSeen(waypoint)) return;
    if (i === 0 || !isSeen(waypoints[i - 1])) stretches.push([]);
    stretches[stretches.length - 1].push(waypoint.mover);
  });
  return stretches;
}

/**
 * Whoever perceived all of a move is told its `path`. Others are told their stretches of it, and where it ends or else
 * that it leaves. Heights are told to those who saw them change.
 */
export function tellMove(draft: Draft, name: Phrase, waypoints: readonly Waypoint[], path: readonly Creature[]): void {
  const { board } = draft.scene;
  const end = waypoints[waypoints.length - 1];
  const { mover } = end;
  const sawAll = (team: string): boolean => waypoints.every(({ witnesses }) => witnesses.includes(team));
  const entryOf = (team?: string): LogEntry => {
    const isWhole = team === undefined || sawAll(team);
    const seen = isWhole ? [path] : stretchesOf(waypoints, ({ witnesses }) => witnesses.includes(team));
    const isLevel = seen.flat().every((there) => isSameHeight(there, seen[0][0]));
    const known = isLevel || team === undefined ? undefined : levelsKnownTo(draft.game, [team]);
    const write = (there: Creature): LoggedPlace =>
      isLevel
        ? inUnits(board, there.at)
        : withoutGaps({ ...placeOf(board, there), ...(known && { level: known.idOf(there.level.id) }) });
    const place = isLevel ? nameOfPlace(board, mover) : placeToldTo(draft, mover, team);
    const entry =
      isWhole || end.witnesses.includes(team)
        ? entryFor(draft, "move", mover, name, { place })
        : entryFor(draft, "move", mover, "movesOff");
    const stretches = seen.map((stretch) => stretch.map(write));
    return isWhole ? { ...entry, path: stretches[0] } : { ...entry, stretches };
  };
  const rank = (team: string): number => Number(sawAll(team)) + Number(end.witnesses.includes(team));
  const teams = [...new Set(waypoints.flatMap(({ witnesses }) => witnesses))].sort((a, b) => rank(b) - rank(a));
  tell(draft, entryOf(), ...tellingsTo(teams, entryOf));
}

import type { Point } from "../geometry/point.ts";
import type { Degree } from "../referee/combat/outcome.ts";
import type { Reason } from "../referee/reasons.ts";
import type { PlaceWithHeight } from "../scene/schema.ts";
import { type Actor, GAME_MASTER, type Game } from "./game.ts";
import { teamsOf } from "./seats.ts";

export type EventKind =
  | "edit"
  | "overrule"
  | "table"
  | "encounter"
  | "turn"
  | "move"
  | "check"
  | "hazard"
  | "attack"
  | "down"
  | "opening"
  | "spell"
  | "posture"
  | "search"
  | "listen"
  | "clue"
  | "perceive"
  | "door"
  | "light";

/** A roll that an action calls for. */
export interface RollRequest {
  /** Its name in the action's `rolls`. */
  readonly key: string;
  /** "Balance check" */
  readonly label: string;
  /** What to roll, without any bonus: "d20", "2d6". */
  readonly dice: string;
  readonly least: number;
  readonly most: number;
}

export interface Roll extends Pick<RollRequest, "key" | "label" | "dice"> {
  /** What the dice showed. */
  readonly value: number;
  /** Each die, where the referee rolled several. One that is subtracted is negative. */
  readonly faces?: readonly number[];
  readonly typed?: true;
}

export type LoggedPlace = Point | PlaceWithHeight<Point>;

/** A line of the log, as one reader is told it. */
export interface LogEntry {
  readonly kind: EventKind;
  readonly text: string;
  /** The creature that acted, and the one acted on, where the reader knows them. */
  readonly who?: string;
  readonly target?: string;
  /** Whether the check passed or the attack hit. */
  readonly success?: boolean;
  readonly critical?: true;
  /** How a check against a DC came out, under a system with degrees of success. */
  readonly degree?: Degree;
  readonly damage?: number;
  /** The places that a move went through, its start first. Each has its level and altitude if those change. */
  readonly path?: readonly LoggedPlace[];
  /** In place of `path`, for a move that was perceived only in part: each run of places where it was. */
  readonly stretches?: readonly (readonly LoggedPlace[])[];
  readonly rolls?: readonly Roll[];
  readonly reasons?: readonly Reason[];
}

/** What happened, in full for the game master, and what each side was told of it. */
export interface GameEvent extends LogEntry {
  /** The best informed come first. A telling without `sides` is for everyone. */
  readonly told: readonly { readonly sides?: readonly string[]; readonly entry: LogEntry }[];
}

/** The events as a seat was told them. `game` says which sides the seat's creatures are on. */
export function eventsFor(game: Game, events: readonly GameEvent[], actor: Actor): LogEntry[] {
  if (actor === GAME_MASTER) return events.map(({ told: _told, ...entry }) => entry);
  const own = teamsOf(game, actor);
  return events.flatMap(
    ({ told }) => told.find(({ sides }) => sides?.some((side) => own.includes(side)) ?? true)?.entry ?? [],
  );
}

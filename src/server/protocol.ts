// What the server and the page say to each other. Both import this, so it uses nothing of Node's.
import * as z from "zod/mini";
import type { Format, Level } from "../formats/index.ts";
import type { Game, LogEntry, Outcome as PlayOutcome, RefusalCode, View } from "../play/index.ts";
import type { StatePatch } from "./patch.ts";

export const TABLE_LIMITS = {
  gameMasterMessageBytes: 16 * 1024 * 1024,
  seatMessageBytes: 100 * 1024,
  /** A seat's connection may send this many messages at once, and so many a second after that. */
  seatBurst: 100,
  seatMessagesPerSecond: 20,
  connectionsPerSeat: 16,
  tilesAtOnce: 64,
  seatsPerTable: 64,
  /** The end of the log that a page holds. */
  logEntries: 1000,
  deletedDays: 30,
} as const;

/** A socket offers two subprotocols: this, then its key. That keeps the key out of URLs, and so out of proxies' logs. */
export const SUBPROTOCOL = "defilade";
/** The page at this path is a seat's; at `/` it is the game master's. A link's key follows its `#`. */
export const SEAT_PAGE = "/play";

/** Why the server closed a socket, by close code. */
export const ENDINGS = {
  /** The seat has changed, or has moved to another table: connect again. */
  again: 4000,
  malformed: 4400,
  /** The key is wrong, or has been revoked. */
  denied: 4401,
  /** The table is being played with no game master. */
  sealed: 4403,
  /** The table has been deleted. */
  gone: 4404,
  /** Newer pages have taken all of the seat's connections. */
  replaced: 4409,
  flooding: 4429,
} as const;
export type CloseReason = keyof typeof ENDINGS;

const name = z.string().check(z.trim(), z.minLength(1), z.maxLength(200));
const id = z.string().check(z.minLength(1), z.maxLength(200));
const point = z.tuple([z.number(), z.number()]);
const number = z.int().check(z.positive());

export const clientMessageSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("act"), request: number, action: z.looseObject({}) }),
  z.strictObject({ type: z.enum(["undo", "redo"]), request: number }),
  z.strictObject({ type: z.literal("ping"), at: point, elevation: z.optional(z.number()) }),
  z.strictObject({ type: z.literal("probe") }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
export type TableRequest = Extract<ClientMessage, { request: number }>;

/** As `act` gives it, without the game. A refusal that is not the rules' has no `code`. */
export type RequestOutcome =
  | { readonly status: "done"; readonly decided?: true | undefined }
  | { readonly status: "refused"; readonly reason: string; readonly code?: RefusalCode }
  | Extract<PlayOutcome, { status: "needs-rolls" }>;

export interface Ping {
  /** In the scene's unit. */
  readonly at: readonly [x: number, y: number];
  /** That of its level, whose id differs from seat to seat. By default, 0. */
  readonly elevation?: number | undefined;
  /** The seat's name. Absent from the game master's. */
  readonly from?: string | undefined;
}

/** At most one of: entries to add, a number to take off the end, or the log anew. */
export interface LogChange {
  readonly told?: readonly LogEntry[];
  readonly untold?: number;
  readonly log?: readonly LogEntry[];
}

export type ServerMessage<State = GameMasterState | SeatState> =
  | { readonly type: "state"; readonly number: number; readonly state: State; readonly log: readonly LogEntry[] }
  | ({ readonly type: "change"; readonly number: number; readonly patch?: StatePatch | undefined } & LogChange)
  | { readonly type: "outcome"; readonly request: number; readonly outcome: RequestOutcome }
  | ({ readonly type: "ping" } & Ping)
  | { readonly type: "alive" };

/** Whom a seat holds: the creatures listed, and all who are on `side` now or join it later, hidden ones aside. */
export const seatPlanSchema = z
  .strictObject({
    name: z.optional(name),
    creatures: z.optional(z.array(id).check(z.maxLength(1000))),
    side: z.optional(id),
    /** A shared screen: it shows what they know, and cannot act. */
    screen: z.optional(z.boolean()),
  })
  .check(
    z.refine(({ creatures, side }) => side !== undefined || creatures?.length, "a seat needs a creature or a side"),
  );
export type SeatPlan = z.infer<typeof seatPlanSchema>;

export const seatChangeSchema = z.strictObject({
  plan: z.optional(seatPlanSchema),
  /** Takes the seat's player to another table, with the link that they have. */
  table: z.optional(id),
  /** Revokes the link, and makes another. */
  newLink: z.optional(z.boolean()),
});
export type SeatChange = z.infer<typeof seatChangeSchema>;

export interface SeatInfo {
  readonly id: string;
  readonly name: string;
  readonly plan: SeatPlan;
  /** Its link is an origin, then this. */
  readonly path: string;
  readonly connected: boolean;
}

export interface GameMasterState {
  readonly game: Game;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly seats: readonly SeatInfo[];
}

export interface SeatState {
  readonly view: View;
  readonly name: string;
  readonly screen: boolean;
  /** The table has no game master. */
  readonly sealed: boolean;
  /** Those of the levels whose ground it has seen. It gets them only in tiles. */
  readonly pictures: readonly PlacedPicture[];
}

export interface TableInfo {
  readonly id: string;
  readonly name: string;
  /** When it was last opened, in milliseconds since 1970. */
  readonly usedAt: number;
  readonly deletedAt?: number | undefined;
  readonly sealed: boolean;
}

export interface ExampleInfo {
  readonly id: string;
  readonly name: string;
  readonly description: string;
}

export interface Lobby {
  /** The last used first: that is the one to open. */
  readonly tables: readonly TableInfo[];
  readonly deleted: readonly TableInfo[];
  readonly examples: readonly ExampleInfo[];
  /** Where other devices reach the server, the likeliest first. Empty until players are invited. */
  readonly origins: readonly string[];
}

export const newTableSchema = z.union([
  z.strictObject({ example: id }),
  z.strictObject({ copyOf: id }),
  z.strictObject({ scene: z.looseObject({}) }),
]);

export const tableChangeSchema = z.strictObject({
  name: z.optional(name),
  deleted: z.optional(z.boolean()),
  sealed: z.optional(z.boolean()),
});
export type TableChange = z.infer<typeof tableChangeSchema>;

export interface Imported {
  readonly table: TableInfo;
  readonly format: Format | "picture";
  readonly notes: readonly string[];
  /** Send the files again with one of these as `level`, to open it alone. */
  readonly levels: readonly Level[];
}

export interface StoredPicture {
  /** For a scene's or a level's `picture.src`, or a creature's `picture`. */
  readonly src: string;
  readonly width: number;
  readonly height: number;
}

export interface PlacedPicture extends StoredPicture {
  /** Absent if the seat's scene lists no levels. */
  readonly level?: string | undefined;
  /** In the scene's unit. */
  readonly rect: readonly [x: number, y: number, width: number, height: number];
}

export type ExportFormat = "scene" | "uvtt";
/** What an export could not hold: a list of sentences, as URL-encoded JSON. */
export const NOTES_HEADER = "export-notes";

/** The body of every HTTP failure. */
export interface Failure {
  readonly messages: readonly string[];
}

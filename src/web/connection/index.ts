// The page's side of the server, with no UI.

import type { Scene } from "../../index.ts";
import { sceneOf } from "../../play/index.ts";
import { type GameMasterState, type SeatState, TABLE_LIMITS } from "../../server/protocol.ts";
import { loadSystem } from "../../systems/index.ts";
import { Connection } from "./connection.ts";
import { requestBitmap } from "./http.ts";
import type { Link } from "./link.ts";
import type { LineOptions } from "./socket.ts";

export type * from "../../server/protocol.ts";
export { type Api, apiOf, type NewTable } from "./api.ts";
export { HELD, type Snapshot, type Status } from "./connection.ts";
export { ServerError } from "./http.ts";
export { type Link, linkOfPage, parseLink } from "./link.ts";
export { TiledPicture } from "./tiled-picture.ts";

export type GameMasterTable = GameMasterState & { readonly scene: Scene };
export type SeatTable = SeatState & { readonly scene: Scene };
export type GameMasterConnection = Connection<GameMasterState, GameMasterTable>;
export type SeatConnection = Connection<SeatState, SeatTable>;

/** A scene that names no system needs none loaded. */
const loaded = new Set<string | undefined>([undefined]);

const loadSystemOf = ({ system }: Scene["data"]): Promise<void> | undefined =>
  loaded.has(system) ? undefined : loadSystem(system).then(() => void loaded.add(system));

/** Opens one of the game master's tables. Call `leave` or `close` when done with it. */
export function connectGameMaster(link: Link, table: string, options: LineOptions = {}): GameMasterConnection {
  return new Connection<GameMasterState, GameMasterTable>(link, {
    ...options,
    query: { table },
    messageBytes: TABLE_LIMITS.gameMasterMessageBytes,
    load: ({ game }) => loadSystemOf(game.scene),
    complete: (state, before) => ({ ...state, scene: sceneOf(state.game, before?.game) }),
  });
}

export function connectSeat(link: Link, options: LineOptions = {}): SeatConnection {
  return new Connection<SeatState, SeatTable>(link, {
    ...options,
    query: {},
    messageBytes: TABLE_LIMITS.seatMessageBytes,
    load: ({ view }) => loadSystemOf(view.scene),
    complete: (state, before) => ({ ...state, scene: sceneOf(state.view, before?.view) }),
  });
}

/** The `picture` of a creature in a seat's view. */
export function loadCreaturePicture(link: Link, src: string): Promise<ImageBitmap> {
  return requestBitmap(link, `seat/pictures/${encodeURIComponent(src)}`);
}

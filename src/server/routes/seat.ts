// A seat's pictures. What it may have is read off its view.
import { Hono } from "hono";
import { lastSeenIn } from "../../play/index.ts";
import { fail } from "../failure.ts";
import { Tiles } from "../pictures/tiles.ts";
import { exploredPictureOf, STAMP_HEADER } from "../pictures/tiling.ts";
import { type SeatState, TABLE_LIMITS } from "../protocol.ts";
import { type PictureFile, readPicture } from "../store/pictures.ts";
import type { StoredSeat } from "../store/seats.ts";
import { authorize, type Call, type Routes, type Services, sendPicture, tableFor } from "./request.ts";

/** Runs each seat's jobs one after another, so that no seat can keep the server busy for the rest. */
function queuePerSeat(): <T>(seat: string, job: () => Promise<T>) => Promise<T> {
  const queues = new Map<string, { last: Promise<unknown>; length: number }>();
  return (seat, job) => {
    const queue = queues.get(seat) ?? { last: Promise.resolve(), length: 0 };
    if (queue.length >= TABLE_LIMITS.tilesAtOnce) fail(429, "Too many tiles were asked for at once.");
    const result = queue.last.then(job).finally(() => {
      if (--queue.length === 0) queues.delete(seat);
    });
    queue.length++;
    queue.last = result.catch(() => undefined);
    queues.set(seat, queue);
    return result;
  };
}

export function seatRoutes({ registry }: Services): Routes {
  const routes: Routes = new Hono();
  const seatOf = (c: Call): StoredSeat => {
    // Asked anew, since the seat may have been revoked or moved while the request waited its turn.
    const holder = authorize(registry, c);
    return holder.role === "seat" ? holder.seat : fail(403, "This is for a seat.");
  };
  const sightOf = (c: Call): SeatState & { table: string } => {
    const seat = seatOf(c);
    return { ...tableFor(registry, c).stateOf(seat), table: seat.table };
  };

  routes.get("/pictures/:src", (c) => {
    const { view, table } = sightOf(c);
    const src = c.req.param("src");
    const shown = [...view.scene.creatures, ...lastSeenIn(view)].some((creature) => creature.picture === src);
    const { scene } = tableFor(registry, c).game;
    return shown && ![scene, ...(scene.levels ?? [])].some(({ picture }) => picture?.src === src)
      ? sendPicture(c, registry, table, src)
      : fail(404, "There is no such picture.");
  });

  const tiles = new Tiles();
  const inTurn = queuePerSeat();
  routes.get("/tiles/:level{[0-9]{1,2}}/:column{[0-9]{1,6}}/:row{[0-9]{1,6}}", (c) =>
    inTurn(seatOf(c).id, async () => {
      const { table, ...state } = sightOf(c);
      const shown = exploredPictureOf(state, c.req.query("on"));
      if (!shown) return c.body(null, 204);
      const [level, column, row] = (["level", "column", "row"] as const).map((name) => Number(c.req.param(name)));
      const readBytes = () => (readPicture(registry.database, table, shown.picture.src) as PictureFile).bytes;
      const tile = await tiles.encode({ ...shown, readBytes }, { level, column, row });
      if (!tile) return c.body(null, 204);
      const headers = { "content-type": "image/webp", [STAMP_HEADER]: tile.stamp };
      return c.body(tile.bytes as Uint8Array<ArrayBuffer>, 200, headers);
    }),
  );

  return routes;
}

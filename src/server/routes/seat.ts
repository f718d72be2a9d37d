// A seat's pictures. What it may have is read off its view.
import { Hono } from "hono";
import { fail } from "../failure.ts";
import type { SeatState } from "../protocol.ts";
import { type Call, type Routes, type Services, sendPicture, tableFor } from "./request.ts";

export function seatRoutes({ hall }: Services): Routes {
  const routes: Routes = new Hono();
  const sightOf = (c: Call): SeatState & { table: string } => {
    const holder = c.get("holder");
    if (holder.role !== "seat") fail(403, "This is for a seat.");
    return { ...tableFor(hall, c).stateOf(holder.seat), table: holder.seat.table };
  };

  routes.get("/pictures/:src", (c) => {
    const { view, picture, table } = sightOf(c);
    const src = c.req.param("src");
    const lastSeen = view.marks.flatMap((mark) => (mark.kind === "last-seen" ? mark.creature : []));
    const shown = [...view.scene.creatures, ...lastSeen].some((creature) => creature.picture === src);
    return shown && src !== picture?.src ? sendPicture(c, hall, table, src) : fail(404, "There is no such picture.");
  });

  return routes;
}

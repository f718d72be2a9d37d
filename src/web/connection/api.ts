// The game master's HTTP calls. Each rejects with a `ServerError`.
import type { Level } from "../../formats/index.ts";
import type { SceneData } from "../../index.ts";
import {
  type ExportFormat,
  type Imported,
  type Lobby,
  NOTES_HEADER,
  type SeatChange,
  type SeatInfo,
  type SeatPlan,
  type StoredPicture,
  type TableChange,
  type TableInfo,
} from "../../server/protocol.ts";
import { request, requestBitmap } from "./http.ts";
import type { Link } from "./link.ts";

export type NewTable = { readonly example: string } | { readonly copyOf: string } | { readonly scene: SceneData };

export function apiOf(link: Link) {
  const call = async <T>(method: string, path: string, body?: object): Promise<T> =>
    (await request(link, method, path, body)).json();
  return {
    lobby: () => call<Lobby>("GET", "lobby"),

    example: (id: string) => call<SceneData>("GET", `examples/${id}`),

    /** A blank table is `{ scene: { name, unit, size, grid } }`. */
    createTable: (from: NewTable) => call<TableInfo>("POST", "tables", from),

    /** All that was dropped together: a scene, a map or its levels, with any pictures and packs that it names; or a picture alone. */
    importFiles(files: readonly File[], level?: string): Promise<Imported> {
      const form = new FormData();
      for (const file of files) form.append("file", file);
      if (level !== undefined) form.append("level", level);
      return call("POST", "imports", form);
    },

    /**
     * Renames, deletes or restores. `sealed` gives up the game master's chair, or takes it again. Sealing seats each
     * side that has no seat, and starts deployment unless an encounter runs.
     */
    changeTable: (table: string, change: TableChange) => call<TableInfo>("PATCH", `tables/${table}`, change),

    /** The lowest first. Universal VTT holds one of them. */
    levels: (table: string) => call<Level[]>("GET", `tables/${table}/levels`),

    /** One file, with the pictures and packs inside it, named for saving. `notes` say what it could not hold. */
    async exportTable(
      table: string,
      format: ExportFormat = "scene",
      level?: string,
    ): Promise<File & { notes: string[] }> {
      const query = level === undefined ? "" : `?${new URLSearchParams({ level })}`;
      const response = await request(link, "GET", `tables/${table}/export/${format}${query}`);
      const name = decodeURIComponent(response.headers.get("content-disposition")?.split("''")[1] ?? "scene.json");
      const notes = JSON.parse(decodeURIComponent(response.headers.get(NOTES_HEADER) ?? "[]"));
      return Object.assign(new File([await response.blob()], name, { type: "application/json" }), { notes });
    },

    /** Stores a picture with the table. An edit then puts its `src` on the scene or on a creature. */
    addPicture: (table: string, file: Blob) => call<StoredPicture>("POST", `tables/${table}/pictures`, file),
    loadPicture: (table: string, src: string) =>
      requestBitmap(link, `tables/${table}/pictures/${encodeURIComponent(src)}`),

    /** Listens to the home network from now on. A seat's link is one of these origins, then its `path`. */
    invite: () => call<{ origins: string[] }>("POST", "invitation"),

    /** An open table has these in its state. This call also works for a sealed one. */
    seats: (table: string) => call<SeatInfo[]>("GET", `tables/${table}/seats`),
    addSeat: (table: string, plan: SeatPlan) => call<SeatInfo>("POST", `tables/${table}/seats`, plan),
    changeSeat: (table: string, seat: string, change: SeatChange) =>
      call<SeatInfo>("PATCH", `tables/${table}/seats/${seat}`, change),
    async revokeSeat(table: string, seat: string): Promise<void> {
      await request(link, "DELETE", `tables/${table}/seats/${seat}`);
    },
  };
}

export type Api = ReturnType<typeof apiOf>;

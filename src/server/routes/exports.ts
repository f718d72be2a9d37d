import { type Level, writeSceneJson } from "../../formats/index.ts";
import { sceneOf } from "../../play/index.ts";
import { standalone } from "../game-with-pictures.ts";
import { exportUvtt } from "../pictures/uvtt-picture.ts";
import { NOTES_HEADER } from "../protocol.ts";
import { nameOf } from "../store/history.ts";
import { readPicture } from "../store/pictures.ts";
import { type Routes, type Services, tableFor } from "./request.ts";

/** A proxy takes only a few kilobytes of headers. */
const MOST_NOTES = 12;
/** The one ending that every program takes. */
const EXTENSION = "dd2vtt";

/** RFC 8187, which also leaves a name no way to break out of its header. */
function attachment(name: string): string {
  const safe = name.replace(/[\p{Cc}\p{Cs}\\/:*?"<>|]/gu, "-");
  const encoded = encodeURIComponent(safe).replace(/['()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `attachment; filename*=UTF-8''${encoded}`;
}

function headersFor(name: string, extension: string, notes: readonly string[] = []): Record<string, string> {
  return {
    "content-type": "application/json",
    "content-disposition": attachment(`${name}.${extension}`),
    [NOTES_HEADER]: encodeURIComponent(JSON.stringify(notes.slice(0, MOST_NOTES))),
  };
}

export function addExportRoutes(routes: Routes, { registry }: Services): void {
  routes.get("/tables/:table/export/scene", (c) => {
    const { id, game } = tableFor(registry, c);
    return c.body(
      writeSceneJson(standalone(registry.database, id, game)),
      200,
      headersFor(nameOf(game).slice(0, 100), "json"),
    );
  });

  routes.get("/tables/:table/export/uvtt", async (c) => {
    const { id, game } = tableFor(registry, c);
    const level = c.req.query("level");
    const { text, notes } = await exportUvtt(sceneOf(game), {
      level,
      extension: EXTENSION,
      file: nameOf(game),
      readPicture: (src) => readPicture(registry.database, id, src)?.bytes,
    });
    const name = [nameOf(game).slice(0, 100), level?.slice(0, 50)].filter(Boolean).join(" ");
    return c.body(text, 200, headersFor(name, EXTENSION, notes));
  });

  routes.get("/tables/:table/levels", (c) => {
    const { levels } = sceneOf(tableFor(registry, c).game).board;
    return c.json<Level[]>(levels.map(({ id, name }) => ({ id, name })));
  });
}

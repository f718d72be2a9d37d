import { writeSceneJson, writeUvtt } from "../../formats/index.ts";
import { type Game, sceneOf } from "../../play/index.ts";
import { standalone } from "../game-with-pictures.ts";
import { uvttPictureOf } from "../pictures/uvtt-picture.ts";
import { NOTES_HEADER } from "../protocol.ts";
import { nameOf } from "../store/history.ts";
import { readPicture } from "../store/pictures.ts";
import { type Routes, type Services, tableFor } from "./request.ts";

/** A proxy takes only a few kilobytes of headers. */
const MOST_NOTES = 10;

/** RFC 8187, which also leaves a name no way to break out of its header. */
function attachment(name: string): string {
  const safe = name.replace(/[\p{Cc}\p{Cs}\\/:*?"<>|]/gu, "-");
  const encoded = encodeURIComponent(safe).replace(/['()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `attachment; filename*=UTF-8''${encoded}`;
}

function headersFor(game: Game, extension: string, notes: readonly string[] = []): Record<string, string> {
  return {
    "content-type": "application/json",
    "content-disposition": attachment(`${nameOf(game).slice(0, 100)}.${extension}`),
    [NOTES_HEADER]: encodeURIComponent(JSON.stringify(notes.slice(0, MOST_NOTES))),
  };
}

export function addExportRoutes(routes: Routes, { registry }: Services): void {
  routes.get("/tables/:table/export/scene", (c) => {
    const { id, game } = tableFor(registry, c);
    return c.body(writeSceneJson(standalone(registry.database, id, game)), 200, headersFor(game, "json"));
  });

  routes.get("/tables/:table/export/uvtt", async (c) => {
    const { id, game } = tableFor(registry, c);
    const scene = sceneOf(game);
    const stored = game.scene.picture && readPicture(registry.database, id, game.scene.picture.src);
    const { text, notes } = writeUvtt(scene, await uvttPictureOf(scene, stored?.bytes, nameOf(game)));
    return c.body(text, 200, headersFor(game, "uvtt", notes));
  });
}

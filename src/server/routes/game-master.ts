import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { createScene, LIMITS, reviseScene } from "../../index.ts";
import { sceneOf } from "../../play/index.ts";
import { describeBytes } from "../../scene/index.ts";
import { fail } from "../failure.ts";
import { type GameWithPictures, newGame, newGameWithPictures, storedPictures } from "../game-with-pictures.ts";
import type { HostedTable } from "../hosted-table.ts";
import { takePicture } from "../pictures/decode.ts";
import {
  type Imported,
  type Lobby,
  newTableSchema,
  type StoredPicture,
  seatChangeSchema,
  seatPlanSchema,
  TABLE_LIMITS,
  tableChangeSchema,
} from "../protocol.ts";
import { nameOf } from "../store/history.ts";
import { writePicture } from "../store/pictures.ts";
import { addTable } from "../store/tables.ts";
import { unpack } from "../upload.ts";
import { addExportRoutes } from "./exports.ts";
import { bodyOf, type Routes, type Services, sendPicture, tableFor } from "./request.ts";

function within(maxSize: number) {
  return bodyLimit({ maxSize, onError: () => fail(413, `That is past the limit of ${describeBytes(maxSize)}.`) });
}

const message = within(TABLE_LIMITS.gameMasterMessageBytes);
const upload = within(LIMITS.fileBytes);

function addTableRoutes(routes: Routes, { registry, listeners, examples }: Services): void {
  const { database } = registry;
  const add = ({ game, pictures }: GameWithPictures) => registry.info(addTable(database, game, pictures));
  /** The scene as it stands, with new dice and no history, knowledge or seats. */
  const copyOf = ({ id, game }: HostedTable) => ({
    game: newGame(reviseScene(sceneOf(game), { name: `${nameOf(game)} (copy)` })),
    pictures: storedPictures(database, id, game.scene),
  });

  routes.get("/lobby", async (c) => {
    const tables = registry.list();
    return c.json<Lobby>({
      tables: tables.filter(({ deletedAt }) => deletedAt === undefined),
      deleted: tables.filter(({ deletedAt }) => deletedAt !== undefined),
      examples: await examples.list(),
      origins: listeners.outwardOrigins,
    });
  });

  routes.get("/examples/:example", async (c) => c.json((await examples.open(c.req.param("example"))).game.scene));

  routes.post("/tables", message, async (c) => {
    const from = await bodyOf(c, newTableSchema);
    if ("copyOf" in from) return c.json(add(copyOf(tableFor(registry, c, from.copyOf))));
    return c.json(
      add(await ("example" in from ? examples.open(from.example) : newGameWithPictures(createScene(from.scene)))),
    );
  });

  routes.post("/imports", upload, async (c) => {
    const form = await c.req.formData().catch(() => fail(400, "The upload was cut short: try again."));
    const files = form.getAll("file").filter((file) => typeof file !== "string");
    const uploads = files.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) }));
    const { newTable, ...found } = await unpack(await Promise.all(uploads), form.get("level")?.toString());
    return c.json<Imported>({ ...found, table: add(newTable) });
  });

  routes.patch("/tables/:table", message, async (c) =>
    c.json(registry.change(c.req.param("table"), await bodyOf(c, tableChangeSchema))),
  );

  routes.post("/tables/:table/pictures", upload, async (c) => {
    const picture = await takePicture(Buffer.from(await c.req.arrayBuffer()));
    writePicture(database, tableFor(registry, c).id, picture);
    return c.json<StoredPicture>({ src: picture.src, width: picture.width, height: picture.height });
  });

  routes.get("/tables/:table/pictures/:src", (c) =>
    sendPicture(c, registry, tableFor(registry, c).id, c.req.param("src")),
  );
}

/** These work at a sealed table too: its host still hands out the links. */
function addSeatRoutes(routes: Routes, { registry, listeners }: Services): void {
  routes.post("/invitation", async (c) => {
    await listeners.invite();
    return c.json({ origins: listeners.outwardOrigins });
  });

  routes.get("/tables/:table/seats", (c) => c.json(registry.table(c.req.param("table")).seats));

  routes.post("/tables/:table/seats", message, async (c) => {
    const plan = await bodyOf(c, seatPlanSchema);
    return c.json(registry.table(c.req.param("table")).addSeat(plan));
  });

  routes.patch("/tables/:table/seats/:seat", message, async (c) => {
    const change = await bodyOf(c, seatChangeSchema);
    const from = registry.table(c.req.param("table"));
    return c.json(from.changeSeat(c.req.param("seat"), change, registry.table(change.table ?? from.id)));
  });

  routes.delete("/tables/:table/seats/:seat", (c) => {
    registry.table(c.req.param("table")).revokeSeat(c.req.param("seat"));
    return c.body(null, 204);
  });
}

export function gameMasterRoutes(services: Services): Routes {
  const routes: Routes = new Hono();
  routes.use((c, next) =>
    c.get("holder").role === "game-master" ? next() : fail(403, "This is for the game master."),
  );
  addTableRoutes(routes, services);
  addExportRoutes(routes, services);
  addSeatRoutes(routes, services);
  return routes;
}

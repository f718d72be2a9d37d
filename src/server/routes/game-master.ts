import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { sceneOf } from "../../play/index.ts";
import { describeBytes, LIMITS } from "../../scene/limits.ts";
import { createScene, reviseScene } from "../../scene/scene.ts";
import { type Bundle, bundleOf, newGame, storedPictures } from "../bundle.ts";
import { fail } from "../failure.ts";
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
import type { Table } from "../table.ts";
import { unpack } from "../upload.ts";
import { addExportRoutes } from "./exports.ts";
import { bodyOf, type Routes, type Services, sendPicture, tableFor } from "./request.ts";

function within(maxSize: number) {
  return bodyLimit({ maxSize, onError: () => fail(413, `That is past the limit of ${describeBytes(maxSize)}.`) });
}

const message = within(TABLE_LIMITS.gameMasterMessageBytes);
const upload = within(LIMITS.fileBytes);

function addTableRoutes(routes: Routes, { hall, doors, examples }: Services): void {
  const { database } = hall;
  const add = ({ game, pictures }: Bundle) => hall.info(addTable(database, game, pictures));
  /** The scene as it stands, with new dice and no history, knowledge or seats. */
  const copyOf = ({ id, game }: Table) => ({
    game: newGame(reviseScene(sceneOf(game), { name: `${nameOf(game)} (copy)` })),
    pictures: storedPictures(database, id, game.scene),
  });

  routes.get("/lobby", async (c) => {
    const tables = hall.list();
    return c.json<Lobby>({
      tables: tables.filter(({ deletedAt }) => deletedAt === undefined),
      deleted: tables.filter(({ deletedAt }) => deletedAt !== undefined),
      examples: await examples.list(),
      origins: doors.outwardOrigins,
    });
  });

  routes.get("/examples/:example", async (c) => c.json((await examples.open(c.req.param("example"))).game.scene));

  routes.post("/tables", message, async (c) => {
    const from = await bodyOf(c, newTableSchema);
    if ("copyOf" in from) return c.json(add(copyOf(tableFor(hall, c, from.copyOf))));
    return c.json(add(await ("example" in from ? examples.open(from.example) : bundleOf(createScene(from.scene)))));
  });

  routes.post("/imports", upload, async (c) => {
    const form = await c.req.formData().catch(() => fail(400, "The upload was cut short: try again."));
    const files = form.getAll("file").filter((file) => typeof file !== "string");
    const uploads = files.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) }));
    const { bundle, ...found } = await unpack(await Promise.all(uploads), form.get("level")?.toString());
    return c.json<Imported>({ ...found, table: bundle && add(bundle) });
  });

  routes.patch("/tables/:table", message, async (c) =>
    c.json(hall.change(c.req.param("table"), await bodyOf(c, tableChangeSchema))),
  );

  routes.post("/tables/:table/pictures", upload, async (c) => {
    const picture = await takePicture(Buffer.from(await c.req.arrayBuffer()));
    writePicture(database, tableFor(hall, c).id, picture);
    return c.json<StoredPicture>({ src: picture.src, width: picture.width, height: picture.height });
  });

  routes.get("/tables/:table/pictures/:src", (c) => sendPicture(c, hall, tableFor(hall, c).id, c.req.param("src")));
}

/** These work at a sealed table too: its host still hands out the links. */
function addSeatRoutes(routes: Routes, { hall, doors }: Services): void {
  routes.post("/invitation", async (c) => {
    await doors.invite();
    return c.json({ origins: doors.outwardOrigins });
  });

  routes.get("/tables/:table/seats", (c) => c.json(hall.table(c.req.param("table")).seats));

  routes.post("/tables/:table/seats", message, async (c) => {
    const plan = await bodyOf(c, seatPlanSchema);
    return c.json(hall.table(c.req.param("table")).addSeat(plan));
  });

  routes.patch("/tables/:table/seats/:seat", message, async (c) => {
    const change = await bodyOf(c, seatChangeSchema);
    const from = hall.table(c.req.param("table"));
    return c.json(from.changeSeat(c.req.param("seat"), change, hall.table(change.table ?? from.id)));
  });

  routes.delete("/tables/:table/seats/:seat", (c) => {
    hall.table(c.req.param("table")).revokeSeat(c.req.param("seat"));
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

// What the routes share.
import type { Context, Hono } from "hono";
import type * as z from "zod/mini";
import { checked } from "../../rules/index.ts";
import type { Examples } from "../examples.ts";
import { fail } from "../failure.ts";
import type { HostedTable } from "../hosted-table.ts";
import type { Listeners } from "../listeners.ts";
import { readPicture } from "../store/pictures.ts";
import type { KeyHolder, TableRegistry } from "../table-registry.ts";

export interface Services {
  readonly registry: TableRegistry;
  readonly listeners: Listeners;
  readonly examples: Examples;
  /** The folder of the built page. */
  readonly page: string;
}

type Env = { Variables: { holder: KeyHolder } };
export type Routes = Hono<Env>;
export type Call = Context<Env>;

export async function bodyOf<Schema extends z.ZodMiniType>(c: Call, schema: Schema): Promise<z.output<Schema>> {
  return checked(schema, await c.req.json().catch(() => fail(400, "The request is not JSON.")));
}

export function authorize(registry: TableRegistry, c: Call): KeyHolder {
  const holder =
    registry.holderOf(c.req.header("authorization")?.replace(/^Bearer /, "") ?? "") ??
    fail(401, "This link is not valid. Open the one that the server printed, or ask for a new one.");
  c.set("holder", holder);
  return holder;
}

/** The table, if the caller may read it. */
export function tableFor(registry: TableRegistry, c: Call, id = c.req.param("table") ?? ""): HostedTable {
  const table = registry.reach(c.get("holder"), id);
  if (table === "gone") fail(404, "There is no such scene.");
  return table === "sealed" ? fail(403, "This scene is being played with no game master.") : table;
}

export function sendPicture(c: Call, registry: TableRegistry, table: string, src: string): Response {
  const { type, bytes } = readPicture(registry.database, table, src) ?? fail(404, "There is no such picture.");
  return c.body(bytes as Uint8Array<ArrayBuffer>, 200, { "content-type": type });
}

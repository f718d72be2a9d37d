import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Database } from "../../src/server/store/database.ts";
import { MIGRATIONS } from "../../src/server/store/migrations.ts";
import { DATABASE_FILE } from "../../src/server/store/storage-error.ts";
import { FIELD } from "./fixtures.js";
import { serve, temporaryFolder } from "./harness.js";

const LATER = [...MIGRATIONS, "ALTER TABLE tables ADD COLUMN mood TEXT DEFAULT 'grim'"];

async function folderWithATable() {
  const server = await serve();
  await server.addTable(FIELD);
  await server.stop();
  return server.data;
}

describe("the database", () => {
  it("is brought up to date, with its data kept", async () => {
    const database = new Database(await folderWithATable(), LATER);
    expect(database.all("SELECT name, mood FROM tables")).toEqual([{ name: "Field", mood: "grim" }]);
    expect(database.first("PRAGMA user_version").user_version).toBe(LATER.length);
    database.close();
  });

  it("is left as it was by a migration that fails", async () => {
    const folder = await folderWithATable();
    expect(() => new Database(folder, [...MIGRATIONS, "DELETE FROM tables; SELECT nonsense"])).toThrow("nonsense");
    const database = new Database(folder);
    expect(database.all("SELECT name FROM tables")).toEqual([{ name: "Field" }]);
    database.close();
  });

  it("refuses a newer format, and does not touch it", async () => {
    const data = temporaryFolder();
    new Database(data, LATER).close();
    const bytes = readFileSync(join(data, DATABASE_FILE));
    await expect(serve({ data })).rejects.toThrow(
      /a newer Defilade wrote this data \(format \d+; this one reads up to/,
    );
    expect(readFileSync(join(data, DATABASE_FILE)).equals(bytes)).toBe(true);
  });

  it("names the cause when the folder or its file is something else", () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, DATABASE_FILE), "My campaign notes. ".repeat(100));
    expect(() => new Database(folder)).toThrow("is not a Defilade database");
    expect(() => new Database(join(folder, DATABASE_FILE))).toThrow("this is a file: give a folder");
  });

  it.skipIf(process.platform === "win32")("is for its owner's eyes only", async () => {
    expect(statSync(join(await folderWithATable(), DATABASE_FILE)).mode & 0o077).toBe(0);
  });
});

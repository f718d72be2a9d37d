import { realpath } from "node:fs/promises";
import { parse } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { reviseScene } from "../../index.ts";
import type { GameWithPictures } from "../../server/game-with-pictures.ts";
import type { RunningServer } from "../../server/server.ts";
import { openScene, type SceneOptions, sceneCommand } from "../open-scene.ts";
import { printable } from "../printable.ts";

interface ServeOptions extends SceneOptions {
  readonly port?: number;
  readonly data?: string;
  readonly host?: string;
  readonly publicUrl?: string;
  readonly seat?: readonly string[];
  readonly newKey?: boolean;
  readonly gameMaster: boolean;
}

interface SceneFile {
  readonly path: string;
  readonly newTable: GameWithPictures;
}

function parsePort(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > 65535) throw new InvalidArgumentError("Give a number up to 65535.");
  return Number(typed);
}

function parseText(typed: string): string {
  // An unset shell variable must not come to mean every address, or the current folder.
  if (typed.trim() === "") throw new InvalidArgumentError("It is empty.");
  return typed;
}

async function readSceneFile([file, ...more]: readonly string[], options: ServeOptions): Promise<SceneFile> {
  const { newGameWithPictures } = await import("../../server/game-with-pictures.ts");
  const { scene, level, readPicture } = await openScene(file, options, more);
  const newTable = await newGameWithPictures(
    reviseScene(scene, { name: scene.data.name || parse(file).name }),
    readPicture,
  );
  const [path, ...others] = await Promise.all([file, ...more].map((name) => realpath(name)));
  return { path: JSON.stringify([path, level?.id, ...others]), newTable };
}

/** Opens the scene and makes the seats. Returns the lines to print. */
async function openTable(server: RunningServer, file: SceneFile | undefined, options: ServeOptions): Promise<string[]> {
  const { openFile, openLast, seatsFor } = await import("../../server/startup.ts");
  const { registry, listeners } = server;
  const { table: id, note } = file ? openFile(registry, file.path, file.newTable) : await openLast(server);
  const table = registry.table(id);
  const asked = seatsFor(table, options.seat ?? []);
  if (!options.gameMaster) table.seal(true);
  const [origin = listeners.homeOrigin, ...others] = listeners.outwardOrigins;
  const links = (options.gameMaster ? asked : table.seats).map(({ name, path }) => `  ${name}: ${origin}${path}`);
  const lines = [
    `Defilade is serving "${registry.info(id).name}". ${note ?? ""}`.trim(),
    "",
    ...(options.gameMaster ? [`  Game master: ${server.link}`] : []),
    ...links,
    "",
  ];
  if (links.length > 0 && listeners.outwardOrigins.length === 0) {
    const button = options.gameMaster ? 'press "Invite players", or ' : "";
    lines.push(`These links work on this computer only. For other devices, ${button}add --host 0.0.0.0.`);
  }
  if (links.length > 0 && others.length > 0)
    lines.push(`If a seat's link does not open, try it at ${others.join(" or ")}.`);
  if (options.gameMaster) lines.push("Open the game master's link in a browser, and keep it to yourself.");
  return lines;
}

async function serve(scene: string | undefined, more: readonly string[], options: ServeOptions): Promise<void> {
  const file = scene === undefined ? undefined : await readSceneFile([scene, ...more], options);
  const { startServer } = await import("../../server/server.ts");
  const data = options.data ?? (await import("env-paths")).default("defilade", { suffix: "" }).data;
  const server = await startServer({ ...options, data });
  const lines = await openTable(server, file, options).catch(async (error) => {
    await server.close();
    throw error;
  });
  const stop = (): void => {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    void server.close();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  console.log(printable([...lines, `Every change is saved in ${data}. Ctrl+C stops the server.`].join("\n")));
}

export function addServe(program: Command): void {
  sceneCommand(program, "serve", "[scene]")
    .description("run the battle map, for a browser")
    .argument("[more...]", "further Universal VTT levels, and pictures")
    .option("--port <n>", "the port to listen on (default: 7420, or the next that is free)", parsePort)
    .option("--data <dir>", "the folder that keeps the scenes (default: your user's data folder)", parseText)
    .option("--host <address>", "the address to listen on, 0.0.0.0 for all (default: 127.0.0.1)", parseText)
    .option("--public-url <url>", "where players reach the server through a reverse proxy")
    .option(
      "--seat <creature>",
      "print a link for a creature's player, or a side's; repeat it for each seat",
      (name: string, names: readonly string[] = []) => [...names, name],
    )
    .option("--no-game-master", "play with seats alone, by default one a side: nobody sees the whole table")
    .option("--new-key", "revoke the game master's link, and print a new one")
    .action(serve);
}

// A real server on a temporary folder and a free port, and real clients for it.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { SUBPROTOCOL } from "../../src/server/protocol.ts";
import { startServer } from "../../src/server/server.ts";
import { apiOf, connectGameMaster, connectSeat, parseLink } from "../../src/web/connection/index.ts";

/** Inviting players stays on loopback. A browser can map the name to 127.0.0.1, to get a page that is not secure. */
export const NETWORK = { addresses: () => ["127.0.0.2"], names: ["table.test"] };

export function temporaryFolder(cleanUp = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "defilade-"));
  cleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Resolves to the connection's snapshot as soon as `test` holds of it. */
export function until(connection, test) {
  return new Promise((resolve) => {
    const check = () => {
      if (!test(connection.getSnapshot())) return;
      stop();
      resolve(connection.getSnapshot());
    };
    const stop = connection.subscribe(check);
    check();
  });
}

/** The clients of the server behind a game master's link. A connection resolves once it is open, or turned away. */
export function clientsOf(href, cleanUp = onTestFinished) {
  const link = parseLink(href);
  const api = apiOf(link);
  const settled = async (connection) => {
    cleanUp(() => connection.close());
    await until(connection, ({ status }) => status !== "connecting");
    return connection;
  };
  return {
    ...link,
    link: href,
    api,
    /** Resolves to the id of a new table, which is the one that the page then opens. */
    addTable: async (scene) => (await api.createTable({ scene })).id,
    gameMaster: (table, options) => settled(connectGameMaster(link, table, { WebSocket, ...options })),
    /** Takes what `api.addSeat` returned. */
    seat: ({ path }, options) => settled(connectSeat(parseLink(link.origin + path), { WebSocket, ...options })),
  };
}

/** Starts a server that ends with the test. Outside a test, pass `cleanUp`, which is handed each thing to undo. */
export async function serve({ cleanUp = onTestFinished, ...options } = {}) {
  const data = options.data ?? temporaryFolder(cleanUp);
  const start = (port) => startServer({ network: NETWORK, ...options, data, port });
  let server = await start(options.port ?? 0);
  const { port } = server.listeners;
  const stop = async () => {
    await server?.close();
    server = undefined;
    // Lets `fetch` notice that the connections which it keeps have closed.
    await pause(20);
  };
  cleanUp(stop);
  return {
    ...clientsOf(server.link, cleanUp),
    data,
    port,
    stop,
    /** Starts it again, on the same folder and port. */
    async restart() {
      await stop();
      server = await start(port);
    },
  };
}

/** A bare socket, for saying what no page would. `closed` resolves to the close code. */
export async function rawSocket({ origin, key }, query = {}, options = {}) {
  const url = `${origin.replace("http", "ws")}/api/socket?${new URLSearchParams({ sender: "test", ...query })}`;
  const socket = new WebSocket(url, [SUBPROTOCOL, key], options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on("message", (data) => heard.push(data.toString()));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  const next = (type) =>
    new Promise((resolve) => {
      socket.on("message", function listen(data) {
        if (JSON.parse(data).type !== type) return;
        socket.off("message", listen);
        resolve(JSON.parse(data));
      });
    });
  const greeted = Promise.race([next("state"), closed]);
  await once(socket, "open");
  await greeted;
  const say = (message, answer) => {
    socket.send(JSON.stringify(message));
    return next(answer);
  };
  return {
    socket,
    heard,
    closed,
    ask: async (request) => (await say(request, "outcome")).outcome,
    /** Resolves once all that the server had sent has been heard. */
    drain: () => say({ type: "probe" }, "alive"),
  };
}

export const linkOf = (server, { path }) => parseLink(server.origin + path);

/** Unlike `fetch`, this lets a test set any header. Resolves to the status, the raw headers and the body's bytes. */
export async function http({ origin, key }, path, { method = "GET", headers = {}, body } = {}) {
  const authorization = key ? { authorization: `Bearer ${key}` } : {};
  const call = request(origin, { path, method, agent: false, headers: { ...authorization, ...headers } }).end(body);
  const [response] = await once(call, "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

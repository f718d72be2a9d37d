// A real server on loopback: 12 seats and a game master move 100 creatures, one action at a time.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { WebSocket } from "ws";
import { patched } from "../../dist/server/patch.js";
import { SUBPROTOCOL, TABLE_LIMITS } from "../../dist/server/protocol.js";
import { CREATURES, populate, PARTY as SEATS } from "../crowd.mjs";
import { squareOf, wallMaps } from "../maps.mjs";
import { seeded } from "../random.mjs";

const ACTIONS = 10_000;
const SECONDS = Number(process.env.LOAD_SECONDS ?? 150);
const TARGET_MS = 50;
const WEIGHINGS = 5;

/** A page, as far as the server can tell: it keeps its state up from the patches. */
async function connect(origin, key, table) {
  const url = `${origin.replace("http", "ws")}/api/socket?sender=load&table=${table}`;
  const socket = new WebSocket(url, [SUBPROTOCOL, key]);
  const page = { socket, gaps: 0, requests: 0, bytes: 0, askedAt: -Infinity };
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "state") Object.assign(page, { state: message.state, number: message.number });
    if (message.type === "change") {
      page.gaps += Number(message.number !== ++page.number);
      page.state = patched(page.state, message.patch);
      page.bytes += data.length;
    }
    socket.emit(`heard ${message.type}`, message);
  });
  // Fails whatever is waiting on this socket.
  socket.on("close", (code) => page.leaving || socket.emit("error", new Error(`The server hung up: ${code}.`)));
  socket.on("error", () => undefined);
  await once(socket, "heard state");
  return page;
}

async function exchange({ socket }, message, answer) {
  socket.send(JSON.stringify(message));
  return (await once(socket, `heard ${answer}`))[0];
}

/** Moves someone a few squares. Resolves to the milliseconds until every page had its update, unless it was refused. */
async function moveSomeone(master, seats, random, square) {
  const seat = Math.floor(random() * SEATS);
  // A seat that is quicker than any player would be taken for a flood.
  const rested = performance.now() - seats[seat].askedAt > 1000 / TABLE_LIMITS.seatMessagesPerSecond;
  const mover = random() < 0.5 ? seat : SEATS + Math.floor(random() * (CREATURES - SEATS));
  const page = mover < SEATS && rested ? seats[mover] : master;
  const { id, at } = master.state.game.scene.creatures[mover];
  const to = at.map((length) => length + Math.round(random() * 8 - 4) * square);
  page.askedAt = performance.now();
  const action = { do: "move", who: id, to };
  const { outcome } = await exchange(page, { type: "act", request: ++page.requests, action }, "outcome");
  const start = page.askedAt;
  // The server answers this only after it has written to every seat. The next turn reads what it wrote.
  await exchange(master, { type: "probe" }, "alive");
  await nextTurn();
  return outcome.status === "done" ? performance.now() - start : undefined;
}

async function play(server, link, scene, random) {
  const { origin, hash } = new URL(link);
  const headers = { authorization: `Bearer ${hash.slice(1)}` };
  const post = async (path, body) => {
    const response = await fetch(`${origin}/api/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    return response.ok ? response.json() : Promise.reject(new Error(await response.text()));
  };
  const { id } = await post("tables", { scene });
  const keys = [hash.slice(1)];
  for (let i = 0; i < SEATS; i++)
    keys.push((await post(`tables/${id}/seats`, { creatures: [`c${i}`] })).path.split("#")[1]);
  const connectAll = () => Promise.all(keys.map((key) => connect(origin, key, id)));
  const pages = await connectAll();
  const [master, ...seats] = pages;
  const firstClock = master.state.game.clock;

  const [times, weights] = [[], []];
  const start = performance.now();
  const progress = () => Math.max(times.length / ACTIONS, (performance.now() - start) / 1000 / SECONDS);
  while (weights.length < WEIGHINGS) {
    const time = await moveSomeone(master, seats, random, squareOf(scene));
    if (time !== undefined) times.push(time);
    if (progress() * WEIGHINGS < weights.length + 1) continue;
    server.send("weigh");
    weights.push((await once(server, "message"))[0]);
  }

  // Once all have left, the server works out each view anew.
  const leave = (page) => {
    page.leaving = true;
    page.socket.close();
    return once(page.socket, "close");
  };
  const held = pages.map(({ state }) => state.view ?? state.game);
  await Promise.all(pages.map(leave));
  const fresh = await connectAll();
  const astray = fresh.filter(({ state }, i) => !isDeepStrictEqual(state.view ?? state.game, held[i])).length;
  await Promise.all(fresh.map(leave));
  const lost = Math.abs(held[0].clock - firstClock - times.length) + pages.reduce((sum, { gaps }) => sum + gaps, 0);
  const bytes = seats.reduce((sum, seat) => sum + seat.bytes, 0) / SEATS / times.length;
  return { times: times.sort((a, b) => a - b), weights, wrong: lost + astray, bytes };
}

async function withServer(use) {
  const data = mkdtempSync(join(tmpdir(), "defilade-load-"));
  const execArgv = [...process.execArgv, "--expose-gc"];
  const server = fork(new URL("../load-server.mjs", import.meta.url), [data], { execArgv });
  try {
    return await use(server, (await once(server, "message"))[0]);
  } finally {
    server.disconnect();
    await once(server, "exit");
    rmSync(data, { recursive: true });
  }
}

export default async function load({ maps, tally }) {
  const named = (name) => maps.find((map) => map.name === name);
  const [map] = wallMaps([named("ddb-greater-caverns.json") ?? named("cave-5000") ?? []].flat());
  if (!map) return;
  console.log(`\n${SEATS} seats and ${CREATURES} creatures on ${map.label}, for ${ACTIONS} moves or ${SECONDS} s`);
  for (const [label, sides] of [
    ["one party", 1],
    ["three rival parties", 3],
  ]) {
    const random = seeded(sides);
    const scene = populate(map, sides, random);
    const { times, weights, wrong, bytes } = await withServer((server, link) => play(server, link, scene, random));
    const at = (share) => times[Math.ceil(share * times.length) - 1];
    const ms = (share) => `${at(share).toFixed(1)} ms`;
    const megabytes = (kind) => weights.map((weight) => Math.round(weight[kind] / 2 ** 20)).join(", ");
    const missed = at(0.95) >= TARGET_MS || times.length < ACTIONS;
    tally({ missed, wrong });
    console.log(`  ${label}: ${times.length} moves, ${wrong} lost or astray, ${Math.round(bytes)} bytes a seat a move`);
    console.log(
      `    until every seat is up to date: median ${ms(0.5)}, 95th percentile ${ms(0.95)} (target ${TARGET_MS}), worst ${ms(1)}${missed ? "  MISSED" : ""}`,
    );
    console.log(`    the server's processor time: ${(weights.at(-1).cpuMs / times.length).toFixed(1)} ms a move`);
    console.log(`    the server's MB along the way: heap ${megabytes("heapUsed")}; resident ${megabytes("rss")}`);
  }
}

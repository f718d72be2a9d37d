// A real server on a temporary folder, and pages in a real browser. All of it is closed when the test ends.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { serve as serveTables } from "../server/harness.js";
import { mapOf } from "./map.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** 20 by 14 squares of 5 ft. */
export const BLANK = { name: "Test", unit: "ft", size: [100, 70], grid: {} };

/** One connection serves all of a worker's files, and ends with the worker. */
let connecting;

/** The server tests' server, with the page. Under the name `table.test` that is not secure, as on a phone. */
export function serve(options = {}) {
  return serveTables({ page: inject("page"), ...options });
}

/** Follows the table that a game master's page has open. Poll the function that it gives: an edit takes a moment. */
export async function followGame(server, page) {
  await page.waitForURL(/scene=/);
  const connection = await server.gameMaster(new URL(page.url()).searchParams.get("scene"));
  return () => connection.getSnapshot().table.game;
}

/**
 * Opens a link in a browser profile of its own. The test fails if the page logs an error that does not match
 * `allowErrors`, or asks anything of another origin. Other options go to Playwright's `newContext`.
 */
export async function openPage(link, { allowErrors, ...device } = {}) {
  connecting ??= chromium.connect(inject("browser"));
  const context = await (await connecting).newContext({ ...DESKTOP, reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(10_000);
  const page = await context.newPage();
  const faults = [];
  const checkOrigin = (url) => {
    if (!/^(blob|data):/.test(url) && new URL(url).host !== new URL(link).host) faults.push(`asked for ${url}`);
  };
  context.on("request", (request) => checkOrigin(request.url()));
  page.on("websocket", (socket) => checkOrigin(socket.url()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" && !allowErrors?.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(link);
  return page;
}

/** The game master's page, with a scene open: scene data, or an example's id. `options` go to `openPage`. */
export async function openTable(scene = BLANK, options = {}) {
  const server = await serve();
  const { id } = await server.api.createTable(typeof scene === "string" ? { example: scene } : { scene });
  const page = await openPage(server.link, options);
  const map = mapOf(page);
  await map.ready();
  const game = await followGame(server, page);
  const button = (name) => page.getByRole("button", { name, exact: true });
  return { server, id, page, map, game, button };
}

/** Drops files on the window. Each is a path, or `{ name, contents }`. */
export async function dropFiles(page, ...files) {
  const encoded = files
    .map((file) => (typeof file === "string" ? { name: basename(file), contents: readFileSync(file) } : file))
    .map(({ name, contents }) => ({ name, base64: Buffer.from(contents).toString("base64") }));
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const { name, base64 } of files)
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    for (const type of ["dragover", "drop"])
      document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

// Installs the package in an empty folder as a user would, from `npm pack` and from a git URL, and tries it there.
// The git URL gives what is committed.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const PROGRAM = `
import { ask, createScene } from "defilade";
import { openSceneFile } from "defilade/formats";
import { startGame } from "defilade/play";
import "defilade/geometry";
import "defilade/render";
import "defilade/rule-texts";
import "defilade/rules";
import "defilade/scene";

const scene = createScene({ unit: "ft", size: [50, 50], grid: {} });
const distance: number = ask(scene, { ask: "look", from: "A1", to: "D1" }).distance;
// @ts-expect-error A look has no cost, so this line compiles only if the types are missing.
ask(scene, { ask: "look", from: "A1", to: "D1" }).cost;
console.log(distance, typeof openSceneFile, startGame(scene, { seed: 1 }).version);
`;

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout;

async function tryServing(folder, defilade) {
  const server = spawn(defilade, ["serve", "--port", "0", "--data", "data"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  try {
    let link;
    for await (const line of createInterface({ input: server.stdout })) {
      link = /http:\/\/127\.0\.0\.1\S+/.exec(line)?.[0];
      if (link) break;
    }
    assert.ok(link, "serve printed no link");
    await expectTable(link);
  } finally {
    server.kill();
    await closed;
  }
}

async function expectTable(link) {
  const { chromium } = await import("playwright-core");
  const { findChromium } = await import("../test/browser/chromium.js");
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(link);
    await page.locator("canvas").first().waitFor();
    await page.getByText("Night watch").first().waitFor();
  } finally {
    await browser.close();
  }
}

async function tryInstalling(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  await run(folder, "npm", "install", "--engine-strict", "--no-audit", "--no-fund", source);

  writeFileSync(join(folder, "program.ts"), PROGRAM);
  await run(
    folder,
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "program.ts",
  );
  assert.equal(await run(folder, process.execPath, "program.js"), "15 function 3\n");

  const defilade = join(folder, "node_modules/.bin/defilade");
  const example = "node_modules/defilade/examples/night-watch.yaml";
  assert.match(await run(folder, defilade, "look", example, "ada", "borin"), /Borin is 20 ft from Ada/);
  await run(folder, defilade, "render", example, "map.png");
  await tryServing(folder, defilade);
  console.log(`Installed and tried ${source}`);
}

async function tryPacking(scratch) {
  const tarball = join(scratch, (await run(".", "npm", "pack", "--silent", "--pack-destination", scratch)).trim());
  console.log(await run(".", "npx", "publint", "--strict", tarball));
  await tryInstalling(join(scratch, "packed"), tarball);
}

const scratch = mkdtempSync(join(tmpdir(), "defilade-install-"));
// Both end before either is judged, so that a failure leaves no server running.
const results = await Promise.allSettled([
  tryPacking(scratch),
  tryInstalling(join(scratch, "cloned"), `git+${pathToFileURL(resolve("."))}`),
]);
rmSync(scratch, { recursive: true, force: true });
for (const { status, reason } of results) if (status === "rejected") throw reason;

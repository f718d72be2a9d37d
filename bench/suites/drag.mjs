// The real page in Chromium: a creature with a torch is dragged about, with its view, reach and route all live.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { createScene, reach, route } from "../../dist/index.js";
import { startServer } from "../../dist/server/server.js";
import { findChromium } from "../../test/browser/chromium.js";
import { CREATURES, PARTY, populate } from "../crowd.mjs";
import { squareOf, wallMaps } from "../maps.mjs";
import { seeded } from "../random.mjs";

const REAL = ["ddb-greater-caverns.json", "ddb-blingdenstone.json"];
const FRAMES = 160;
const TARGET_MS = 8;
/** In squares: how far off the pointer wanders. */
const RANGE = 14;
const LEAST_ZOOM = 24;
/** How many bear torches, and how many more there are. */
const COMPANIES = [
  [4, 16],
  [PARTY, CREATURES - PARTY],
];
const SCRIPT = new Set(["EventDispatch", "FunctionCall", "FireAnimationFrame", "TimerFire", "RunMicrotasks"]);

/** Milliseconds of the page's own processor time in script, from each move of the pointer to the next. */
function scriptByFrame({ traceEvents }) {
  const isMove = ({ name, args }) => name === "EventDispatch" && args.data.type === "pointermove";
  const { pid, tid } = traceEvents.find(isMove);
  const events = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.dur && SCRIPT.has(event.name))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const frames = [];
  let end = 0;
  for (const event of events) {
    if (isMove(event)) frames.push(0);
    // One event may lie inside another.
    if (event.ts < end || frames.length === 0) continue;
    end = event.ts + event.dur;
    frames[frames.length - 1] += (event.tdur ?? event.dur) / 1000;
  }
  return frames.sort((a, b) => a - b);
}

/** A new square in every frame, along the ways to places near and far, and now and then into a wall or a crowd. */
function wander(scene, who, random) {
  const square = squareOf(scene.data);
  const { cells } = reach(scene, { who, budget: RANGE * square });
  const places = [];
  while (places.length < FRAMES) {
    const { at } = cells[Math.floor(random() * cells.length)];
    const beyond = at.map((length, axis) => {
      const astray = length + Math.round(2 * random() - 1) * (scene.data.grid.size ?? square);
      return astray > 0 && astray < scene.data.size[axis] ? astray : length;
    });
    places.push(...(route(scene, { who, from: places.at(-2), to: at }).path ?? []), at, beyond);
  }
  return places.filter((place, i) => `${place}` !== `${places[i - 1]}`);
}

async function drag(browser, page, data, random) {
  const scene = createScene(data);
  const [hero] = data.creatures;
  const square = squareOf(data);
  const stage = page.locator(".stage[data-camera]");
  const camera = async () => (await stage.getAttribute("data-camera")).split(" ").map(Number);
  const pointOf = ([x, y], [left, top, zoom]) => [left + (x / square) * zoom, top + (y / square) * zoom];
  const frame = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

  while ((await camera())[2] < LEAST_ZOOM) await page.keyboard.press("+");
  await page.keyboard.press("]");
  await page.waitForTimeout(1000);
  const { width, height } = page.viewportSize();
  await page.mouse.move(...pointOf(hero.at, await camera()));
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(width / 2 - 150, height / 2, { steps: 2 });
  await page.mouse.up({ button: "middle" });
  await page.waitForTimeout(1000);

  const view = await camera();
  const places = wander(scene, hero.id, random);
  await page.mouse.move(...pointOf(hero.at, view));
  await page.mouse.down();
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  for (const place of places) {
    await page.mouse.move(...pointOf(place, view));
    await frame();
  }
  const frames = scriptByFrame(JSON.parse(await browser.stopTracing()));
  const last = route(scene, { who: hero.id, to: places.at(-1) });
  const shown = await page.getByRole("region", { name: "Route" }).locator("strong").textContent();
  const right = last.possible ? (Number.parseFloat(shown) || 0) === last.cost : shown === "No way";
  return { frames, wrong: Number(!right) };
}

async function withTable(browser, scene, use) {
  const data = mkdtempSync(join(tmpdir(), "defilade-drag-"));
  const server = await startServer({ data, port: 0 });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  try {
    const { origin, hash } = new URL(server.link);
    const headers = { authorization: `Bearer ${hash.slice(1)}`, "content-type": "application/json" };
    await fetch(`${origin}/api/tables`, { method: "POST", headers, body: JSON.stringify({ scene }) });
    await page.goto(server.link);
    return await use(page);
  } finally {
    await page.close();
    await server.close();
    rmSync(data, { recursive: true });
  }
}

export default async function dragging({ maps, tally }) {
  const real = maps.filter(({ name }) => REAL.includes(name));
  const chosen = real.length > 0 ? real : maps.filter(({ name }) => name === "cave-5000");
  if (chosen.length === 0) return;
  const browser = await chromium.launch({ executablePath: findChromium() });
  console.log(`\nDragging a creature in the dark, in Chromium ${browser.version()}: script a frame`);
  try {
    for (const map of wallMaps(chosen)) {
      const whole = populate(map, 1, seeded(1));
      const terrain = [...whole.terrain.filter(({ type }) => type !== "darkness"), { type: "darkness" }];
      console.log(`  ${map.label}, ${whole.lights?.length ?? 0} lights`);
      for (const [torches, others] of COMPANIES) {
        const creatures = [...whole.creatures.slice(0, torches), ...whole.creatures.slice(-others)];
        const scene = { ...whole, terrain, creatures };
        const { frames, wrong } = await withTable(browser, scene, (page) => drag(browser, page, scene, seeded(2)));
        const at = (share) => frames[Math.ceil(share * frames.length) - 1];
        const ms = (share) => `${at(share).toFixed(1)} ms`;
        const missed = at(0.95) >= TARGET_MS;
        tally({ missed, wrong });
        console.log(
          `    ${creatures.length} creatures, ${torches} with torches: median ${ms(0.5)}, 95th percentile ${ms(0.95)} (target ${TARGET_MS}), worst ${ms(1)}${missed ? "  MISSED" : ""}${wrong ? "  WRONG" : ""}`,
        );
      }
    }
  } finally {
    await browser.close();
  }
}

// The command line from a cold start: opening a file and answering the first `look`, beside the time allowed for that.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { writeSceneJson, writeSceneYaml } from "../../dist/formats/index.js";
import { createScene, look } from "../../dist/index.js";
import { dungeon, generatedMap } from "../generated.mjs";
import { squareOf } from "../maps.mjs";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const TELL_MEMORY = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
const MOST_MB = 300;
const PIXELS = 100;

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });
const waitHalfASecond = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);

/** With the fields that Foundry writes for every wall. */
function asFoundry({ size, terrain }) {
  const walls = terrain.map(({ type, line, open }, i) => ({
    _id: String(i).padStart(16, "w"),
    c: line.flat().map((squares) => squares * PIXELS),
    ...{ light: 20, move: 20, sight: 20, sound: 20, dir: 0, door: Number(type === "door"), ds: open ? 1 : 0 },
    threshold: { light: null, sight: null, sound: null, attenuation: false },
    flags: {},
  }));
  const [width, height] = size.map((squares) => squares * PIXELS);
  return JSON.stringify({ width, height, padding: 0, grid: { size: PIXELS, distance: 1, units: "sq" }, walls });
}

function raceLook(race, { name, path, data }, peer, allowance) {
  const [from, to] = [0.3, 6.7].map((squares) =>
    data.size.map((side) => Math.min(side, side / 3 + squares * squareOf(data))),
  );
  const args = [MAIN, "look", path, String(from), String(to), "--json", "--quiet"];
  const megabytes = Math.round(Number(node("--import", TELL_MEMORY, ...args).stderr) / 1024);
  const gist = ({ distance, exposed, cover, concealment }) => ({ distance, exposed, cover, concealment });
  race({
    query: "defilade look",
    peer: `${peer} and half a second`,
    map: `${name} (${data.terrain.length})`,
    target: 1,
    ours: () => node(...args).stdout,
    theirs: () => [allowance(), waitHalfASecond()],
    check: (ours) => Number(!isDeepStrictEqual(gist(JSON.parse(ours)), gist(look(createScene(data), { from, to })))),
    note: `${megabytes} MB${megabytes > MOST_MB ? `, OVER ${MOST_MB}` : ""}`,
  });
}

export default async function open({ maps, wanted, race }) {
  const largest = maps.filter(({ real }) => real).sort((a, b) => b.data.terrain.length - a.data.terrain.length);
  for (const map of largest.slice(0, 3))
    raceLook(race, map, "3 × node -e 0", () => [1, 2, 3].map(() => node("-e", "0")));

  const { data, name: stem } = generatedMap(dungeon, 50000);
  const json = writeSceneJson(data);
  const files = [
    [`${stem}.json`, json],
    [`${stem}.foundry.json`, asFoundry(data)],
    [`${stem}.yaml`, await writeSceneYaml(data)],
  ];
  const folder = mkdtempSync(join(tmpdir(), "defilade-"));
  try {
    for (const [name, text] of files.filter(([name]) => wanted(name))) {
      const path = join(folder, name);
      writeFileSync(path, text);
      const parsed = name.endsWith(".json") ? text : json;
      raceLook(race, { name, path, data }, "10 × JSON.parse", () => {
        for (let i = 0; i < 10; i++) JSON.parse(parsed);
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

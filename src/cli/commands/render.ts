import { basename, extname } from "node:path";
import type { Command } from "commander";
import { refuseFile } from "../../formats/index.ts";
import type { Scene } from "../../index.ts";
import { levelsInView, type Picture } from "../../render/index.ts";
import { paceNamed, refuse } from "../../rules/index.ts";
import { type Level, pictureOn } from "../../scene/index.ts";
import { parseNumber } from "../arguments.ts";
import { writeOutput } from "../files.ts";
import { type SceneOptions, sceneCommand } from "../open-scene.ts";
import { openSetting, type Setting } from "../places.ts";
import { printable } from "../printable.ts";
import { type RulingOptions, rulingsToDraw } from "../rulings-to-draw.ts";

interface RenderOptions extends SceneOptions, RulingOptions {
  readonly zoom?: number;
  readonly bare?: boolean;
  readonly grid: boolean;
  readonly tracing: boolean;
}

/** In pixels, along the map's longer side. */
const USUAL_SIDE = 1600;
const LARGE_SIDE = 4000;
const LONGEST_SIDE = 10_000;

/** Pixels to a square: enough to read the terrain, unless the map is huge. */
function zoomFor({ board: { bounds } }: Scene, asked: number | undefined): number {
  const squares = Math.max(bounds.right, bounds.bottom);
  if (asked === undefined) {
    const zoom = Math.min(100, Math.max(USUAL_SIDE / squares, 24), LARGE_SIDE / squares);
    return zoom > 1 ? Math.floor(zoom) : zoom;
  }
  if (asked <= 0) refuse(["--zoom"], "must be above 0");
  const most = Math.floor((100 * LONGEST_SIDE) / squares) / 100;
  if (asked > most)
    refuse(["--zoom"], `a picture is at most ${LONGEST_SIDE} pixels across: for this map, give ${most} or less`);
  return asked;
}

/** Those of the level shown and of all that show below it. `--picture` is for the one picked. */
async function picturesFor(
  { scene, picked = scene.board.firstLevel, readPicture }: Setting,
  shown: Level,
  file: string,
  options: RenderOptions,
): Promise<Map<Level, Picture>> {
  const { decodePicture } = await import("../../server/pictures/png.ts");
  const pictures = new Map<Level, Picture>();
  for (const level of levelsInView(scene, shown)) {
    const own = pictureOn(scene, level)?.src;
    const src = level === picked ? (options.picture ?? own) : own;
    const bytes = src && (await readPicture(src));
    if (bytes) pictures.set(level, await decodePicture(src === options.picture ? src : file, bytes));
  }
  return pictures;
}

async function render(file: string, target: string, options: RenderOptions): Promise<void> {
  if (extname(target).toLowerCase() !== ".png") refuseFile(target, "the picture is a PNG: end its name in `.png`");
  const setting = await openSetting(file, options);
  const { scene, inputs } = setting;
  const zoom = zoomFor(scene, options.zoom);
  const rulings = rulingsToDraw(setting, { ...options, pace: paceNamed(scene.board.rules, options.pace, ["--pace"]) });
  const { level } = rulings;
  const pictures = await picturesFor(setting, level, file, options);
  const { renderPng } = await import("../../server/pictures/png.ts");
  const { bare, grid, tracing, players } = options;
  const png = await renderPng(scene, {
    ...{ zoom, bare, grid, tracing, ...rulings },
    title: (scene.data.name ?? basename(file)) + (scene.board.levels.length > 1 ? `: ${level.name}` : ""),
    picture: pictures.get(level),
    picturesBelow: (below) => pictures.get(below),
    secrets: !players,
  });
  await writeOutput(target, png, inputs);
  console.log(printable(`Wrote ${target}.`));
}

export function addRender(program: Command): void {
  sceneCommand(program, "render")
    .description("paint a scene as a PNG, with any rulings drawn on it")
    .argument("<out>", "the PNG file to write")
    .option("--as <who>", "shade the map as a creature, or someone at a place, perceives it")
    .option("--look <from-and-to...>", "draw the sight line between two creatures or places, and any side view")
    .option("--exposure <side-and-who...>", "shade each place by how many of a side perceive a creature there")
    .option("--altitude <length>", "for exposure: how high the creature would fly", parseNumber)
    .option("--route <who-and-places...>", "draw a creature's cheapest route to the last place, by way of any others")
    .option("--covered <who-place-side...>", "draw a route that keeps out of a side's sight, beside the cheapest")
    .option("--vantage <who-target-weapon...>", "shade the places in reach by the chance to hit a target from there")
    .option("--reach <who>", "draw everywhere that a creature can end a move")
    .option("--pace <pace>", "for routes, reach and vantage: walk, run, dash, stride… `defilade rules` lists a game's")
    .option("--climb", "take cliffs too, for routes, reach and vantage")
    .option("--players", "keep secrets: no secret doors, hidden hazards or hidden creatures; with --as, nothing unseen")
    .option("--zoom <pixels>", "pixels to a square", parseNumber)
    .option("--bare", "the map alone, without title, labels or legend")
    .option("--no-grid", "leave out the grid")
    .option("--no-tracing", "over a map picture, leave out terrain and walls")
    .action(render);
}

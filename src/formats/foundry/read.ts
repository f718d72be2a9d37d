// A scene exported from Foundry VTT, of any version from 0.7 to 14.
import { checked } from "../../rules/faults.ts";
import type { SystemName } from "../../rules/systems.ts";
import { keepWithin } from "../../scene/limits.ts";
import type { SceneData } from "../../scene/schema.ts";
import { numbering, pruned } from "../importing.ts";
import { takeNotes } from "../notes.ts";
import type { Reading, ReadOptions, SourceId, TiledPicture } from "../reading.ts";
import type { FoundryContext } from "./context.ts";
import { readFloors } from "./floors.ts";
import { frameOf } from "./frame.ts";
import { levelsOf, type SourceLevel } from "./levels.ts";
import { HOLE, stairsOfDrawing } from "./levels-module.ts";
import { lightsAmong, readSources } from "./lights.ts";
import { darknessAmong } from "./magical-darkness.ts";
import { pictureOf } from "./pictures.ts";
import { readRegions } from "./regions.ts";
import { foundrySchema } from "./schema.ts";
import { readStairs } from "./stairs.ts";
import { readTokens } from "./tokens.ts";
import { readWalls } from "./walls.ts";

/** The scene's levels, with `first` listed first, and the picture of each. */
function stackOf(
  first: SourceLevel,
  context: FoundryContext,
): Pick<SceneData, "levels" | "picture"> & { tiled: TiledPicture[] } {
  const { scene, frame, notes } = context;
  const levels = [first, ...context.levels.opened.filter((level) => level !== first)];
  const pictures = levels.map((level) => pictureOf(level, context));
  const used = new Set(pictures.flatMap((picture) => picture.used));
  notes.add("Tiles ({n}) make the picture where there is no background, if their files are given.", used.size);
  notes.leave("tiles", (scene.tiles?.length ?? 0) - used.size);
  const listed = levels.flatMap(({ sceneId: id, name, bottom }, i) =>
    id
      ? pruned({ id, name, elevation: frame.fromUnits(bottom), picture: i > 0 ? pictures[i].picture : undefined })
      : [],
  );
  return {
    levels: listed.length > 0 ? listed : undefined,
    picture: pictures[0].picture,
    tiled: pictures.flatMap(({ tiles }, i) =>
      tiles ? { level: i > 0 ? levels[i].sceneId : undefined, rect: frame.pictureRect, tiles } : [],
    ),
  };
}

function noteTheRest({ scene, levels, notes }: FoundryContext): void {
  const drawings = (scene.drawings ?? []).filter(
    (drawing) => !drawing || !(stairsOfDrawing(drawing) || drawing.flags?.levels?.drawingMode === HOLE),
  );
  notes.leave("drawings", drawings.length);
  for (const things of ["sounds", "templates"] as const) notes.leave(things, scene[things]?.length ?? 0);
  notes.leave("journal pins", scene.notes?.length ?? 0);
  const foregrounds = [scene.foreground, ...levels.opened.map(({ native }) => native?.foreground?.src)];
  notes.leave("foreground pictures", foregrounds.filter(Boolean).length);
  if (scene.weather) notes.leave("weather effects");
  if (!scene.tokens?.length) notes.leave("tokens that only a module lists", scene.flags?.ddb?.tokens?.length ?? 0);
}

const SYSTEMS_BY_ID = new Map<unknown, SystemName>([
  ["dnd5e", "5e"],
  ["pf2e", "pf2e"],
]);

function systemOf({ scene, notes }: FoundryContext, asked: SystemName | undefined): SystemName | undefined {
  const { _stats: stats, flags } = scene;
  const system = SYSTEMS_BY_ID.get(stats?.systemId ?? stats?.exportSource?.systemId ?? flags?.exportSource?.system);
  if (system && !asked) notes.add(`The scene names its game, and opens under the system ${system}.`);
  return system;
}

export function readFoundry(input: unknown, options: ReadOptions): Reading<"foundry"> {
  const scene = checked(foundrySchema, input);
  const notes = takeNotes();
  const frame = frameOf(scene, notes);
  const levels = levelsOf(scene, frame, options.level, notes);
  const darkness = scene.environment?.darknessLevel ?? scene.darkness ?? 0;
  let points = 0;
  const spendPoints = (count: number): void => {
    points += count;
    keepWithin("points", points, [], "points or more in its regions, levels and sources of darkness");
  };
  const sourceIds: SourceId[] = [];
  const link: FoundryContext["link"] = (sourceId, list, id) => {
    if (sourceId !== undefined) sourceIds.push({ sourceId, list, id });
  };
  const context: FoundryContext = { scene, frame, levels, darkness, notes, spendPoints, nextId: numbering(), link };

  const regions = readRegions(context);
  const walls = readWalls(context);
  const stairs = readStairs(context);
  const floors = readFloors(new Set([...walls.walled, ...stairs.flatMap(({ level, to }) => [level, to])]), context);
  const built = [...floors.pieces, ...stairs, ...walls.pieces];
  const sources = readSources(floors, context);
  const { creatures, carried } = readTokens(built, context);
  const { tiled, ...stack } = stackOf(floors.first, context);
  const level = levels.opened.length === 1 ? levels.listed.find(({ id }) => id === levels.opened[0].id) : undefined;
  const data = pruned({
    name: level && levels.listed.length > 1 && scene.name ? `${scene.name}: ${level.name}` : scene.name,
    system: systemOf(context, options.system),
    ...frame.board,
    ...stack,
    pictureRect: frame.pictureRect,
    terrain: [...regions, ...darknessAmong([...sources, ...carried], walls.pieces, context), ...built],
    lights: lightsAmong(sources, context),
    creatures,
  });
  noteTheRest(context);
  return {
    format: "foundry",
    data,
    notes: notes.list(),
    levels: levels.listed,
    level,
    tiledPictures: tiled.length > 0 ? tiled : undefined,
    coordinates: frame.coordinates,
    sourceIds,
  };
}

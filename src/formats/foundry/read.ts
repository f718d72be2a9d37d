// A scene exported from Foundry VTT, of any version from 0.7 to 14.
import { checked } from "../../rules/faults.ts";
import type { SystemName } from "../../rules/systems.ts";
import { keepWithin } from "../../scene/limits.ts";
import { isDataUrl } from "../../scene/picture.ts";
import type { SceneData } from "../../scene/schema.ts";
import { numbering, pruned } from "../importing.ts";
import { takeNotes } from "../notes.ts";
import type { Level, Reading, ReadOptions, SourceId } from "../reading.ts";
import type { FoundryContext } from "./context.ts";
import { chooseFloor, floorsOf, GROUND } from "./floors.ts";
import { frameOf } from "./frame.ts";
import { readLights } from "./lights.ts";
import { readRegions } from "./regions.ts";
import { foundrySchema } from "./schema.ts";
import { readTokens } from "./tokens.ts";
import { readWalls } from "./walls.ts";

/** The last part of a path or URL in Foundry's data folder, which is all that means anything here. */
function fileNameOf(path: string): string {
  const name = path.split("?")[0].split(/[/\\]/).at(-1) ?? "";
  try {
    return decodeURIComponent(name).split(/[/\\]/).at(-1) ?? "";
  } catch {
    return name;
  }
}

function pictureOf({ scene, frame, floor, notes }: FoundryContext): SceneData["picture"] {
  const { offsetX = 0, offsetY = 0 } = floor.level?.textures ?? {};
  const { scaleX = 1, scaleY = 1, rotation = 0 } = floor.level?.textures ?? scene.background ?? {};
  if (scaleX !== 1 || scaleY !== 1 || rotation !== 0 || offsetX !== 0 || offsetY !== 0)
    notes.add("The picture's own scale, turn and offset are left behind: it fills the scene.");
  const path = floor.level?.background?.src ?? scene.background?.src ?? scene.img ?? "";
  const src = isDataUrl(path) ? path : fileNameOf(path);
  if (isDataUrl(src) || /\.(png|jpe?g|webp)$/i.test(src)) return { src, rect: frame.pictureRect };
  if (src !== "") notes.add(`The background "${src}" is not a PNG, JPEG or WebP: the map opens without it.`);
  return undefined;
}

function noteTheRest({ scene, floor, notes }: FoundryContext): void {
  for (const things of ["drawings", "tiles", "sounds", "templates"] as const)
    notes.leave(things, scene[things]?.length ?? 0);
  notes.leave("journal pins", scene.notes?.length ?? 0);
  if (floor.level?.foreground?.src ?? scene.foreground) notes.leave("foreground pictures");
  if (scene.weather) notes.leave("weather effects");
  if (!scene.tokens?.length) notes.leave("tokens that only a module lists", scene.flags?.ddb?.tokens?.length ?? 0);
}

const SYSTEMS_BY_ID = new Map<unknown, SystemName>([
  ["dnd5e", "5e"],
  ["pf2e", "pf2e"],
]);

function systemOf({ scene, notes }: FoundryContext, asked: SystemName | undefined): SystemName | undefined {
  const system = SYSTEMS_BY_ID.get(scene._stats?.systemId ?? scene.flags?.exportSource?.system);
  if (system && !asked) notes.add(`The scene names its game, and opens under the system ${system}.`);
  return system;
}

const levelOf = ({ id, name }: Level): Level => ({ id, name });

export function readFoundry(input: unknown, options: ReadOptions): Reading<"foundry"> {
  const scene = checked(foundrySchema, input);
  const notes = takeNotes();
  const floors = floorsOf(scene);
  const floor = chooseFloor(floors, scene, options.level, notes);
  const frame = frameOf(scene, notes);
  const darkness = scene.environment?.darknessLevel ?? scene.darkness ?? 0;
  let points = 0;
  const spendPoints = (count: number): void => {
    points += count;
    keepWithin("points", points, [], "points or more in its regions and sources of darkness");
  };
  const sourceIds: SourceId[] = [];
  const link: FoundryContext["link"] = (sourceId, list, id) => {
    if (sourceId !== undefined) sourceIds.push({ sourceId, list, id });
  };
  const context: FoundryContext = {
    scene,
    frame,
    floors,
    floor,
    darkness,
    notes,
    spendPoints,
    nextId: numbering(),
    link,
  };

  const regions = readRegions(context);
  const walls = readWalls(context);
  const sources = readLights(context);
  const data = pruned({
    name: floors.length > 1 && scene.name ? `${scene.name}: ${floor.name}` : scene.name,
    system: systemOf(context, options.system),
    ...frame.board,
    picture: pictureOf(context),
    pictureRect: frame.pictureRect,
    terrain: [...regions, ...sources.darkness, ...walls],
    lights: sources.lights,
    creatures: readTokens(context),
  });
  noteTheRest(context);
  const level = floor === GROUND ? undefined : levelOf(floor);
  const { coordinates } = frame;
  return { format: "foundry", data, notes: notes.list(), levels: floors.map(levelOf), level, coordinates, sourceIds };
}

import type { LightData } from "../../scene/schema.ts";
import { pruned } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import type { Floors } from "./floors.ts";
import { hasLegacyHexes } from "./frame.ts";
import { HEX_STRIDE } from "./hex-grid.ts";
import { levelAt, listsLevel, type SourceLevel } from "./levels.ts";
import { elevationOf } from "./levels-module.ts";
import { type FoundryGlow, type FoundryLight, idOf } from "./schema.ts";
import type { Source } from "./shine.ts";

/** Foundry's rotation of 0 faces south, and our direction of 0 east. */
const SOUTH = 90;

/** Before version 9 a negative radius made darkness, and before 12 a negative luminosity. */
export function isDarkness({ negative, luminosity = 0, bright = 0, dim = 0 }: FoundryGlow): boolean {
  return negative === true || luminosity < 0 || bright < 0 || dim < 0;
}

function colourOf(colour: unknown): string | undefined {
  const text = typeof colour === "number" ? `#${colour.toString(16).padStart(6, "0")}` : colour;
  return typeof text === "string" && /^#[0-9a-f]{6}$/i.test(text) ? text.toLowerCase() : undefined;
}

/** The fields that a placed and a carried light share, or `undefined` if it has no radius. */
export function glowOf(
  glow: FoundryGlow,
  rotation: number,
  context: FoundryContext,
): Omit<LightData, "at"> | undefined {
  const { angle = 360, darkness: { min = 0, max = 1 } = {} } = glow;
  const [bright, dim] = [glow.bright, glow.dim].map((radius = 0) => context.frame.fromUnits(Math.abs(radius)));
  if (bright === 0 && dim === 0) return undefined;
  const isCone = angle > 0 && angle < 360;
  const lit = context.darkness >= min && context.darkness <= max;
  if (!lit) context.notes.add("Lights that shine only at another level of darkness ({n}) are put out.");
  return pruned({
    radius: bright,
    dimRadius: dim > bright ? dim : undefined,
    colour: colourOf(glow.color),
    angle: isCone ? angle : undefined,
    direction: isCone ? (((rotation + SOUTH) % 360) + 360) % 360 : undefined,
    lit: lit && undefined,
  });
}

function configOf(light: FoundryLight): FoundryGlow {
  return (
    light.config ?? { ...light, color: light.tintColor, darkness: light.darkness ?? { min: light.darknessThreshold } }
  );
}

/** On hexes made before version 10, a placed light reached further than the ruler said, until 12 rewrote its radii. */
function asShown(glow: FoundryGlow, { scene }: FoundryContext): FoundryGlow {
  if (!hasLegacyHexes(scene) || scene.environment) return glow;
  const [bright, dim] = [glow.bright, glow.dim].map((radius = 0) => radius / HEX_STRIDE);
  return { ...glow, bright, dim };
}

/** A light or a source of darkness, as the file has it and as the scene does. */
export interface Shining {
  readonly config: FoundryGlow;
  readonly source: Source;
  readonly sourceId: string | undefined;
}

/** A light on a ceiling hangs this many squares below it, so that it lights the room and not the floor above. */
const BELOW_CEILING = 0.1;

/** The levels that a light needs to be on: its own, and any other that Foundry lights from it with no floor between. */
function levelsLitBy(light: FoundryLight, { assumed }: Floors, { levels }: FoundryContext): SourceLevel[] {
  const listed = levels.all.filter((level) => listsLevel(level, light.levels));
  const height = elevationOf(light);
  if (listed.length === 0) return [];
  const own = height === undefined ? undefined : levelAt(listed, height);
  const top = light.flags?.levels?.rangeTop ?? -Infinity;
  return levels.opened.filter((level) => {
    if (!own || level === own || !listed.includes(level)) return listed.includes(level);
    if (!level.native) return level.bottom > own.bottom && level.bottom < top;
    const [low, high] = [level.bottom, own.bottom].sort((a, b) => a - b);
    return (
      levels.opened.length === 1 ||
      levels.all.every((other) => other.bottom <= low || other.bottom > high || assumed.has(other))
    );
  });
}

function altitudeOn(level: SourceLevel, height: number | undefined, { frame }: FoundryContext): number | undefined {
  if (height === undefined || height <= level.bottom || height > level.ceiling) return undefined;
  return frame.fromUnits(Math.min(height, level.ceiling - BELOW_CEILING * frame.square) - level.bottom);
}

/** The placed lights and sources of darkness. */
export function readSources(floors: Floors, context: FoundryContext): Shining[] {
  const { scene, frame, notes, spendPoints } = context;
  return (scene.lights ?? []).flatMap((light) => {
    const levels = levelsLitBy(light, floors, context);
    const config = asShown(configOf(light), context);
    const glow = levels.length > 0 ? glowOf(config, light.rotation ?? 0, context) : undefined;
    if (!glow) {
      notes.leave(levels.length > 0 ? "lights of no radius" : "lights on other levels");
      return [];
    }
    spendPoints(levels.length);
    if (levels.length > 1) notes.add("Lights that shine on several levels ({n}) have a copy on each.");
    return levels.map((level) => {
      const source = pruned({
        at: frame.place(light.x, light.y),
        level: level.sceneId,
        altitude: altitudeOn(level, elevationOf(light), context),
        ...glow,
        lit: light.hidden ? false : glow.lit,
        throughWalls: !(light.walls ?? light.t !== "u") || undefined,
      });
      return { config, source, sourceId: idOf(light) };
    });
  });
}

export function lightsAmong(sources: readonly Shining[], { link }: FoundryContext): LightData[] {
  return sources
    .filter(({ config }) => !isDarkness(config))
    .map(({ source, sourceId }, i) => {
      const id = `light-${i + 1}`;
      link(sourceId, "lights", id);
      return { id, ...source };
    });
}

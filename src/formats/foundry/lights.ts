import type { LightData, PieceData } from "../../scene/schema.ts";
import { pruned } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { listsFloor, standsOn } from "./floors.ts";
import { hasLegacyHexes } from "./frame.ts";
import { HEX_STRIDE } from "./hex-grid.ts";
import { type FoundryGlow, type FoundryLight, idOf } from "./schema.ts";
import { ringOf } from "./shapes.ts";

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

function darknessOf(light: FoundryLight, glow: Omit<LightData, "at">, context: FoundryContext): PieceData {
  const { frame, notes, nextId, link, spendPoints } = context;
  notes.add("Sources of darkness ({n}) are read as magical darkness, which walls do not hold back.");
  const { x, y } = light;
  const radius = glow.dimRadius ?? glow.radius;
  const cone = { type: "cone", x, y, radius: frame.toPixels(radius), angle: glow.angle, rotation: glow.direction };
  const polygon = glow.angle ? ringOf(cone, frame) : undefined;
  spendPoints(polygon?.length ?? 1);
  const id = nextId("magical-darkness");
  link(idOf(light), "terrain", id);
  return pruned({
    id,
    type: "magical-darkness",
    ...(polygon ? { polygon } : { circle: [...frame.place(x, y), radius] }),
    // Only from version 12 does it hide what lies beyond it.
    blocking: configOf(light).negative ? undefined : false,
  });
}

/** The lights, and the pieces that the sources of darkness among them make. */
export function readLights(context: FoundryContext): { lights: LightData[]; darkness: PieceData[] } {
  const { scene, frame, floor, floors, notes, link } = context;
  const lights: LightData[] = [];
  const darkness: PieceData[] = [];
  for (const light of scene.lights ?? []) {
    const height = light.flags?.levels?.rangeBottom ?? light.elevation;
    if (!listsFloor(floor, light.levels) || !standsOn(floor, floors, height)) {
      notes.leave("lights on other levels");
      continue;
    }
    const config = asShown(configOf(light), context);
    const glow = glowOf(config, light.rotation ?? 0, context);
    const lit = light.hidden ? false : glow?.lit;
    if (!glow) notes.leave("lights of no radius");
    else if (!isDarkness(config)) {
      const throughWalls = !(light.walls ?? light.t !== "u") || undefined;
      const at = frame.place(light.x, light.y);
      const id = `light-${lights.length + 1}`;
      link(idOf(light), "lights", id);
      lights.push(pruned({ id, at, ...glow, lit, throughWalls }));
    } else if (lit === false) notes.leave("sources of darkness that are switched off");
    else if (scene.tokenVision === false) notes.leave("sources of darkness, which hide nothing without token vision");
    else darkness.push(darknessOf(light, glow, context));
  }
  return { lights, darkness };
}

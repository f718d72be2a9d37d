// Night and darkness, and the lights that cut through them.

import { clamp, type Point } from "../geometry/point.ts";
import { type LitLight, shiningLights } from "../referee/sight/light.ts";
import { type LitArea, litAreaOn } from "../referee/sight/lit-areas.ts";
import type { Level } from "../scene/levels.ts";
import type { Light } from "../scene/lights.ts";
import type { Scene } from "../scene/scene.ts";
import { onLevel, wholeOf } from "../scene/storeys.ts";
import { faded, INK, mix, WHITE } from "./colour.ts";
import { type FieldLayers, type FieldOptions, useSceneUnits } from "./field.ts";
import { eachLevelInView, levelShown } from "./levels.ts";
import type { MapOptions } from "./map.ts";
import { addCircle, fill, stroke, traceRings } from "./pen.ts";
import {
  type Brush,
  clipToMap,
  isOnScreen,
  keepingState,
  onMap,
  onScratchCanvas,
  type Pen,
  pinnedAt,
  type Surface,
} from "./surface.ts";
import { groupsOf, paintTiers, type TerrainStyle } from "./terrain.ts";

export interface LightingOptions
  extends Pick<MapOptions, "level" | "picture" | "picturesBelow" | "secrets" | "tracing">,
    Pick<FieldOptions, "fieldsBelow"> {
  /** False leaves out the marks where fixed lights stand. */
  readonly lamps?: boolean;
  /** Thins the dark where this is clear, so that what darkvision shows can be made out. */
  readonly field?: FieldLayers | undefined;
}

const FIRELIGHT = "#ffb347";

/** A light, and where it falls on the ground of one level. */
type Pool = Pick<LitLight, "at" | "glow"> & LitArea;

/** Fills all that a light reaches. Each stop is a distance from it in squares, and the opacity there. */
function shine({ pen }: Brush, { at, glow, rings, dimRadius }: Pool, colour: string, stops: readonly Point[]): void {
  const gradient = pen.createRadialGradient(...at, 0, ...at, dimRadius);
  for (const [distance, opacity] of stops)
    gradient.addColorStop(Math.min(1, distance / dimRadius), faded(colour, opacity));
  keepingState(pen, () => {
    if (glow.cone) {
      pen.beginPath();
      pen.moveTo(...at);
      pen.arc(...at, dimRadius, glow.cone.axis - glow.cone.halfWidth, glow.cone.axis + glow.cone.halfWidth);
      pen.clip();
    }
    traceRings(pen, rings);
    fill(pen, gradient, "evenodd");
  });
}

/** How much of the dark a light lifts. Each radius is a step, a little softened, so that it can be read off the map. */
function liftStops({ radius, dimRadius }: Pool): Point[] {
  const soft = Math.min(0.35, (radius || dimRadius) / 4, (dimRadius - radius || radius) / 4);
  const bright: Point[] =
    radius > 0
      ? [
          [0, 1],
          [radius - soft, 0.9],
        ]
      : [];
  const dim: Point[] =
    dimRadius > radius
      ? [
          [radius + soft / 3, 0.52],
          [dimRadius - soft, 0.36],
        ]
      : [];
  return [...bright, ...dim, [dimRadius, 0]];
}

function tint(brush: Brush, lights: readonly Pool[], strength: number): void {
  for (const light of lights) {
    const { radius, dimRadius, glow } = light;
    shine(brush, light, glow.colour ?? FIRELIGHT, [
      [0, strength],
      [(radius || dimRadius / 2) * 0.95, strength * 0.3],
      [dimRadius, 0],
    ]);
  }
}

/** A flame, `size` pixels from its middle to its tip. One that is out is grey. */
export function drawFlame(pen: Pen, size: number, colour = FIRELIGHT, lit = true): void {
  const flame = (scale: number, drop: number): void => {
    const at = (x: number, y: number): [number, number] => [x * scale, y * scale + drop];
    pen.beginPath();
    pen.moveTo(...at(0.1, -1.1));
    pen.bezierCurveTo(...at(0.15, -0.5), ...at(0.75, -0.3), ...at(0.68, 0.3));
    pen.bezierCurveTo(...at(0.55, 1.05), ...at(-0.6, 1.05), ...at(-0.68, 0.3));
    pen.bezierCurveTo(...at(-0.7, -0.3), ...at(-0.3, -0.6), ...at(0.1, -1.1));
  };
  flame(size, 0);
  stroke(pen, faded(INK, 0.8), 2);
  fill(pen, lit ? mix(colour, "#ff6a1a", 0.2) : "#8b8780");
  flame(size / 2, size * 0.3);
  fill(pen, lit ? mix(colour, WHITE, 0.8) : INK);
}

function markLamps(brush: Brush, lights: readonly Light[]): void {
  const size = clamp(0.26 / brush.pixel, 3, 13);
  for (const { at, colour, lit, data } of lights) {
    if (!data.guessed && isOnScreen(brush, { left: at[0], top: at[1], right: at[0], bottom: at[1] }, 1))
      pinnedAt(brush, at, () => drawFlame(brush.pen, size, colour, lit));
  }
}

/** The lights that stand in for an unknown one make one even pool, with no bright spot in each square. */
function liftByGuesses({ pen }: Brush, guesses: readonly Light[]): void {
  for (const [lights, strength] of [
    [guesses, 0.44],
    [guesses.filter(({ radius }) => radius > 0), 0.8],
  ] as const) {
    pen.beginPath();
    for (const { at, dimRadius } of lights) addCircle(pen, ...at, 1.4 * dimRadius);
    fill(pen, faded(WHITE, strength));
  }
}

/** The lights of any level that fall on this one's ground, and on the screen. */
function poolsOn(brush: Brush, scene: Scene, { level, secrets }: TerrainStyle): Pool[] {
  const isSecret = (id = ""): boolean => !secrets && scene.creatureById.get(id)?.data.hidden === true;
  const lights = scene.lights.filter(({ data }) => !data.guessed);
  return shiningLights(lights.length < scene.lights.length ? { ...scene, lights } : scene)
    .filter(({ box, glow, bearer }) => glow.dimRadius > 0 && isOnScreen(brush, box) && !isSecret(bearer?.id))
    .map((light) => ({ ...light, ...litAreaOn(scene, light, level) }))
    .filter(({ dimRadius, rings }) => dimRadius > 0 && rings.length > 0);
}

/** The dark of one level, and the light that falls on its ground. */
function lightLevel(brush: Brush, scene: Scene, style: TerrainStyle, options: LightingOptions): void {
  const { field, tracing, level: shown } = options;
  const { surface, board } = brush;
  const { terrain } = scene;
  const gloomy = groupsOf(terrain).some(({ painter }) => painter.tier === "gloom" || painter.tier === "dark");
  const guesses = scene.lights.filter(({ data }) => data.guessed);
  const lights = poolsOn(brush, wholeOf(scene), style);
  if (gloomy) {
    onScratchCanvas(surface, board, (scratch) => {
      paintTiers(scratch, terrain, "gloom", "dark", style);
      scratch.pen.globalCompositeOperation = "destination-out";
      for (const light of lights) shine(scratch, light, WHITE, liftStops(light));
      liftByGuesses(scratch, guesses);
      // Stairs, doors and windows stay easy to find in the dark.
      scratch.pen.globalAlpha = 0.5;
      if (!style.overPicture || tracing !== false)
        for (const tier of ["stairs", "openings"] as const) paintTiers(scratch, terrain, tier, tier, style);
      scratch.pen.globalAlpha = 0.72;
      useSceneUnits(scratch);
      for (const { clear } of field?.layers ?? []) {
        traceRings(scratch.pen, clear);
        fill(scratch.pen, WHITE, "evenodd");
      }
    });
  }
  // On a canvas of its own, so that however many lights overlap, their colour never hides the map.
  if (lights.length > 0)
    onScratchCanvas(
      surface,
      board,
      (scratch) => tint(scratch, lights, 1),
      (gloomy ? 0.45 : 0.25) * (style.overPicture ? 0.5 : 1) * (style.level === shown ? 1 : 0.35),
    );
}

/** Goes over the map. It changes when a light, or a creature that carries one, does. */
export function paintLighting(surface: Surface, scene: Scene, options: LightingOptions = {}): void {
  const { picture, picturesBelow, fieldsBelow, secrets = true } = options;
  const shown = levelShown(scene, options);
  const styleOf = (level: Level): TerrainStyle => ({
    level,
    overPicture: (level === shown ? picture : picturesBelow?.(level)) !== undefined,
    secrets,
  });
  const mark = (brush: Brush, level: Level): void => {
    const { terrain, lights } = onLevel(scene, level);
    clipToMap(brush);
    paintTiers(brush, terrain, "spells", "spells", styleOf(level), level === shown ? Infinity : level.ceiling);
    if (options.lamps !== false) markLamps(brush, lights);
  };
  onMap(surface, scene.board, (brush) => {
    eachLevelInView(brush, scene, shown, (level) => {
      const field = level === shown ? options.field : fieldsBelow?.(level);
      lightLevel(brush, onLevel(scene, level), styleOf(level), { ...options, field, level: shown });
      if (level !== shown) mark(brush, level);
    });
    mark(brush, shown);
  });
}

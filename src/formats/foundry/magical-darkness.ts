// Sources of darkness, as the ground that each covers while the walls, doors and lights stand as they do.
import { boxAround, distanceBetween } from "../../geometry/point.ts";
import type { PieceData } from "../../scene/schema.ts";
import { pruned } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { isDarkness, type Shining } from "./lights.ts";
import type { RingData } from "./shapes.ts";
import { discOf, reachOf, ringsReached } from "./shine.ts";
import { piecesOf, type Stroke } from "./strokes.ts";

/** Darkness wins a tie. */
const outshines = (light: Shining, dark: Shining): boolean =>
  (light.config.priority ?? 0) > (dark.config.priority ?? 0) &&
  light.source.level === dark.source.level &&
  distanceBetween(light.source.at, dark.source.at) < reachOf(light.source) + reachOf(dark.source);

function piecesOfSource(
  dark: Shining,
  lights: readonly Shining[],
  walls: readonly PieceData[],
  context: FoundryContext,
): PieceData[] {
  const { config, source, sourceId } = dark;
  const { notes, nextId, link, spendPoints } = context;
  notes.add(
    "Sources of darkness ({n}) are read as magical darkness, shaped by the walls, doors and lights as they stand now.",
  );
  // Only from version 12 does it hide what lies beyond it.
  const kind = { type: "magical-darkness", level: source.level, blocking: config.negative ? undefined : false };
  spendPoints(1 + lights.length / 100);
  const rings = ringsReached(source, walls, context);
  const holes = lights
    .filter((light) => outshines(light, dark))
    .flatMap((light) => ringsReached(light.source, walls, context) ?? [discOf(light.source)]);
  if (!rings && holes.length === 0) {
    const id = nextId(kind.type);
    link(sourceId, "terrain", id);
    return [pruned({ id, ...kind, circle: [...source.at, reachOf(source)] })];
  }
  const strokes = (outlines: readonly RingData[], cuts: boolean): Stroke[] =>
    outlines.map((ring) => ({ ring, box: boxAround(ring), cuts, sourceId }));
  return piecesOf([...strokes(rings ?? [discOf(source)], false), ...strokes(holes, true)], kind, kind.type, context);
}

export function darknessAmong(
  sources: readonly Shining[],
  walls: readonly PieceData[],
  context: FoundryContext,
): PieceData[] {
  const { scene, notes } = context;
  const lights = sources.filter(({ config, source }) => !isDarkness(config) && source.lit !== false);
  return sources
    .filter(({ config }) => isDarkness(config))
    .flatMap((dark) => {
      if (dark.source.lit === false) notes.leave("sources of darkness that are switched off");
      else if (scene.tokenVision === false) notes.leave("sources of darkness, which hide nothing without token vision");
      else return piecesOfSource(dark, lights, walls, context);
      return [];
    });
}

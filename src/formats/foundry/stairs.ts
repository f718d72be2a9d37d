// Stairs: version 14's regions that change a token's level, and the Levels module's scripts and drawings.
import type { PieceData } from "../../scene/schema.ts";
import type { FoundryContext } from "./context.ts";
import { levelAt, type SourceLevel } from "./levels.ts";
import { type ModuleStairs, shapeOfDrawing, stairsOfDrawing, stairsOfScript } from "./levels-module.ts";
import type { FoundryBehaviour, FoundryRegion } from "./schema.ts";
import { piecesOf, strokesOf } from "./strokes.ts";

type Outline = Parameters<typeof strokesOf>[0];

/** A flight from each of some levels, lowest first, to the next. */
function flightsOf(
  outline: Outline,
  type: string,
  joined: readonly SourceLevel[],
  context: FoundryContext,
): PieceData[] {
  if (joined.length < 2) {
    context.notes.leave("stairs that lead to no other level here");
    return [];
  }
  const strokes = strokesOf(outline, context);
  return joined
    .slice(1)
    .flatMap(({ sceneId: to }, i) => piecesOf(strokes, { type, level: joined[i].sceneId, to }, type, context));
}

function nativeFlights(region: FoundryRegion, { system }: FoundryBehaviour, context: FoundryContext): PieceData[] {
  const { levels: ids = [], elevation: { bottom = -Infinity, top = Infinity } = {} } = region;
  const actions = system?.movementActions ?? [];
  const isWalked = actions.length === 0 || actions.includes("walk");
  if (!isWalked && !actions.includes("climb")) {
    context.notes.leave("ways between levels that are neither walked nor climbed");
    return [];
  }
  const joined = context.levels.opened.filter((level) =>
    ids.length > 0 ? ids.includes(level.id) : level.bottom <= top && level.ceiling > bottom,
  );
  return flightsOf(region, isWalked ? "stairs" : "ladder", joined, context);
}

function moduleFlights(outline: Outline, stairs: ModuleStairs | undefined, context: FoundryContext): PieceData[] {
  if (!stairs) return [];
  const { levels, frame, notes } = context;
  const ends = new Set(stairs.heights.map((height) => levelAt(levels.all, height + frame.square / 2)));
  const joined = levels.opened.filter((level) => ends.has(level));
  if (joined.length > 1 && stairs.oneWay) notes.add("Stairs that lead only up or only down ({n}) here lead both ways.");
  if (joined.length > 1 && stairs.isLift) notes.add("Lifts ({n}) are read as stairs between their stops.");
  return flightsOf(outline, "stairs", joined, context);
}

export function readStairs(context: FoundryContext): PieceData[] {
  const { regions = [], drawings = [] } = context.scene;
  const ofRegions = regions.flatMap((region) =>
    (region.behaviors ?? []).flatMap((behaviour) =>
      behaviour.type === "changeLevel" && !behaviour.disabled
        ? nativeFlights(region, behaviour, context)
        : moduleFlights(region, stairsOfScript(region, behaviour), context),
    ),
  );
  const ofDrawings = drawings.flatMap((drawing) =>
    drawing
      ? moduleFlights({ _id: drawing._id, shapes: [shapeOfDrawing(drawing)] }, stairsOfDrawing(drawing), context)
      : [],
  );
  return [...ofRegions, ...ofDrawings];
}

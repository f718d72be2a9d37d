// Stairs: version 14's regions that change a token's level, and the Levels module's scripts and drawings.
import { areaHolds, areaOf, polygon } from "../../geometry/area.ts";
import { boxAround, cornersOf } from "../../geometry/point.ts";
import type { PieceData } from "../../scene/schema.ts";
import { spaceOf } from "../../scene/space/layout.ts";
import { PER_SQUARE } from "../../scene/units.ts";
import type { FoundryContext } from "./context.ts";
import { levelAt, type SourceLevel } from "./levels.ts";
import { type ModuleStairs, shapeOfDrawing, stairsOfDrawing, stairsOfScript } from "./levels-module.ts";
import type { FoundryBehaviour, FoundryRegion } from "./schema.ts";
import { piecesOf, type Stroke, strokeOver, strokesOf } from "./strokes.ts";

type Outline = Parameters<typeof strokesOf>[0];

/** Foundry's stairs act on a token that passes over them, and ours where it stops: so a sliver takes in a cell's centre. */
function widened(stroke: Stroke, { frame, notes }: FoundryContext): Stroke {
  const { unit, grid, size } = frame.board;
  const { left, top, right, bottom } = stroke.box;
  const cell = grid?.size ?? PER_SQUARE[unit];
  if (!grid || stroke.cuts || Math.min(right - left, bottom - top) >= cell) return stroke;
  const { cells } = spaceOf({ ...grid, size: cell }, { left: 0, top: 0, right: size[0], bottom: size[1] }, 1);
  const centre = cells.centreOf(cells.cellAt([(left + right) / 2, (top + bottom) / 2]));
  if (areaHolds(areaOf([polygon([stroke.ring])]), ...centre)) return stroke;
  notes.add("Stairs too narrow to stand in ({n}) are widened to the nearest cell's centre.");
  return { ...stroke, ...strokeOver(boxAround([...stroke.ring, ...cornersOf(boxAround([centre], cell / 4))])) };
}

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
  const strokes = strokesOf(outline, context).map((stroke) => widened(stroke, context));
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

// What is stood on: version 14's surfaces, and the Levels module's tiles less its holes.
import type { PieceData } from "../../scene/schema.ts";
import { pruned } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { levelAt, listsLevel, type SourceLevel } from "./levels.ts";
import { elevationOf, floorHeightOf, HOLE, shapeOfDrawing } from "./levels-module.ts";
import { placeOfTile } from "./pictures.ts";
import type { FoundryBehaviour, FoundryRegion } from "./schema.ts";
import { inverted, piecesOf, type Stroke, strokesOf, wholeMap } from "./strokes.ts";

/** `height` is in the Foundry scene's units. */
interface Surface {
  readonly height: number;
  readonly strokes: readonly Stroke[];
}

function surfacesOfRegion(region: FoundryRegion, behaviour: FoundryBehaviour, context: FoundryContext): Surface[] {
  const { levels, notes } = context;
  if (behaviour.type !== "defineSurface" || behaviour.disabled) return [];
  const { placement = "bottom", move = true, sight = true, light = true, sound = true } = behaviour.system ?? {};
  const { bottom, top } = region.elevation ?? {};
  const heights = [placement === "top" ? undefined : bottom, placement === "bottom" ? undefined : top];
  const planes = [...new Set(heights)].filter((height) => height !== undefined);
  if (!levels.opened.some((level) => listsLevel(level, region.levels))) notes.leave("surfaces on other levels");
  else if (planes.length === 0) notes.leave("surfaces at no height");
  else if (!move && !sight) notes.leave("surfaces that stop neither sight nor movement");
  else {
    if (!(move && sight && light && sound))
      notes.add("Surfaces that let sight, light, sound or movement through ({n}) here stop them all.");
    const strokes = strokesOf(region, context);
    return planes.map((height) => ({ height, strokes }));
  }
  return [];
}

/** The module's holes, each with the heights of the floors that it cuts. */
function holesOf(context: FoundryContext): (height: number) => Stroke[] {
  const holes = (context.scene.drawings ?? []).flatMap((drawing) => {
    if (drawing?.flags?.levels?.drawingMode !== HOLE) return [];
    const strokes = strokesOf({ _id: drawing._id, shapes: [shapeOfDrawing(drawing)] }, context).map(inverted);
    return { bottom: elevationOf(drawing) ?? -Infinity, top: drawing.flags.levels.rangeTop ?? Infinity, strokes };
  });
  return (height) => {
    context.spendPoints(holes.length);
    // As with stairs, the range may end one unit short of the floor above.
    return holes.flatMap(({ bottom, top, strokes }) => (bottom <= height && height <= top + 1 ? strokes : []));
  };
}

/** A tile on the ground is only a picture: there is ground under it anyway. */
function surfacesOfTiles(holesAt: (height: number) => Stroke[], context: FoundryContext): Surface[] {
  const { scene, levels, frame, notes } = context;
  if (scene.levels?.length || levels.listed.length === 0) return [];
  return (scene.tiles ?? []).flatMap((tile) => {
    const height = tile && floorHeightOf(tile);
    if (!tile || height === undefined || height < levels.ground.bottom + frame.square / 2) return [];
    const { width, height: length, ...centre } = placeOfTile(tile, context);
    const shape = { type: "rectangle", ...centre, width, height: length, anchorX: 0.5, rotation: tile.rotation };
    if (planeAt(height, context))
      notes.add("Floor tiles ({n}) are floors all over their rectangles: a hole that is only in a picture is lost.");
    return { height, strokes: [...strokesOf({ _id: tile._id, shapes: [shape] }, context), ...holesAt(height)] };
  });
}

/** One within half a square of a level is its floor. None if the scene has no place for it. */
function planeAt(
  height: number,
  { levels, frame }: FoundryContext,
): { level: SourceLevel; altitude: number } | undefined {
  const level = levelAt(levels.all, height + frame.square / 2);
  const altitude = height - level.bottom > frame.square / 2 ? frame.fromUnits(height - level.bottom) : 0;
  const isFloorOfFlatScene = level.sceneId === undefined && altitude === 0;
  return levels.opened.includes(level) && !isFloorOfFlatScene ? { level, altitude } : undefined;
}

/** Version 14 shows one level from another only if it is told to. */
function isInSightOfLower(level: SourceLevel, { levels }: FoundryContext): boolean {
  const sees = (from: SourceLevel, to: SourceLevel): boolean =>
    from.native?.visibility?.levels?.includes(to.id) ?? true;
  return levels.all.some((lower) => lower.bottom < level.bottom && (sees(level, lower) || sees(lower, level)));
}

export interface Floors {
  readonly pieces: PieceData[];
  /** The one to list first, which with all below it has a floor with no gap. */
  readonly first: SourceLevel;
  /** The levels whose floor the file does not have: Foundry lights them from below. */
  readonly assumed: ReadonlySet<SourceLevel>;
}

/** `walked` are the levels that have walls or stairs of their own. */
export function readFloors(walked: ReadonlySet<string | undefined>, context: FoundryContext): Floors {
  const { scene, levels, notes, nextId } = context;
  const holesAt = holesOf(context);
  const surfaces = [
    ...(scene.regions ?? []).flatMap((region) =>
      (region.behaviors ?? []).flatMap((behaviour) => surfacesOfRegion(region, behaviour, context)),
    ),
    ...surfacesOfTiles(holesAt, context),
  ].flatMap(({ height, strokes }) => {
    const plane = planeAt(height, context);
    return plane && strokes.some(({ cuts }) => !cuts) ? { ...plane, strokes } : [];
  });
  const lay = (strokes: readonly Stroke[], { sceneId: level }: SourceLevel, altitude = 0): PieceData[] =>
    piecesOf(strokes, { type: "floor", level, altitude: altitude || undefined }, "floor", context);

  const assumed = new Set<SourceLevel>();
  const floorOf = (level: SourceLevel): PieceData[] => {
    const own = surfaces.filter((surface) => surface.level === level && surface.altitude === 0);
    const laid = (): PieceData[] => own.flatMap(({ strokes }) => lay(strokes, level));
    const isUpper = level.bottom > levels.ground.bottom;
    if (isUpper && own.length > 0) return laid();
    const holes = [...own.flatMap(({ strokes }) => strokes.filter(({ cuts }) => cuts)), ...holesAt(level.bottom)];
    if (isUpper && holes.length === 0 && !walked.has(level.sceneId) && isInSightOfLower(level, context)) {
      notes.add(`The level "${level.name}" has no floor, walls or stairs: it is open air.`);
      // With no piece at all, its floor would be the whole map.
      return [pruned({ id: nextId("no-floor"), type: "floor", level: level.sceneId, rect: [-2, -2, 1, 1] })];
    }
    if (isUpper) notes.add(`The level "${level.name}" has no floor in the file, and is given one over the whole map.`);
    if (level.native && own.length === 0) assumed.add(level);
    return holes.length > 0 ? [...lay([wholeMap(context), ...holes], level), ...laid()] : [];
  };

  const floors = levels.opened.map((level, i) => (i > 0 ? floorOf(level) : []));
  const decks = surfaces.flatMap(({ level, altitude, strokes }) => (altitude > 0 ? lay(strokes, level, altitude) : []));
  const pierced = levels.opened.findIndex((level, i) => level.bottom > levels.ground.bottom || floors[i].length > 0);
  const first = levels.opened.at(pierced === -1 ? -1 : Math.max(0, pierced - 1)) ?? levels.ground;
  if (levels.opened.length > 1 && scene.levels?.length)
    notes.add(
      "Floors and walls alone decide what is seen between levels: each level's list of those in view is not used.",
    );
  return { pieces: [...floors.flat(), ...decks], first, assumed };
}

// What the Levels module keeps in flags, drawings and scripts. Heights are in the scene's own units.
import type {
  FoundryBehaviour,
  FoundryDrawing,
  FoundryRegion,
  FoundryScene,
  FoundryShape,
  FoundryTile,
} from "./schema.ts";

type Ranged = Pick<FoundryDrawing, "elevation"> & {
  readonly flags?: { readonly levels?: { readonly rangeBottom?: number | undefined } | undefined } | undefined;
};

/** Before version 12, only the module gave a light, a tile or a drawing an elevation. */
export const elevationOf = (thing: Ranged): number | undefined => thing.flags?.levels?.rangeBottom ?? thing.elevation;

export const backgroundElevationOf = ({ flags }: FoundryScene): number => flags?.levels?.backgroundElevation ?? 0;

/** The height of the floor that a tile is, if it is one. Before version 12, only an overhead tile could be. */
export function floorHeightOf(tile: FoundryTile): number | undefined {
  const isSolid = !tile.flags?.levels?.noCollision && !tile.hidden && tile.overhead !== false;
  return isSolid ? elevationOf(tile) : undefined;
}

export const HOLE = 1;
const KINDS_BY_MODE: Readonly<Record<number, string>> = { 2: "stair", 3: "elevator", 21: "stairDown", 22: "stairUp" };

export interface ModuleStairs {
  /** Those between which it takes a token. */
  readonly heights: readonly number[];
  readonly oneWay: boolean;
  readonly isLift: boolean;
}

/** `floors` is a lift's list, such as `0,Hall|10,Loft`. */
function stairsOf(kind: string | undefined, ends: (number | undefined)[], floors = ""): ModuleStairs | undefined {
  const isLift = kind === "elevator";
  const heights = (isLift ? floors.split("|").map((floor) => Number.parseFloat(floor)) : ends).filter(
    (height): height is number => Number.isFinite(height),
  );
  return kind && heights.length > 1 ? { heights, isLift, oneWay: !isLift && kind !== "stair" } : undefined;
}

/** A drawing's stairs arrive one unit above its top. */
export function stairsOfDrawing(drawing: FoundryDrawing): ModuleStairs | undefined {
  const { drawingMode = 0, rangeTop = Infinity, elevatorFloors, stairLocked } = drawing.flags?.levels ?? {};
  if (stairLocked) return undefined;
  return stairsOf(KINDS_BY_MODE[drawingMode], [elevationOf(drawing), rangeTop + 1], elevatorFloors);
}

/** The script's text is matched, and never run. */
export function stairsOfScript({ elevation }: FoundryRegion, behaviour: FoundryBehaviour): ModuleStairs | undefined {
  if (behaviour.type !== "executeScript" || behaviour.disabled) return undefined;
  const call = /RegionHandler\.(stairUp|stairDown|stair|elevator)\b(?:[^"'`\n]{0,80}["'`]([^"'`]*))?/;
  const [, kind, floors] = call.exec(behaviour.system?.source ?? "") ?? [];
  return stairsOf(kind, [elevation?.bottom, elevation?.top], floors);
}

/** A drawing as a region's shape. It is turned about its centre, and its points count from its top left. */
export function shapeOfDrawing(drawing: FoundryDrawing): FoundryShape {
  const { type, width = 0, height = 0 } = drawing.shape ?? drawing;
  const centred = { x: drawing.x + width / 2, y: drawing.y + height / 2, rotation: drawing.rotation };
  if (type === "e") return { type: "ellipse", ...centred, radiusX: width / 2, radiusY: height / 2 };
  const points = drawing.shape?.points ?? drawing.points?.flat() ?? [];
  if (points.length === 0) return { type: "rectangle", ...centred, width, height, anchorX: 0.5 };
  return { type: "polygon", ...centred, points: points.map((length, i) => length - (i % 2 ? height : width) / 2) };
}

/** For a scene that lists no levels: where its stairs end, and the floor tiles that the module has given a range. */
export function heightsInUse({ tiles = [], drawings = [], regions = [] }: FoundryScene): number[] {
  const floors = tiles.flatMap((tile) =>
    tile?.flags?.levels?.rangeTop === undefined ? [] : (floorHeightOf(tile) ?? []),
  );
  const stairs = [
    ...drawings.map((drawing) => drawing && stairsOfDrawing(drawing)),
    ...regions.flatMap((region) => (region.behaviors ?? []).map((behaviour) => stairsOfScript(region, behaviour))),
  ];
  return [...floors, ...stairs.flatMap((flight) => flight?.heights ?? [])];
}

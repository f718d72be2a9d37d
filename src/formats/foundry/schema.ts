// The fields that are read from a Foundry scene, under the names of every version. All others are passed over.
import * as z from "zod/mini";
import { looseNumber, maybe, positiveNumber } from "../importing.ts";

const number = maybe(looseNumber);
/** As `number`, but quicker for what is a number already. */
const code = z.optional(z.union([z.number(), number], "must be a number"));
const flag = maybe(
  z.union(
    [
      z.boolean(),
      z.pipe(
        z.number(),
        z.transform((set: number) => set !== 0),
      ),
    ],
    "must be true or false",
  ),
);
const text = maybe(z.union([z.string(), z.pipe(z.number(), z.transform(String))], "must be text"));
const fields = <Shape extends z.core.$ZodShape>(shape: Shape) => maybe(z.object(shape));
const list = <Schema extends z.ZodMiniType>(schema: Schema) => maybe(z.array(schema));
/** Modules write what they like in `flags`: what cannot be read there is taken as absent. */
const flags = <Shape extends z.core.$ZodShape>(shape: Shape) => z.catch(z.optional(z.object(shape)), undefined);
const bound = z.catch(z.optional(looseNumber), undefined);

const span = fields({ bottom: number, top: number });
const darknessRange = fields({ min: number, max: number });
const levelIds = list(z.string());
const moduleRange = { rangeBottom: bound, rangeTop: bound };

/** Read by `idOf`, since a faulty id is no reason to refuse a map. */
const _id = z.optional(z.unknown());
const LONGEST_ID = 64;

export function idOf({ _id: id }: { readonly _id?: unknown }): string | undefined {
  return typeof id === "string" && id.length > 0 && id.length <= LONGEST_ID ? id : undefined;
}

const wallSchema = z.object({
  _id,
  c: z.array(z.nullable(looseNumber)).check(z.length(4, "must be `[x0, y0, x1, y1]`")),
  move: code,
  sense: code,
  sight: code,
  light: code,
  sound: code,
  door: code,
  ds: code,
  dir: code,
  threshold: fields({ sight: number, light: number, sound: number }),
  levels: levelIds,
  flags: z.optional(z.unknown()),
});

const heightFlags = flags({
  "wall-height": flags({ top: bound, bottom: bound }),
  wallHeight: flags({ wallHeightTop: bound, wallHeightBottom: bound }),
});

/** Read apart from the wall's other fields, since most walls have none and a scene may have tens of thousands. */
export function heightFlagsOf({ flags }: FoundryWall): z.infer<typeof heightFlags> {
  const hasAny = flags instanceof Object && ("wall-height" in flags || "wallHeight" in flags);
  return hasAny ? heightFlags.parse(flags) : undefined;
}

const glowFields = {
  bright: number,
  dim: number,
  angle: number,
  color: z.optional(z.unknown()),
  luminosity: number,
  negative: flag,
  priority: bound,
  darkness: darknessRange,
};

const lightSchema = z.object({
  _id,
  x: looseNumber,
  y: looseNumber,
  rotation: number,
  elevation: number,
  hidden: flag,
  walls: flag,
  config: fields(glowFields),
  levels: levelIds,
  flags: flags({ levels: flags(moduleRange) }),
  // Before version 9:
  ...glowFields,
  t: text,
  tintColor: z.optional(z.unknown()),
  darknessThreshold: number,
});

const detectionMode = z.object({ id: text, enabled: flag, range: z.nullish(looseNumber) });

const tokenSchema = z.object({
  _id,
  name: text,
  x: looseNumber,
  y: looseNumber,
  width: maybe(positiveNumber),
  height: maybe(positiveNumber),
  /** On hexes. Version 12 calls it `hexagonalShape`. */
  shape: bound,
  hexagonalShape: bound,
  rotation: number,
  elevation: number,
  level: text,
  movementAction: z.optional(z.unknown()),
  texture: flags({ scaleX: bound, scaleY: bound }),
  flags: flags({ "wall-height": flags({ tokenHeight: bound }) }),
  hidden: flag,
  disposition: number,
  light: fields(glowFields),
  sight: fields({ range: z.nullish(looseNumber), angle: number }),
  detectionModes: maybe(z.union([z.array(detectionMode), z.record(z.string(), detectionMode)])),
  // Before version 10:
  scale: bound,
  dimSight: number,
  brightSight: number,
  sightAngle: number,
  dimLight: number,
  brightLight: number,
  lightAngle: number,
  lightColor: z.optional(z.unknown()),
});

const shapeSchema = z.object({
  type: z.string(),
  hole: flag,
  x: number,
  y: number,
  width: number,
  height: number,
  length: number,
  anchorX: number,
  anchorY: number,
  radius: number,
  radiusX: number,
  radiusY: number,
  rotation: number,
  angle: number,
  curvature: text,
  points: list(looseNumber),
});

const behaviourSchema = z.object({
  type: z.string(),
  disabled: flag,
  system: flags({
    mode: number,
    modifier: number,
    difficulties: fields({ walk: z.nullish(looseNumber) }),
    placement: text,
    move: flag,
    sight: flag,
    light: flag,
    sound: flag,
    movementActions: list(z.string()),
    source: text,
  }),
});

const regionSchema = z.object({
  _id,
  name: text,
  shapes: list(shapeSchema),
  behaviors: list(behaviourSchema),
  elevation: span,
  levels: levelIds,
});

const placement = { offsetX: number, offsetY: number, scaleX: number, scaleY: number, rotation: number };

const levelSchema = z.object({
  _id: z.string(),
  name: text,
  elevation: span,
  background: fields({ src: text }),
  foreground: fields({ src: text }),
  textures: fields(placement),
  visibility: flags({ levels: levelIds }),
});

const box = { _id, x: looseNumber, y: looseNumber, rotation: number, elevation: number };

/** A tile or a drawing that cannot be read is left behind, and is no reason to refuse a map. */
const tileSchema = flags({
  ...box,
  width: looseNumber,
  height: looseNumber,
  texture: fields({ src: text, scaleX: number, scaleY: number, anchorX: number, anchorY: number }),
  alpha: number,
  hidden: flag,
  sort: number,
  levels: levelIds,
  occlusion: flags({ mode: number, modes: list(z.number()) }),
  flags: flags({ levels: flags({ ...moduleRange, noCollision: flag }) }),
  // Before version 12:
  overhead: flag,
  z: number,
  // Before version 10:
  img: text,
});

const outline = { type: text, width: number, height: number };

const drawingSchema = flags({
  ...box,
  shape: fields({ ...outline, points: list(looseNumber) }),
  flags: flags({ levels: flags({ ...moduleRange, drawingMode: bound, elevatorFloors: text, stairLocked: flag }) }),
  // Before version 10:
  ...outline,
  points: list(z.array(looseNumber)),
});

const things = list(z.unknown());
const gridFields = z.object({
  size: maybe(positiveNumber),
  type: number,
  distance: maybe(positiveNumber),
  units: text,
  diagonals: number,
});

export const foundrySchema = z.object({
  name: text,
  width: positiveNumber,
  height: positiveNumber,
  padding: number,
  grid: maybe(z.union([positiveNumber, gridFields], "must be a cell's size in pixels, or the grid's fields")),
  gridType: number,
  gridDistance: maybe(positiveNumber),
  gridUnits: text,
  img: text,
  background: fields({ src: text, ...placement }),
  foreground: text,
  shiftX: number,
  shiftY: number,
  tokenVision: flag,
  darkness: number,
  globalLight: flag,
  globalLightThreshold: number,
  environment: fields({ darknessLevel: number, globalLight: fields({ enabled: flag, darkness: darknessRange }) }),
  weather: text,
  levels: list(levelSchema),
  initialLevel: text,
  // Compiled, because a scene may have tens of thousands.
  walls: list(z.compile(wallSchema)),
  lights: list(lightSchema),
  tokens: list(tokenSchema),
  regions: list(regionSchema),
  drawings: list(drawingSchema),
  tiles: list(tileSchema),
  foregroundElevation: bound,
  sounds: things,
  notes: things,
  templates: things,
  _stats: flags({ systemId: text, exportSource: flags({ systemId: text }) }),
  flags: flags({
    exportSource: flags({ system: text }),
    core: flags({ legacyHex: flag }),
    levels: flags({ sceneLevels: list(z.tuple([looseNumber, bound, text])), backgroundElevation: bound }),
    "wall-height": flags({ advancedVision: flag }),
    ddb: flags({ tokens: things }),
  }),
});

export type FoundryScene = z.infer<typeof foundrySchema>;
export type FoundryGrid = z.infer<typeof gridFields>;
export type FoundryLevel = z.infer<typeof levelSchema>;
export type FoundryWall = z.infer<typeof wallSchema>;
export type FoundryLight = z.infer<typeof lightSchema>;
export type FoundryGlow = NonNullable<FoundryLight["config"]>;
export type FoundryToken = z.infer<typeof tokenSchema>;
export type FoundryTile = NonNullable<z.infer<typeof tileSchema>>;
export type FoundryDrawing = NonNullable<z.infer<typeof drawingSchema>>;
export type FoundryRegion = z.infer<typeof regionSchema>;
export type FoundryShape = z.infer<typeof shapeSchema>;
export type FoundryBehaviour = z.infer<typeof behaviourSchema>;

// A scene as its author writes it. Every length here is in the scene's unit.
import * as z from "zod";
import { colourSchema } from "../rules/appearance.ts";
import { anyCase, foldName } from "../rules/faults.ts";
import type { Pack } from "../rules/pack.ts";
import type { SettingValue } from "../rules/settle.ts";
import { CONDITIONS, DAMAGE_TYPES, WEAPON_KINDS } from "../rules/terms.ts";
import { DIAGONALS } from "./grid.ts";
import { UNIT_NAMES } from "./units.ts";

export const SCENE_VERSION = 1;

/** Beyond this, rounding would no longer be small beside the tolerance on lengths. */
export const FURTHEST = 1e6;

const coordinate = z.number().min(-FURTHEST, { abort: true }).max(FURTHEST, { abort: true });
const length = z.number().nonnegative().max(FURTHEST);
const extent = z.number().positive().max(FURTHEST);
/** People number their pieces and models, and YAML reads `id: 7` as a number. */
const name = z.union([z.string().min(1), z.int().transform(String)], "must be a name, such as `ada`");

const point = z.tuple([coordinate, coordinate], "must be a point, `[x, y]`");
const rect = z.tuple([coordinate, coordinate, extent, extent], "must be `[x, y, width, height]`");
const ring = z.array(point).min(3);

export const pointSchema = point;

export const placeSchema = z.union(
  [point, z.string()],
  "must be a place: `[x, y]`, or on a grid a square such as `C4`",
);

/** The fields of every piece. Each type adds its settings. */
export const pieceSchema = z.strictObject({
  type: z.string(),
  id: name.optional(),
  rect: rect.optional(),
  circle: z.tuple([coordinate, coordinate, extent], "must be `[x, y, radius]`").optional(),
  polygon: ring.optional(),
  holes: z.array(ring).optional(),
  cells: z.array(z.string()).min(1).optional(),
  line: z.array(point).min(2).optional(),
  width: extent.optional(),
  elevation: coordinate.optional(),
  oneWay: anyCase(["left", "right"]).optional(),
});

const glow = {
  radius: length,
  dimRadius: length.optional(),
  lit: z.boolean().optional(),
  colour: colourSchema.optional(),
  /** A cone's whole width in degrees, and its axis in degrees clockwise from east. */
  angle: z.number().positive().max(360).optional(),
  direction: z.number().optional(),
  throughWalls: z.boolean().optional(),
};

export const lightSchema = z.strictObject({ id: name.optional(), at: placeSchema, ...glow });

/** Up to eight terms, each a number or at most 99 dice of at most 100 sides. */
const DICE_TERM = String.raw`(\d{0,2}d(100|[1-9]\d?)|\d{1,6})`;
export const DICE = new RegExp(`^ *${DICE_TERM}( *[+-] *${DICE_TERM}){0,7} *$`, "i");

/** A disc of terrain that a spell lays. Without `rounds`, it lasts until the encounter ends. */
export const spellTerrainSchema = z.strictObject({
  type: z.string(),
  radius: extent,
  rounds: z.int().min(1).optional(),
});

export const weaponSchema = z.strictObject({
  name: z.string().min(1),
  kind: anyCase(WEAPON_KINDS),
  damageType: anyCase(DAMAGE_TYPES).optional(),
  natural: z.boolean().optional(),
  underwater: z.boolean().optional(),
  bonus: z.number().optional(),
  damage: z
    .union(
      [z.string().regex(DICE, "must be dice, such as `2d6+1`"), z.int().nonnegative()],
      "must be dice, such as `2d6+1`",
    )
    .optional(),
  reach: length.optional(),
  range: length.optional(),
  /** What each use costs, before any extra for the terrain. */
  stamina: length.optional(),
  lays: spellTerrainSchema.optional(),
});

export const creatureSchema = z.strictObject({
  id: name,
  at: placeSchema,
  name: z.string().min(1).optional(),
  side: name.optional(),
  colour: colourSchema.optional(),
  /** For its token: a file beside the scene, or a data URL. */
  picture: z.string().min(1).optional(),
  size: length.optional(),
  height: length.optional(),
  speed: length.optional(),
  senses: z
    .record(z.string(), z.union([length, z.boolean()], "must be a range, or `true` for any distance"))
    .optional(),
  light: z.strictObject(glow).optional(),
  ranged: z.boolean().optional(),
  swimSpeed: length.optional(),
  depth: length.optional(),
  native: z.array(z.string()).optional(),
  traits: z.array(z.string()).optional(),
  conditions: z.array(anyCase(CONDITIONS)).optional(),
  ac: z.number().optional(),
  dexBonus: z.number().optional(),
  touchAc: z.number().optional(),
  skills: z.record(z.string(), z.number()).optional(),
  weapons: z.array(weaponSchema).optional(),
  hp: z.number().optional(),
  stamina: z.number().optional(),
  /** The game master keeps it from the players, whatever they perceive. */
  hidden: z.boolean().optional(),
});

/** Pieces, lights and creatures are checked one by one, so that a revised scene checks only what changed. */
export const sceneSchema = z.strictObject({
  /** For editors: where the JSON Schema of this file is. */
  $schema: z.string().optional(),
  version: z
    .literal(SCENE_VERSION, `must be the number ${SCENE_VERSION}, with no quotes: a higher one needs a newer Defilade`)
    .optional(),
  name: z.string().optional(),
  description: z.string().optional(),
  unit: anyCase(UNIT_NAMES),
  size: z.tuple([extent, extent], "must be `[width, height]`"),
  grid: z.strictObject({ size: extent.optional(), diagonals: anyCase(DIAGONALS).optional() }).optional(),
  /** `src` is a file beside the scene, or a data URL. `rect` places it, by default over the whole map. */
  picture: z.strictObject({ src: z.string().min(1), rect: rect.optional() }).optional(),
  rules: z
    .array(z.union([z.string().overwrite(foldName), z.looseObject({ name: z.string() })], "must be a pack or its name"))
    .optional(),
  terrain: z.array(z.unknown()).optional(),
  lights: z.array(z.unknown()).optional(),
  creatures: z.array(z.unknown()).optional(),
});

/** `[x, y]`, a square's label, or in a question a creature's id. */
export type Place = readonly [x: number, y: number] | string;

export type PieceFields = z.infer<typeof pieceSchema>;
export type PieceData = PieceFields & { [setting: string]: PieceFields[keyof PieceFields] | SettingValue };
export type LightData = z.infer<typeof lightSchema>;
export type WeaponData = z.infer<typeof weaponSchema>;
export type CreatureData = z.infer<typeof creatureSchema>;

export interface SceneData extends Omit<z.infer<typeof sceneSchema>, "rules" | "terrain" | "lights" | "creatures"> {
  rules?: readonly (string | Pack)[];
  terrain?: readonly PieceData[];
  lights?: readonly LightData[];
  creatures?: readonly CreatureData[];
}

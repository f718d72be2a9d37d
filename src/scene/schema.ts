// A scene as its author writes it. Every length here is in the scene's unit.
import * as z from "zod/mini";
import { memoize } from "../memoize.ts";
import { colourSchema } from "../rules/appearance.ts";
import { anyCase, foldName, nameAmong } from "../rules/faults.ts";
import type { Pack, Rulebook } from "../rules/pack.ts";
import type { SettingValue } from "../rules/settle.ts";
import { NAMES_OF_SOME_SYSTEMS, SYSTEM_NAMES } from "../rules/systems.ts";
import { CHANNELS, WEAPON_KINDS } from "../rules/terms.ts";
import { DIAGONALS, GRID_TYPES } from "./space/tiling.ts";
import { UNIT_NAMES } from "./units.ts";

export const SCENE_VERSION = 1;

/** Beyond this, rounding would no longer be small beside the tolerance on lengths. */
export const FURTHEST = 1e6;

const coordinate = z.number().check(z.minimum(-FURTHEST, { abort: true }), z.maximum(FURTHEST, { abort: true }));
const length = z.number().check(z.nonnegative(), z.maximum(FURTHEST));
const extent = z.number().check(z.positive(), z.maximum(FURTHEST));
/** People number their pieces and models, and YAML reads `id: 7` as a number. */
const name = z.union(
  [z.string().check(z.minLength(1)), z.pipe(z.int(), z.transform(String))],
  "must be a name, such as `ada`",
);

const point = z.tuple([coordinate, coordinate], "must be a point, `[x, y]`");
const rect = z.tuple([coordinate, coordinate, extent, extent], "must be `[x, y, width, height]`");
const ring = z.array(point).check(z.minLength(3));

export const pointSchema = point;

export const flatPlaceSchema = z.union(
  [point, z.string()],
  "must be a place: `[x, y]`, or on a grid a cell such as `C4`",
);

/** `altitude` is above the level's ground, and below 0 a depth in water. */
const heightFields = { level: z.optional(name), altitude: z.optional(coordinate) };

export const placeWithHeightSchema = z.strictObject({ at: flatPlaceSchema, ...heightFields });

export const placeSchema = z.union(
  [point, z.string(), placeWithHeightSchema],
  "must be a place: `[x, y]`, on a grid a cell such as `C4`, or `{ at, level, altitude }`",
);

/** `src` is a file beside the scene, or a data URL. `rect` places it, by default over the whole map. */
const picture = z.optional(z.strictObject({ src: z.string().check(z.minLength(1)), rect: z.optional(rect) }));

export const levelSchema = z.strictObject({
  id: name,
  name: z.optional(z.string().check(z.minLength(1))),
  elevation: coordinate,
  picture,
});

/** The fields of every piece. Each type adds its settings. */
export const pieceSchema = z.strictObject({
  type: z.string(),
  id: z.optional(name),
  rect: z.optional(rect),
  circle: z.optional(z.tuple([coordinate, coordinate, extent], "must be `[x, y, radius]`")),
  polygon: z.optional(ring),
  holes: z.optional(z.array(ring)),
  cells: z.optional(z.array(z.string()).check(z.minLength(1))),
  line: z.optional(z.array(point).check(z.minLength(2))),
  width: z.optional(extent),
  elevation: z.optional(coordinate),
  level: z.optional(name),
  /** How far above its level's ground it starts, and how far up it reaches from there. */
  altitude: z.optional(length),
  height: z.optional(length),
  /** Its `height` hides by real heights under every system, and casts a shadow. */
  realHeight: z.optional(z.boolean()),
  /** Of stairs and ladders: the other level. By default, the next above. */
  to: z.optional(name),
  oneWay: z.optional(anyCase(["left", "right"])),
  /** What a barrier stops, in place of what its type does. */
  stops: z.optional(z.array(anyCase(CHANNELS))),
  /** A barrier stops no sight or light that starts nearer to it than this; or further. */
  clearWithin: z.optional(length),
  clearBeyond: z.optional(length),
  /** Of a closed line: it is the outline of a pillar or the like, so a player who sees it is shown its inside. */
  solidInside: z.optional(z.boolean()),
  /** Only in a seat's scene: it stands in for unexplored ground. */
  guessed: z.optional(z.boolean()),
});

const glow = {
  radius: length,
  dimRadius: z.optional(length),
  lit: z.optional(z.boolean()),
  colour: z.optional(colourSchema),
  /** A cone's whole width in degrees, and its axis in degrees clockwise from east. */
  angle: z.optional(z.number().check(z.positive(), z.maximum(360))),
  direction: z.optional(z.number()),
  throughWalls: z.optional(z.boolean()),
};

export const lightSchema = z.strictObject({
  id: z.optional(name),
  at: flatPlaceSchema,
  level: z.optional(name),
  altitude: z.optional(length),
  ...glow,
  /** Only in a seat's scene: it stands in for light whose source is unknown. */
  guessed: z.optional(z.boolean()),
});

/** Up to eight terms, each a number or at most 99 dice of at most 100 sides. */
const DICE_TERM = String.raw`(\d{0,2}d(100|[1-9]\d?)|\d{1,6})`;
export const DICE = new RegExp(`^ *${DICE_TERM}( *[+-] *${DICE_TERM}){0,7} *$`, "i");

const NOT_DICE = "must be dice, such as `2d6+1`";

/** Why `DICE` refuses this text. */
function wordDice(text: string): string {
  const isWellFormed = text.split(/[+-]/).every((term) => /^ *(\d*d[1-9]\d*|\d+) *$/i.test(term));
  return isWellFormed ? "is past the limit of 8 terms, each at most 99 dice of 100 sides, or 999,999" : NOT_DICE;
}

/** A disc of terrain that a spell lays. Without `rounds`, it lasts until the encounter ends. */
export const spellTerrainSchema = z.strictObject({
  type: z.string(),
  radius: extent,
  rounds: z.optional(z.int().check(z.minimum(1))),
});

export const weaponSchema = z.strictObject({
  name: z.string().check(z.minLength(1)),
  kind: anyCase(WEAPON_KINDS),
  damageType: z.optional(z.string()),
  natural: z.optional(z.boolean()),
  underwater: z.optional(z.boolean()),
  bonus: z.optional(z.number()),
  damage: z.optional(
    z.union(
      [
        z.string().check(z.regex(DICE, { error: ({ input }) => wordDice(String(input)) })),
        z.int().check(z.nonnegative()),
      ],
      NOT_DICE,
    ),
  ),
  reach: z.optional(length),
  range: z.optional(length),
  /** How far it carries at disadvantage. By default its `range`. */
  longRange: z.optional(length),
  /** Its later attacks in a turn take a smaller penalty. */
  agile: z.optional(z.boolean()),
  /** What each use costs, before any extra for the terrain. */
  stamina: z.optional(length),
  lays: z.optional(spellTerrainSchema),
});

export const creatureSchema = z.strictObject({
  id: name,
  at: flatPlaceSchema,
  ...heightFields,
  name: z.optional(z.string().check(z.minLength(1))),
  side: z.optional(name),
  colour: z.optional(colourSchema),
  /** For its token: a file beside the scene, or a data URL. */
  picture: z.optional(z.string().check(z.minLength(1))),
  size: z.optional(length),
  height: z.optional(length),
  speed: z.optional(length),
  senses: z.optional(
    z.record(z.string(), z.union([length, z.boolean()], "must be a range, or `true` for any distance")),
  ),
  light: z.optional(z.strictObject(glow)),
  ranged: z.optional(z.boolean()),
  swimSpeed: z.optional(length),
  climbSpeed: z.optional(length),
  flySpeed: z.optional(length),
  /** The same as an `altitude` below 0. */
  depth: z.optional(length),
  native: z.optional(z.array(z.string())),
  traits: z.optional(z.array(z.string())),
  conditions: z.optional(z.array(z.string())),
  ac: z.optional(z.number()),
  dexBonus: z.optional(z.number()),
  touchAc: z.optional(z.number()),
  skills: z.optional(z.record(z.string(), z.number())),
  saves: z.optional(z.record(z.string(), z.number())),
  /** How many attacks one Attack action gives it. By default 1. */
  attacks: z.optional(z.int().check(z.minimum(1))),
  weapons: z.optional(z.array(weaponSchema)),
  hp: z.optional(z.number()),
  stamina: z.optional(z.number()),
  /** The game master keeps it from the players, whatever they perceive. */
  hidden: z.optional(z.boolean()),
});

/** The same two, with only the damage types and conditions that a rulebook has. */
export const schemasUnder = memoize((rules: Rulebook) => {
  const weapon = z.extend(weaponSchema, {
    damageType: z.optional(nameAmong(Object.keys(rules.damageTypes), NAMES_OF_SOME_SYSTEMS.damageTypes)),
  });
  const conditions = z.optional(z.array(nameAmong(Object.keys(rules.conditions), NAMES_OF_SOME_SYSTEMS.conditions)));
  return { weapon, creature: z.extend(creatureSchema, { conditions, weapons: z.optional(z.array(weapon)) }) };
});

/** Pieces, lights and creatures are checked one by one, so that a revised scene checks only what changed. */
export const sceneSchema = z.strictObject({
  /** For editors: where the JSON Schema of this file is. */
  $schema: z.optional(z.string()),
  version: z.optional(
    z.literal(
      SCENE_VERSION,
      `must be the number ${SCENE_VERSION}, with no quotes: a higher one needs a newer Defilade`,
    ),
  ),
  name: z.optional(z.string()),
  description: z.optional(z.string()),
  /** The game that it is played under. By default `d20`. */
  system: z.optional(anyCase(SYSTEM_NAMES)),
  unit: anyCase(UNIT_NAMES),
  size: z.tuple([extent, extent], "must be `[width, height]`"),
  grid: z.optional(
    z.strictObject({
      type: z.optional(anyCase(GRID_TYPES)),
      /** From a cell's side to its opposite side. */
      size: z.optional(extent),
      /** For squares. */
      diagonals: z.optional(anyCase(DIAGONALS)),
      /** For hexes: which columns lie half a cell lower, or which rows half a cell to the right, counting from 0. */
      shifted: z.optional(anyCase(["odd", "even"])),
    }),
  ),
  /** The first is where things are unless they say otherwise. */
  levels: z.optional(z.array(levelSchema)),
  /** That of the first level. */
  picture,
  /** The `rect` that a picture gets when it is added to the scene. */
  pictureRect: z.optional(rect),
  rules: z.optional(
    z.array(
      z.union(
        [z.string().check(z.overwrite(foldName)), z.looseObject({ name: z.string() })],
        "must be a pack or its name",
      ),
    ),
  ),
  terrain: z.optional(z.array(z.unknown())),
  lights: z.optional(z.array(z.unknown())),
  creatures: z.optional(z.array(z.unknown())),
});

/** `[x, y]`, a square's label, or in a question a creature's id. */
export type FlatPlace = readonly [x: number, y: number] | string;

export interface PlaceWithHeight<At extends FlatPlace = FlatPlace> {
  readonly at: At;
  readonly level?: string | undefined;
  readonly altitude?: number | undefined;
}

export type Place = FlatPlace | PlaceWithHeight;

export type LevelData = z.infer<typeof levelSchema>;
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

import * as z from "zod/mini";
import { appearanceSchema } from "./appearance.ts";
import { combatFields } from "./combat-fields.ts";
import { effectSchema, stackingFields } from "./effects.ts";
import { length, table } from "./field-types.ts";
import { modifierSchema } from "./modifiers.ts";
import { movementFields } from "./movement-fields.ts";
import type { rulebookSchema } from "./system-fields.ts";
import { SENSE_CHANNELS } from "./terms.ts";
import { turnFields } from "./turn.ts";

const names = z.array(z.string());
const flag = z.optional(z.boolean());
const number = z.optional(z.number());

const setting = <Kind extends string, Fields extends z.core.$ZodShape>(kind: Kind, fields: Fields) =>
  z.strictObject({ kind: z.literal(kind), summary: z.string(), ...fields });
const range = { default: number, min: number, max: number };

/** Something that each piece of a type may set. A piece gives a `length` in its scene's unit. */
const settingSchema = z.discriminatedUnion("kind", [
  setting("length", range),
  setting("number", range),
  setting("flag", { default: flag }),
  setting("choice", { choices: names.check(z.minLength(1)), default: z.optional(z.string()) }),
  setting("senses", { default: z.optional(names) }),
]);

const terrainTypeSchema = z.strictObject({
  /** Its rule in a line. */
  summary: z.string(),
  /** What sentences call it, if not its type. */
  name: z.optional(z.string()),
  /** An `area` needs a width when drawn as a line; a `line` drawn as an area is that area's rim. */
  form: z.enum(["area", "line", "either"]),
  /** The width that it takes when drawn as a line without one. */
  lineWidth: z.optional(length),
  /** On a grid it fills each square whose centre it covers, or else the one that it stands in. */
  fillsSquares: flag,
  /** It has no effect under a piece that `paves`. */
  bridgeable: flag,
  look: appearanceSchema,
  /** It opens and shuts. Each of the first three names one of its flag settings. */
  opens: z.optional(
    z.strictObject({
      open: z.string(),
      locked: z.optional(z.string()),
      secret: z.optional(z.string()),
      /** The type that players take a secret one for, until it opens. */
      disguise: z.optional(z.string()),
    }),
  ),
  settings: z.optional(table(settingSchema)),
  /** Named, so that another pack can change one. */
  effects: z.optional(table(effectSchema)),
});

export const senseSchema = z.strictObject({
  /** What it travels by, and so which barriers stop it. Eyes are the senses that go by `sight`. */
  channel: z.enum(SENSE_CHANNELS),
  /** Whatever conceals from that sense conceals from this one. */
  like: z.optional(z.string()),
  seesInDark: flag,
  /** It fails while either of the two is in the air. */
  throughGround: flag,
});

export const coverGradeSchema = z.strictObject({
  /** The higher is the better. */
  rank: z.number(),
  /** What it adds to Armor Class. */
  ac: z.number(),
  type: stackingFields.type,
});

const skillSchema = z.strictObject({
  otherNames: z.optional(names),
  needsEyes: flag,
  /** It is a saving throw, which sentences call by this name: "Dexterity save". */
  save: z.optional(z.string()),
});

const conditionFlags = {
  /** Its eyes perceive nothing. */
  sightless: flag,
  /** Eyes do not find it, under the cover methods that go by lines. */
  invisible: flag,
  /** Nobody can listen for it. */
  silent: flag,
  /** It must stand up before it moves. */
  lying: flag,
  /** Whoever perceives it can tell. */
  obvious: flag,
  /** It takes no actions or reactions, and so threatens and flanks nobody. */
  cannotAct: flag,
  /** Its speed is 0. */
  cannotMove: flag,
};

const conditionEnd = z.enum(["moving", "standing-up", "acting"]);

export const conditionSchema = z.strictObject({
  summary: z.string(),
  ...conditionFlags,
  endedBy: z.optional(z.array(conditionEnd)),
  /** They fall on whoever has it. */
  modifiers: z.optional(table(modifierSchema)),
});

export const listeningSchema = z.strictObject({
  skill: z.string(),
  against: z.string(),
  sense: z.string(),
  dc: z.number(),
  /** The DC rises by `dcPerStep` for each whole `step` beyond the first. */
  step: z.number().check(z.positive()),
  dcPerStep: z.number(),
  pinpointMargin: z.number(),
  /** Nearest first. A block is `across` the direction by `along` it. */
  hints: z.array(
    z.strictObject({ within: length, across: z.int().check(z.minimum(1)), along: z.int().check(z.minimum(1)) }),
  ),
});

const sentenceSchema = z.strictObject({ rule: z.string(), text: z.string() });

/** All the packs in force, laid one over another. Lengths are in squares. */
export const d20RulebookSchema = z.strictObject({
  terrain: table(terrainTypeSchema),
  senses: table(senseSchema),
  skills: table(skillSchema),
  conditions: table(conditionSchema),
  damageTypes: table(z.strictObject({ summary: z.optional(z.string()) })),
  cover: z.strictObject({
    /** Any part of the target's width that a corner hides gives that corner's grade. */
    method: z.enum(["width"]),
    /** Those between `none` and `total`. */
    grades: table(coverGradeSchema),
  }),
  /** What the procedures say. An effect carries its own sentence. */
  sentences: table(sentenceSchema),
  creature: z.strictObject({
    size: length,
    height: length,
    speed: length,
    reach: length,
    ac: z.number(),
    sense: z.string(),
  }),
  sight: z.strictObject({
    /** A creature is near a piece within this. */
    near: length,
    /** It is at an obstacle that it is near when also within this of the crossing. */
    nearCrossing: length,
    /** A shooter this near a target, beside the same trench, takes its cover away. */
    sharedTrench: length,
    /** Ground never blocks two who are this near. */
    neighbours: length,
  }),
  ...movementFields,
  ...combatFields,
  /** By what a cell is called: the rule to cite there in place of another. */
  rulesByCell: table(table(z.string())),
  ...turnFields,
  encounter: z.strictObject({
    /** The skills that an encounter rolls. A creature without the `initiative` skill adds its Dexterity bonus. */
    skills: z.strictObject({ initiative: z.string(), hide: z.string(), spot: z.string(), sneak: z.string() }),
    /** The type that only sets the height of the ground. */
    levelGround: z.string(),
    /** The log, the buttons and the refusals, with `{placeholders}`. */
    phrases: table(z.string()),
  }),
  /** Without it, nobody can listen for another. */
  listening: z.optional(listeningSchema),
  /** Without it, a blinded creature picks its targets as any other does, and a blow tells its victim nothing. */
  unseenFoes: z.optional(
    z.strictObject({
      /** A hit from this reach or less pinpoints the attacker; from a longer one it tells only the direction. */
      pinpointReach: length,
      /** A blinded creature attacks a place that it has pinpointed, or else one that the dice pick. */
      wildAttacks: z.boolean(),
    }),
  ),
});

export const PACK_VERSION = 2;

/** What a pack says of itself. Without a `version` it is of version 1. */
export const packHeadingSchema = z.object({
  $schema: z.optional(z.string()),
  version: z.optional(
    z.literal([1, PACK_VERSION], "must be the number 1 or 2, with no quotes: a higher one needs a newer Defilade"),
  ),
  name: z.string().check(z.minLength(1)),
  summary: z.optional(z.string()),
});

export type Rulebook = z.infer<typeof rulebookSchema>;
export type TerrainType = z.infer<typeof terrainTypeSchema>;
export type Setting = z.infer<typeof settingSchema>;
export type Sense = Rulebook["senses"][string];
export type CoverGrade = Rulebook["cover"]["grades"][string];
export type ConditionFlag = keyof typeof conditionFlags;
export type ConditionEnd = z.infer<typeof conditionEnd>;
export type Sentence = z.infer<typeof sentenceSchema>;

type Overrides<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Field in keyof T]?: Overrides<T[Field]> | null }
    : T;

/**
 * Any part of a rulebook. Laid over the packs before it, it adds what is new, replaces what it repeats, and removes a
 * `null`.
 */
export type Pack = z.infer<typeof packHeadingSchema> & Overrides<Rulebook>;

/** A part of a built-in system. */
export type PackPart = Overrides<Rulebook>;

/** A pack whose terrain types are whole, as the built-in ones are. */
export type WholePack = Pack & Pick<Rulebook, "terrain">;

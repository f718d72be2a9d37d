// Every action, as it is typed or sent. docs/encounters.md says what each does.
import * as z from "zod/mini";
import { PACES } from "../../rules/terms.ts";
import {
  type CreatureData,
  type LightData,
  type PieceData,
  placeSchema,
  type SceneData,
  spellTerrainSchema,
} from "../../scene/schema.ts";

const id = z.string().check(z.minLength(1));
const path = z.array(placeSchema).check(z.minLength(1), z.maxLength(1000));
const turns = z.enum(["initiative", "side"]);

/** Typed-in rolls by their keys: what the dice show, before any bonus. `null` leaves that roll to the referee. */
const rolls = z.optional(z.record(z.string(), z.nullable(z.int())));

const action = <Name extends string, Fields extends z.core.$ZodShape>(name: Name, fields: Fields) =>
  z.strictObject({ do: z.literal(name), ...fields });

/** Something that a creature does. */
const deed = <Name extends string, Fields extends z.core.$ZodShape>(name: Name, fields: Fields) =>
  action(name, {
    ...({ who: id, ...fields } as Omit<{ who: typeof id }, keyof Fields> & Fields),
    rolls,
    /** The game master sets aside the turn, the budgets, locks, and what the creature knows. */
    overrule: z.optional(z.boolean()),
    /** The game master says how the action's checks or attack come out, whatever the dice. */
    result: z.optional(z.enum(["success", "failure"])),
  });

/** At a creature, at a square, or with neither, wherever the dice aim it. */
const aim = { target: z.optional(id), square: z.optional(placeSchema) };
/** Along `path`, the places after the start; or by the cheapest known route `to` a place. */
const way = { path: z.optional(path), to: z.optional(placeSchema) };

// The scene checks these entries as it takes them in.
const entries = z.strictObject({
  terrain: z.optional(z.readonly(z.array(z.custom<PieceData>()))),
  lights: z.optional(z.readonly(z.array(z.custom<LightData>()))),
  creatures: z.optional(z.readonly(z.array(z.custom<CreatureData>()))),
});
const ids = z.optional(z.readonly(z.array(id)));
/** `creatures` are those who take part: by default, all. */
const encounter = { turns: z.optional(turns), creatures: ids };
const field = <Name extends keyof SceneData>(_: Name) => z.optional(z.custom<SceneData[Name] | null>());

export const actionSchema = z.discriminatedUnion("do", [
  deed("move", { ...way, pace: z.optional(z.enum(PACES)), climb: z.optional(z.boolean()) }),
  deed("take-back", {}),
  deed("charge", { ...way, target: id, weapon: z.optional(id) }),
  deed("attack", { ...aim, weapon: z.optional(id) }),
  deed("opportunity", { target: z.optional(id), weapon: z.optional(id), decline: z.optional(z.boolean()) }),
  deed("cast", { ...aim, spell: z.optional(id), lays: z.optional(spellTerrainSchema) }),
  deed("dive", { depth: z.optional(z.number().check(z.positive())) }),
  deed("surface", {}),
  deed("drop-prone", {}),
  deed("stand-up", {}),
  deed("bury", {}),
  deed("hide", {}),
  deed("move-silently", {}),
  deed("stand-still", {}),
  deed("search", { square: placeSchema }),
  deed("listen", {}),
  deed("check", {
    skill: id,
    dc: z.optional(z.number()),
    /** The game master's: the creature's side is not told. */
    secret: z.optional(z.boolean()),
  }),
  deed("grope", { squares: z.tuple([placeSchema, placeSchema]) }),
  deed("door", { who: z.optional(id), door: id, open: z.boolean() }),
  deed("light", { who: z.optional(id), light: z.optional(id), lit: z.boolean() }),
  deed("end-turn", {
    who: z.optional(id),
    /** The creature or side whose turn is meant. If the turn has passed meanwhile, the next is left alone. */
    of: z.optional(id),
  }),

  action("place", { who: id, at: placeSchema }),
  action("remove", { who: id }),
  action("ready", { ready: z.optional(z.boolean()) }),

  action("edit", {
    add: z.optional(entries),
    replace: z.optional(entries),
    remove: z.optional(z.strictObject({ terrain: ids, lights: ids, creatures: ids })),
    /** `null` takes a field out. */
    set: z.optional(
      z.strictObject({
        name: field("name"),
        description: field("description"),
        unit: field("unit"),
        size: field("size"),
        grid: field("grid"),
        picture: field("picture"),
        pictureRect: field("pictureRect"),
        rules: field("rules"),
      }),
    ),
    /** Every side forgets the ground and its clues: for an edit that moves the whole map. */
    forget: z.optional(z.boolean()),
  }),
  action("start-deployment", { ...encounter, sides: z.optional(z.array(id).check(z.minLength(1))), waitFor: ids }),
  action("start-encounter", { ...encounter, order: z.optional(z.array(id)), rolls }),
  action("join", { creatures: z.array(id).check(z.minLength(1)), joined: z.optional(z.boolean()), rolls }),
  action("reorder", { order: z.array(id) }),
  action("end-encounter", {}),
  action("pause", { paused: z.boolean() }),
  action("unattended", { unattended: z.boolean() }),
  action("dice", { typed: z.boolean() }),
  action("reveal", {
    /** Each is `[x, y, width, height]`, and takes in the squares whose centres it holds. By default, the whole map. */
    rects: z.optional(
      z.array(z.tuple([z.number(), z.number(), z.number().check(z.positive()), z.number().check(z.positive())])),
    ),
    /** By default, all. */
    sides: z.optional(z.array(id)),
    /** `false` makes them forget the ground. */
    revealed: z.optional(z.boolean()),
  }),
]);

export type ActionName = z.infer<typeof actionSchema>["do"];
export type Action<Name extends ActionName = ActionName> = Extract<z.infer<typeof actionSchema>, { do: Name }>;

/** The actions that a creature takes. */
export type DeedName = Extract<Action, { overrule?: boolean | undefined }>["do"];

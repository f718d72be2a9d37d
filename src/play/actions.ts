// Every action, as it is typed or sent. docs/encounters.md says what each does.
import * as z from "zod";
import { PACES } from "../rules/terms.ts";
import {
  type CreatureData,
  type LightData,
  type PieceData,
  placeSchema,
  type SceneData,
  spellTerrainSchema,
} from "../scene/schema.ts";

const id = z.string().min(1);
const path = z.array(placeSchema).min(1).max(1000);
const turns = z.enum(["initiative", "side"]);

/** Typed-in rolls by their keys: what the dice show, before any bonus. `null` leaves that roll to the referee. */
const rolls = z.record(z.string(), z.int().nullable()).optional();

const action = <Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) =>
  z.strictObject({ do: z.literal(name), ...fields });

/** Something that a creature does. */
const deed = <Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) =>
  action(name, {
    ...({ who: id, ...fields } as Omit<{ who: typeof id }, keyof Fields> & Fields),
    rolls,
    /** The game master sets aside the turn, the budgets, locks, and what the creature knows. */
    overrule: z.boolean().optional(),
    /** The game master says how the action's checks or attack come out, whatever the dice. */
    result: z.enum(["success", "failure"]).optional(),
  });

/** At a creature, at a square, or with neither, wherever the dice aim it. */
const aim = { target: id.optional(), square: placeSchema.optional() };
/** Along `path`, the places after the start; or by the cheapest known route `to` a place. */
const way = { path: path.optional(), to: placeSchema.optional() };

// The scene checks these entries as it takes them in.
const entries = z.strictObject({
  terrain: z.array(z.custom<PieceData>()).readonly().optional(),
  lights: z.array(z.custom<LightData>()).readonly().optional(),
  creatures: z.array(z.custom<CreatureData>()).readonly().optional(),
});
const ids = z.array(id).readonly().optional();
const field = <Name extends keyof SceneData>(_: Name) => z.custom<SceneData[Name] | null>().optional();

export const actionSchema = z.discriminatedUnion("do", [
  deed("move", { ...way, pace: z.enum(PACES).optional(), climb: z.boolean().optional() }),
  deed("take-back", {}),
  deed("charge", { ...way, target: id, weapon: id.optional() }),
  deed("attack", { ...aim, weapon: id.optional() }),
  deed("opportunity", { target: id.optional(), weapon: id.optional(), decline: z.boolean().optional() }),
  deed("cast", { ...aim, spell: id.optional(), lays: spellTerrainSchema.optional() }),
  deed("dive", { depth: z.number().positive().optional() }),
  deed("surface", {}),
  deed("drop-prone", {}),
  deed("stand-up", {}),
  deed("bury", {}),
  deed("hide", {}),
  deed("move-silently", {}),
  deed("stand-still", {}),
  deed("search", { square: placeSchema }),
  deed("listen", {}),
  deed("grope", { squares: z.tuple([placeSchema, placeSchema]) }),
  deed("door", { who: id.optional(), door: id, open: z.boolean() }),
  deed("light", { who: id.optional(), light: id.optional(), lit: z.boolean() }),
  deed("end-turn", { who: id.optional() }),

  action("place", { who: id, at: placeSchema }),
  action("remove", { who: id }),
  action("ready", { ready: z.boolean().optional() }),

  action("edit", {
    add: entries.optional(),
    replace: entries.optional(),
    remove: z.strictObject({ terrain: ids, lights: ids, creatures: ids }).optional(),
    /** `null` takes a field out. */
    set: z
      .strictObject({
        name: field("name"),
        description: field("description"),
        unit: field("unit"),
        size: field("size"),
        grid: field("grid"),
        picture: field("picture"),
        rules: field("rules"),
      })
      .optional(),
  }),
  action("start-deployment", { sides: z.array(id).min(1).optional(), turns: turns.optional() }),
  action("start-encounter", { turns: turns.optional(), order: z.array(id).optional(), rolls }),
  action("end-encounter", {}),
  action("pause", { paused: z.boolean() }),
  action("dice", { typed: z.boolean() }),
  action("reveal", {
    /** Each is `[x, y, width, height]`, and takes in the squares whose centres it holds. By default, the whole map. */
    rects: z.array(z.tuple([z.number(), z.number(), z.number().positive(), z.number().positive()])).optional(),
    /** By default, all. */
    sides: z.array(id).optional(),
    /** `false` makes them forget the ground. */
    revealed: z.boolean().optional(),
  }),
]);

export type ActionName = z.infer<typeof actionSchema>["do"];
export type Action<Name extends ActionName = ActionName> = Extract<z.infer<typeof actionSchema>, { do: Name }>;

/** The actions that a creature takes. */
export type DeedName = Extract<Action, { overrule?: boolean | undefined }>["do"];

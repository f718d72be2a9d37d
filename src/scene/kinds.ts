import * as z from "zod/mini";
import { memoize } from "../memoize.ts";
import { hasEdges } from "../rules/coherence.ts";
import type { Effect, EffectName } from "../rules/effects.ts";
import { anyCase, checked, foldName, nameAmong, refuse } from "../rules/faults.ts";
import type { Rulebook, Setting, TerrainType } from "../rules/pack.ts";
import { entryOf, unknownTerrain } from "../rules/rulebook.ts";
import { effectsOf, type Settings, type SettingValue } from "../rules/settle.ts";
import { NAMES_OF_SOME_SYSTEMS } from "../rules/systems.ts";
import type { Channel, SenseChannel } from "../rules/terms.ts";
import { type Band, bandOf, EVERYWHERE, hangs } from "./bands.ts";
import { type Board, lengthInUnits } from "./board.ts";
import { type Level, levelNamed } from "./levels.ts";
import { type PieceData, type PieceFields, pieceSchema } from "./schema.ts";
import { coversWholeMap } from "./shapes.ts";

/** How a piece that opens and shuts stands. */
export interface OpeningState {
  /** The flag setting that opens it: `{ ...piece.data, [flag]: true }`. */
  readonly flag: string;
  readonly isOpen: boolean;
  readonly isLocked: boolean;
  readonly isSecret: boolean;
  /** The type that players take it for, while it is secret and shut. */
  readonly passesFor: string | undefined;
  /** The settings that players are never told. */
  readonly secretSettings: readonly string[];
}

/** A terrain type with particular settings. Pieces of one kind share the object, and act as their union. */
export interface Kind extends Band {
  readonly type: string;
  /** What sentences call it: "city wall". */
  readonly name: string;
  readonly definition: TerrainType;
  readonly settings: Settings;
  readonly effects: readonly Effect[];
  readonly oneWay: "left" | "right" | undefined;
  /** It hides by real heights even where the rules' own obstacles do not. */
  readonly realHeight: boolean;
  /** The other level that it leads to. */
  readonly to: Level | undefined;
  /** It stops no sight or light that starts nearer to it than the first of these, or further than the second. */
  readonly proximity: readonly [within: number, beyond: number] | undefined;
  /** Its effect on lines, looked up once because every line asks. */
  readonly hides: Effect<"hides"> | undefined;
  readonly opening: OpeningState | undefined;
  /** Whether its edges matter under any settings: only such pieces are in the index of edges. */
  readonly hasEdges: boolean;
}

export function effectsNamed<Name extends EffectName>(kind: Pick<Kind, "effects">, does: Name): Effect<Name>[] {
  return kind.effects.filter((effect) => effect.does === does) as Effect<Name>[];
}

/** Darkness, smoke and the like: eyes find nothing in it. */
export function isOpaque({ rules }: Board, kind: Pick<Kind, "effects">): boolean {
  return effectsNamed(kind, "conceals").some(
    ({ grade, senses }) => grade === "total" && senses.includes(rules.creature.sense),
  );
}

/** Whether it is on a level, or is stairs that lead there. */
export const belongsTo = (kind: Kind, level: Level): boolean => kind.level === level || kind.to === level;

export const isHiddenHazard = (kind: Kind): boolean => effectsNamed(kind, "endangers").some(({ hidden }) => hidden);

export function barsMovement({ effects }: Pick<Kind, "effects">): boolean {
  return effects.some(({ does }) => does === "bars");
}

/** Whether a kind's edges stop what travels by a channel. */
export function stops(kind: Kind, channel: Channel | SenseChannel): boolean {
  if (channel === "movement") return barsMovement(kind);
  return channel !== "none" && kind.hides?.stops.includes(channel) === true;
}

function settingSchema(board: Board, setting: Setting): z.ZodMiniType<SettingValue> {
  if (setting.kind === "flag") return z.boolean();
  if (setting.kind === "choice") return anyCase(setting.choices);
  if (setting.kind === "senses")
    return z.array(nameAmong(Object.keys(board.rules.senses), NAMES_OF_SOME_SYSTEMS.senses));
  const convert = (limit: number): number => (setting.kind === "length" ? lengthInUnits(board, limit) : limit);
  const floored = setting.min === undefined ? z.number() : z.number().check(z.minimum(convert(setting.min)));
  return setting.max === undefined ? floored : floored.check(z.maximum(convert(setting.max)));
}

/** What a piece of this type may say, in this board's unit. */
export function schemaOfType(board: Board, { settings = {} }: TerrainType): z.ZodMiniType<PieceData> {
  const fields = Object.entries(settings).map(([name, setting]) => [name, z.optional(settingSchema(board, setting))]);
  return z.extend(pieceSchema, Object.fromEntries(fields) as Record<never, never>);
}

interface CompiledType {
  readonly definition: TerrainType;
  readonly schema: z.ZodMiniType<PieceData>;
  readonly settings: ReadonlyMap<string, { readonly kind?: string; readonly default?: SettingValue | undefined }>;
  readonly kinds: Map<string, Kind>;
}

const LENGTH = { kind: "length" } as const;

/** The settings of every type. One of a type's own with the same name takes its place. */
const COMMON_SETTINGS = {
  elevation: LENGTH,
  oneWay: {},
  level: {},
  altitude: { ...LENGTH, default: 0 },
  height: LENGTH,
  realHeight: {},
  to: {},
  stops: {},
  clearWithin: LENGTH,
  clearBeyond: LENGTH,
};

/** Whether a house type gives one of those names a meaning of its own. */
export const hasOwnSetting = ({ rules }: Board, type = "", name: keyof typeof COMMON_SETTINGS): boolean =>
  entryOf(rules.terrain, type)?.settings?.[name] !== undefined;

type CommonSettings = Pick<PieceFields, keyof typeof COMMON_SETTINGS>;

/** By type and unit. Compiling a schema takes longer than checking a hundred pieces with it, so scenes share them. */
const pieceSchemas = memoize((_: Rulebook) => new Map<string, CompiledType["schema"]>());

const typesOn = memoize((_: Board) => new Map<string, CompiledType>());

function compileType(board: Board, type: string): CompiledType {
  const byType = typesOn(board);
  let compiled = byType.get(type);
  if (!compiled) {
    const definition = entryOf(board.rules.terrain, type) ?? refuse(["type"], unknownTerrain(board.rules, type));
    const level = { default: board.firstLevel.id };
    const settings = new Map(Object.entries({ ...COMMON_SETTINGS, level, ...definition.settings }));
    const [schemas, key] = [pieceSchemas(board.rules), `${type} ${board.unit}`];
    const schema = schemas.get(key) ?? schemaOfType(board, definition);
    schemas.set(key, schema);
    compiled = { definition, schema, settings, kinds: new Map() };
    byType.set(type, compiled);
  }
  return compiled;
}

function openingOf({ opens }: TerrainType, settings: Settings): OpeningState | undefined {
  if (!opens) return undefined;
  const { open, locked, secret, disguise } = opens;
  const [isOpen, isLocked, isSecret] = [open, locked, secret].map(
    (flag) => flag !== undefined && settings[flag] === true,
  );
  const passesFor = isSecret && !isOpen ? disguise : undefined;
  const secretSettings = [locked, secret].filter((flag) => flag !== undefined);
  return { flag: open, isOpen, isLocked, isSecret, passesFor, secretSettings };
}

/** A barrier's effects, with these channels stopped in place of its own. What is climbed over still is. */
function stopping({ rules }: Board, effects: readonly Effect[], stops: Channel[]): Effect[] {
  const find = (name: EffectName): Effect | undefined => effects.find(({ does }) => does === name);
  const lines = { does: "hides", ...rules.sentences.stopsLine, ...find("hides"), stops } as Effect;
  const way = find("obstructs") ?? find("bars") ?? { does: "bars", stops, ...rules.sentences.barsWay };
  return [
    ...effects.filter(({ does }) => !["hides", "bars", "obstructs"].includes(does)),
    ...(stops.some((channel) => channel !== "movement") ? [lines] : []),
    ...(stops.includes("movement") ? [way] : []),
  ];
}

const castingShadow = (effect: Effect): Effect =>
  effect.does === "hides" && effect.stops.includes("sight")
    ? { ...effect, stops: [...new Set([...effect.stops, "light" as const])] }
    : effect;

function levelJoined(board: Board, level: Level | undefined, to: string | undefined): Level | undefined {
  if (to === undefined) return board.levels.find(({ elevation }) => elevation === level?.ceiling);
  const other = levelNamed(board, to, ["to"]);
  return other === level ? refuse(["to"], "is the level that this piece is on: name the other one") : other;
}

function makeKind(board: Board, type: string, definition: TerrainType, settings: Settings, isShaped: boolean): Kind {
  const common: CommonSettings = Object.fromEntries(
    Object.entries(settings).filter(([name]) => !definition.settings?.[name]),
  );
  const { level, altitude, to, stops, clearWithin, clearBeyond } = common;
  const { elevation, oneWay } = settings;
  const opening = openingOf(definition, settings);
  let effects = effectsOf(definition, settings);
  const [{ height = settings.height, lookOver = false } = {}] = effectsNamed({ effects }, "hides");
  const isEverywhere = !isShaped && (level ?? altitude ?? common.height) === undefined;
  const band = isEverywhere
    ? EVERYWHERE
    : bandOf(board, level, altitude, typeof height === "number" ? height : undefined);
  const realHeight = common.realHeight === true || common.height !== undefined || hangs(band);
  if (stops && !opening?.isOpen) effects = stopping(board, effects, stops);
  else if (lookOver && realHeight) effects = effects.map(castingShadow);
  const joins = effectsNamed({ effects }, "joinsLevels").length > 0;
  if (to !== undefined && !joins) refuse(["to"], "only stairs and ladders lead to another level");
  for (const field of ["stops", "clearWithin", "clearBeyond"] as const)
    if (common[field] !== undefined && !hasEdges(definition)) refuse([field], "is only for walls and other barriers");
  const setsElevation = effectsNamed({ effects }, "shapesGround").some((effect) => effect.elevation !== undefined);
  if (typeof elevation === "number" && !setsElevation) {
    effects.push({ does: "shapesGround", elevation, ...board.rules.sentences.groundRises });
  }
  const [hides, hidesAgain] = effectsNamed({ effects }, "hides");
  if (hidesAgain)
    refuse(
      ["type"],
      `two effects of \`${type}\` stop lines at once: in its pack, join their \`stops\`, or part them with \`if\``,
    );
  return {
    type,
    name: definition.name ?? type.replaceAll("-", " "),
    definition,
    settings,
    effects,
    ...band,
    oneWay: oneWay === "left" || oneWay === "right" ? oneWay : undefined,
    realHeight,
    to: joins ? levelJoined(board, band.level, to) : undefined,
    proximity: (clearWithin ?? clearBeyond) === undefined ? undefined : [clearWithin ?? 0, clearBeyond ?? Infinity],
    hides,
    opening,
    hasEdges: hasEdges(definition),
  };
}

const typed = z.object({ type: z.string() });

function typeOf(input: unknown): string {
  const type = (input as { type?: unknown } | null)?.type;
  if (typeof type === "string") return foldName(type);
  const miscased = Object.keys(input ?? {}).find((field) => field !== "type" && field.toLowerCase() === "type");
  if (miscased) refuse([miscased], `unknown field \`${miscased}\`: did you mean \`type\`?`);
  return checked(typed, input).type;
}

/** Rounded, so that a default in squares and the same length given in metres make one kind. */
const keyOf = (value: SettingValue): string => (typeof value === "number" ? value.toFixed(9) : String(value));

/** Checks a piece against its type, and finds its kind. */
export function readPiece(board: Board, input: unknown): { data: PieceData; kind: Kind } {
  const type = typeOf(input);
  const compiled = compileType(board, type);
  const data = checked(compiled.schema, input);
  data.type = type;
  const isShaped = !coversWholeMap(data);
  let given: Record<string, SettingValue> | undefined;
  let key = isShaped ? "" : "*";
  for (const name in data) {
    const setting = compiled.settings.get(name);
    const written = data[name] as SettingValue | undefined;
    if (!setting || written === undefined) continue;
    const value = setting.kind === "length" && typeof written === "number" ? written / board.scale : written;
    // A shape is on the first level, at no altitude, unless it says otherwise.
    const usual = isShaped || "summary" in setting ? setting.default : undefined;
    if (usual !== undefined && keyOf(value) === keyOf(usual)) continue;
    given = { ...given, [name]: value };
    key += `|${name}=${keyOf(value)}`;
  }
  let kind = compiled.kinds.get(key);
  if (!kind) {
    const defaults = Object.entries(compiled.definition.settings ?? {}).map(([name, setting]) => [
      name,
      setting.default,
    ]);
    kind = makeKind(board, type, compiled.definition, { ...Object.fromEntries(defaults), ...given }, isShaped);
    compiled.kinds.set(key, kind);
  }
  return { data, kind };
}

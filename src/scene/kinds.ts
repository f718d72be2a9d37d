import * as z from "zod/mini";
import { memoize } from "../memoize.ts";
import { hasEdges } from "../rules/coherence.ts";
import type { Effect, EffectName } from "../rules/effects.ts";
import { anyCase, checked, foldName, nameAmong, refuse } from "../rules/faults.ts";
import type { Setting, TerrainType } from "../rules/pack.ts";
import { entryOf, unknownTerrain } from "../rules/rulebook.ts";
import { effectsOf, type Settings, type SettingValue } from "../rules/settle.ts";
import { NAMES_OF_SOME_SYSTEMS } from "../rules/systems.ts";
import type { Channel, SenseChannel } from "../rules/terms.ts";
import { type Board, lengthInUnits } from "./board.ts";
import { type PieceData, pieceSchema } from "./schema.ts";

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
export interface Kind {
  readonly type: string;
  /** What sentences call it: "city wall". */
  readonly name: string;
  readonly definition: TerrainType;
  readonly settings: Settings;
  readonly effects: readonly Effect[];
  readonly oneWay: "left" | "right" | undefined;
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
  /** `elevation` and `oneWay` are settings of every type. */
  readonly settings: readonly (readonly [string, Partial<Setting>])[];
  readonly kinds: Map<string, Kind>;
}

const typesOn = memoize((_: Board) => new Map<string, CompiledType>());

function compileType(board: Board, type: string): CompiledType {
  const byType = typesOn(board);
  let compiled = byType.get(type);
  if (!compiled) {
    const definition = entryOf(board.rules.terrain, type) ?? refuse(["type"], unknownTerrain(board.rules, type));
    const settings = Object.entries({ elevation: { kind: "length" as const }, oneWay: {}, ...definition.settings });
    compiled = { definition, schema: schemaOfType(board, definition), settings, kinds: new Map() };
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

function makeKind(board: Board, type: string, definition: TerrainType, settings: Settings): Kind {
  const effects = effectsOf(definition, settings);
  const { elevation, oneWay } = settings;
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
    oneWay: oneWay === "left" || oneWay === "right" ? oneWay : undefined,
    hides,
    opening: openingOf(definition, settings),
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

/** Checks a piece against its type, and finds its kind. */
export function readPiece(board: Board, input: unknown): { data: PieceData; kind: Kind } {
  const type = typeOf(input);
  const compiled = compileType(board, type);
  const data = checked(compiled.schema, input);
  data.type = type;
  const values = compiled.settings.map(([name, setting]) => {
    const value = data[name] as SettingValue | undefined;
    return setting.kind === "length" && typeof value === "number" ? value / board.scale : (value ?? setting.default);
  });
  // Rounded, so that a default in squares and the same length given in metres make one kind.
  const key = values.map((value) => (typeof value === "number" ? value.toFixed(9) : value)).join("|");
  let kind = compiled.kinds.get(key);
  if (!kind) {
    kind = makeKind(
      board,
      type,
      compiled.definition,
      Object.fromEntries(compiled.settings.map(([name], i) => [name, values[i]])),
    );
    compiled.kinds.set(key, kind);
  }
  return { data, kind };
}

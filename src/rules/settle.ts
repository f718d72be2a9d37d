import type { Effect, EffectData, SettingTest } from "./effects.ts";
import type { TerrainType } from "./pack.ts";

export type SettingValue = number | boolean | string | readonly string[];

/** A piece's settings, with defaults filled in and lengths in squares. */
export type Settings = Readonly<Record<string, SettingValue | undefined>>;

function passes(value: SettingValue | undefined, test: SettingTest): boolean {
  if (typeof test !== "object") return (value ?? false) === test;
  if (test.given !== undefined && test.given !== (value !== undefined)) return false;
  if (test.above !== undefined && !(typeof value === "number" && value > test.above)) return false;
  return test.atMost === undefined || (typeof value === "number" && value <= test.atMost);
}

function settle(effect: EffectData, settings: Settings): Effect[] {
  const fields = Object.entries(effect).map(([field, value]) => {
    const refers = field !== "if" && typeof value === "object" && "setting" in value;
    return [field, refers ? settings[String(value.setting)] : value];
  });
  const settled = Object.fromEntries(fields);
  if (effect.does !== "blocks") return [settled as Effect];
  const parts = new Set(effect.stops.map((channel) => (channel === "movement" ? "bars" : "hides")));
  return [...parts].map((does) => ({ ...settled, does }) as Effect);
}

/** What a piece of this type does, given its settings. */
export function effectsOf(type: TerrainType, settings: Settings): Effect[] {
  return Object.values(type.effects ?? {})
    .filter((effect) => Object.entries(effect.if ?? {}).every(([name, test]) => passes(settings[name], test)))
    .flatMap((effect) => settle(effect, settings));
}

// What an editor offers under each system, which is loaded with it.
import type { Rulebook } from "../rules/pack.ts";
import { CREATURE_PRESETS } from "../rules/packs/staples.ts";
import type { SystemName } from "../rules/systems.ts";
import type { CreatureData } from "../scene/schema.ts";

/** A creature for an editor to start from. Lengths are in squares. */
export interface CreaturePreset extends Omit<CreatureData, "id" | "at" | "traits" | "weapons"> {
  readonly name: string;
  readonly summary: string;
  readonly side: string;
  readonly traits?: readonly string[];
  readonly weapons: Readonly<NonNullable<CreatureData["weapons"]>>;
}

export interface Presets {
  readonly creatures: readonly CreaturePreset[];
  /** Those that the system knows only so that another game's scenes open. */
  readonly foreignSenses: readonly string[];
}

const loaded = new Map<SystemName | undefined, Presets>();

export function registerPresets(system: SystemName, presets: Presets): void {
  loaded.set(system, presets);
}

export const creaturePresets = (system?: SystemName): readonly CreaturePreset[] =>
  loaded.get(system)?.creatures ?? CREATURE_PRESETS;

export const sensesOffered = ({ senses }: Rulebook, system?: SystemName): string[] =>
  Object.keys(senses).filter((name) => !loaded.get(system)?.foreignSenses.includes(name));

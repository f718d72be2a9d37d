// The game systems besides d20. Each is loaded by itself, so that a page or a bundle has only the one that it uses.

import type * as z from "zod/mini";
import { type Fault, refuse } from "./faults.ts";
import type { Pack, PackPart, Rulebook } from "./pack.ts";

export const SYSTEM_NAMES = ["d20", "5e", "5e-2014", "pf2e"] as const;
export type SystemName = (typeof SYSTEM_NAMES)[number];

/** The optional packs of all these systems, loaded or not. Under a system that lacks one, listing it does nothing. */
export const OPTIONAL_PACK_NAMES: readonly string[] = ["flanking"];

/** The conditions, senses and damage types that only some systems have. Elsewhere they stay in a scene and do nothing. */
export const NAMES_OF_SOME_SYSTEMS = {
  conditions:
    "buried charmed concealed confused dazzled deafened disengaged dodging fatigued frightened frightened-2 frightened-3 frightened-4 grabbed grappled immobilized incapacitated invisible off-guard paralyzed petrified poisoned quickened restrained sickened sickened-2 slowed slowed-2 still stunned taking-cover unconscious".split(
      " ",
    ),
  senses: "devils-sight echolocation greater-darkvision low-light scent truesight".split(" "),
  damageTypes:
    "acid bleed cold electricity fire force lightning mental necrotic poison psychic radiant sonic spirit thunder vitality void".split(
      " ",
    ),
};

export interface System {
  /** What it lays over the core pack, in order. */
  readonly parts: readonly PackPart[];
  /** The packs that a scene may turn on by name, in `rules`. */
  readonly options: readonly Pack[];
  /** What a house pack may make of its rulebook. */
  readonly schema: z.ZodMiniType<Rulebook>;
  readonly turnFaults: (rules: Rulebook) => Fault[];
}

const loaded = new Map<SystemName, System>();

export function registerSystem(name: SystemName, system: System): void {
  loaded.set(name, system);
}

export function systemNamed(name: SystemName): System {
  return loaded.get(name) ?? refuse(["system"], `\`${name}\` is not loaded: first \`await loadSystem("${name}")\``);
}

export const loadedSystems = (): SystemName[] => [...loaded.keys()];

// The game systems besides d20. Each is loaded by itself, so that a page or a bundle has only the one that it uses.
import { refuse } from "./faults.ts";
import type { Pack, PackPart } from "./pack.ts";

export const SYSTEM_NAMES = ["d20", "5e", "5e-2014", "pf2e"] as const;
export type SystemName = (typeof SYSTEM_NAMES)[number];

/** The optional packs of all these systems, loaded or not. Under a system that lacks one, listing it does nothing. */
export const OPTIONAL_PACK_NAMES: readonly string[] = ["flanking"];

export interface System {
  /** What it lays over the core pack, in order. */
  readonly parts: readonly PackPart[];
  /** The packs that a scene may turn on by name, in `rules`. */
  readonly options: readonly Pack[];
}

const loaded = new Map<SystemName, System>();

export function registerSystem(name: SystemName, parts: System["parts"], options: System["options"] = []): void {
  loaded.set(name, { parts, options });
}

export function systemNamed(name: SystemName): System {
  return loaded.get(name) ?? refuse(["system"], `\`${name}\` is not loaded: first \`await loadSystem("${name}")\``);
}

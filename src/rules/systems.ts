// The game systems besides d20. Each is loaded by itself, so that a page or a bundle has only the one that it uses.
import { refuse } from "./faults.ts";
import type { PackPart } from "./pack.ts";

export const SYSTEM_NAMES = ["d20", "5e", "5e-2014", "pf2e"] as const;
export type SystemName = (typeof SYSTEM_NAMES)[number];

const loaded = new Map<SystemName, readonly PackPart[]>();

export function registerSystem(name: SystemName, parts: readonly PackPart[]): void {
  loaded.set(name, parts);
}

/** What a system lays over the core pack, in order. */
export function partsOfSystem(name: SystemName): readonly PackPart[] {
  return loaded.get(name) ?? refuse(["system"], `\`${name}\` is not loaded: first \`await loadSystem("${name}")\``);
}

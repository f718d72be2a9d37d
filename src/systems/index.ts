// `defilade/systems`
import type { SystemName } from "../rules/systems.ts";
import "./preloaded.ts";

export { SYSTEM_NAMES, type SystemName } from "../rules/systems.ts";
export { type CreaturePreset, creaturePresets, sensesOffered } from "./presets.ts";

const LOADERS: Readonly<Record<SystemName, () => unknown>> = {
  d20: () => undefined,
  "5e": () => import("./5e.ts"),
  "5e-2014": () => import("./5e-2014.ts"),
  pf2e: () => import("./pf2e.ts"),
};

/** In a browser, await this before opening a scene of that system. An unknown name is left for the scene to refuse. */
export async function loadSystem(name: string = "d20"): Promise<void> {
  if (Object.hasOwn(LOADERS, name)) await LOADERS[name as SystemName]();
}

// How well Foundry lights the ground that no light reaches.
import type { FoundryBehaviour, FoundryScene } from "./schema.ts";

/** All but `lit` are terrain types. */
export type Gloom = "lit" | "dim" | "darkness";

const DIM_FROM = 0.25;

/** It shines while the darkness level is from `min` to `max`. Before version 12 it had only a threshold. */
function globalLightOf(scene: FoundryScene): { enabled: boolean; min: number; max: number } {
  const { enabled = scene.globalLight ?? false, darkness: { min = 0, max = scene.globalLightThreshold ?? 1 } = {} } =
    scene.environment?.globalLight ?? {};
  return { enabled, min, max };
}

/** With token vision on, which is the default, Foundry shows only what is lit, whatever the darkness level. */
export function gloomAt(level: number, scene: FoundryScene): Gloom {
  if (scene.tokenVision === false) return "lit";
  const { enabled, min, max } = globalLightOf(scene);
  if (!enabled || level < min || level > max) return "darkness";
  return level < DIM_FROM ? "lit" : "dim";
}

/** The level in a region that sets, brightens or darkens it. */
export function adjusted(level: number, { mode = 0, modifier = 0 }: FoundryBehaviour["system"] = {}): number {
  if (mode === 0) return modifier;
  return mode === 1 ? level * (1 - modifier) : 1 - (1 - level) * (1 - modifier);
}

export function explainGloom(level: number, scene: FoundryScene): string {
  if (scene.tokenVision === false) return "The map is lit, since token vision is off in Foundry. Walls still count.";
  const gloom = gloomAt(level, scene);
  if (gloom !== "darkness")
    return `The map is ${gloom}: global light is on, at a darkness level of ${level}, and is dim from ${DIM_FROM}.`;
  const { enabled, min, max } = globalLightOf(scene);
  const cause = enabled
    ? `global light shines only at darkness levels from ${min} to ${max}, and the level is ${level}`
    : "global light is off";
  return (
    `The map is dark, as in Foundry: ${cause}. Creatures see only by lights and darkvision. ` +
    "To light it all, press Day at the table, or remove the `darkness` pieces."
  );
}

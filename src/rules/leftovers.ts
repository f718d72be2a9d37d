// Fields of the first rulebook that some callers still read. They are derived, and go with their last reader.
import type { Rulebook } from "./pack.ts";

export function withLeftovers(rules: Rulebook): Rulebook {
  if (Object.hasOwn(rules.encounter, "door")) return rules;
  const { listening, unseenFoes, modifiers } = rules;
  const { multiply = 1, forbidPaces = [] } = modifiers.blindedSpeed?.on === "move" ? modifiers.blindedSpeed : {};
  const value = listening &&
    unseenFoes && {
      moveMultiplier: multiply,
      forbiddenPaces: forbidPaces,
      struckReach: unseenFoes.pinpointReach,
      listen: listening,
    };
  const [type = "door", door] = Object.entries(rules.terrain).findLast(([, { opens }]) => opens?.disguise) ?? [];
  const encounter = Object.defineProperty({ ...rules.encounter }, "door", {
    value: { type, disguise: door?.opens?.disguise ?? "wall" },
  });
  return Object.defineProperty(Object.assign(rules, { encounter }), "blindfight", { value, configurable: true });
}

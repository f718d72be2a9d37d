// A skill check as its maker foresees it. The card that shows it and the action that rolls it both come here.
import { type CheckAnswer, judgeCheck } from "../../referee/combat/check.ts";
import { stanceNamed } from "../../referee/stance.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { withoutIds } from "../phrases.ts";
import type { Refusal } from "../refusal.ts";

/** `known` is the scene as the actor knows it. */
export function previewCheck(known: Scene, { id }: Creature, skill: string, dc?: number): CheckAnswer {
  return judgeCheck(known, stanceNamed(known, id, ["who"]), skill, { dc });
}

export function whyNotCheck({ possible, reasons }: CheckAnswer): Refusal | undefined {
  return possible ? undefined : { code: "cannotCheck", reason: withoutIds(reasons).at(-1)?.text ?? "" };
}

import type { Creature } from "../../scene/creatures.ts";
import type { Draft } from "../draft.ts";
import { changeCreature } from "../knowledge.ts";
import { tellWitnesses } from "../reports.ts";
import { isDown } from "../seats.ts";

export function wound(draft: Draft, victim: Creature, damage: number): void {
  const { hp } = victim.data;
  if (hp === undefined || damage === 0) return;
  // Only d20 counts hit points below 0.
  const lowest = draft.scene.board.rules.combat.rolls ? 0 : -Infinity;
  const wounded = changeCreature(draft, victim, { hp: Math.max(hp - damage, lowest) });
  if (isDown(wounded) && !isDown(victim)) tellWitnesses(draft, "down", wounded, "goesDown");
}

// The ruling between the creature in hand and the one that is pointed at.
import { useMemo } from "react";
import { type AttackAnswer, attack } from "../../../referee/combat/attack.ts";
import { type LookAnswer, look } from "../../../referee/sight/look.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { type Play, usePlay } from "../play.ts";

/** The id of the creature last pointed at. It stays when the pointer moves on, so that the card can be read and used. */
export const target = createStore<string | undefined>(undefined);

export interface Ruling {
  readonly from: Creature;
  readonly to: Creature;
  readonly look: LookAnswer;
  /** One for each weapon. */
  readonly attacks: readonly (AttackAnswer & { readonly weapon: string })[];
}

export function rulingBetween({ scene }: Pick<Play, "scene" | "view">, from: Creature, to: Creature): Ruling {
  const pair = { from: from.id, to: to.id };
  const attacks = from.weapons.map(({ name: weapon }) => ({ weapon, ...attack(scene, { ...pair, weapon }) }));
  return { from, to, look: look(scene, pair), attacks };
}

export function useRuling(): Ruling | undefined {
  const { scene, view, who } = usePlay();
  const other = scene.creatureById.get(useStore(target) ?? "");
  return useMemo(
    () => (who && other && other !== who ? rulingBetween({ scene, view }, who, other) : undefined),
    [scene, view, who, other],
  );
}

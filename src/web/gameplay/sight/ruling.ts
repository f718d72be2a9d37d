// The ruling between the creature in hand and the one that is pointed at.
import { useMemo } from "react";
import { type Ruling as Judgement, rulingOn } from "../../../play/index.ts";
import { trueRuling } from "../../../play/view/true-ruling.ts";
import { look } from "../../../referee/sight/look.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { preview } from "../../stage/preview.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { type Play, usePlay } from "../play.ts";

/** The id of the creature last pointed at. It stays when the pointer moves on, so that the card can be read and used. */
export const target = createStore<string | undefined>(undefined);

export interface Ruling extends Judgement {
  readonly from: Creature;
  readonly to: Creature;
}

export function rulingBetween(
  { scene, view, game }: Pick<Play, "scene" | "view" | "game">,
  from: Creature,
  to: Creature,
): Ruling {
  const given = game ? trueRuling(game, scene, from, to) : rulingOn(view, from.id, to.id);
  if (given) return { from, to, ...given };
  const known = look(scene, { from: from.id, to: to.id });
  if (from.side === to.side || !known.perceives) return { from, to, look: known, attacks: [] };
  // Only an ally perceives it, and nothing that the seat knows of says why.
  const missed = { perceives: false, concealment: "total", sense: null, reasons: known.reasons.slice(0, 1) } as const;
  return { from, to, look: { ...known, ...missed }, attacks: [] };
}

/** The game master's follows a creature that is being dragged. A seat can only be told of where it stands. */
export function useRuling(): Ruling | undefined {
  const { scene: settled, view, game, who } = usePlay();
  const id = useStore(target);
  const moved = useStore(preview, (scene) => (id === undefined ? undefined : scene));
  return useMemo(() => {
    const scene = moved ?? settled;
    const [from, to] = [who?.id, id].map((each) => scene.creatureById.get(each ?? ""));
    return from && to && from !== to && (game || !moved) ? rulingBetween({ scene, view, game }, from, to) : undefined;
  }, [settled, moved, view, game, who, id]);
}

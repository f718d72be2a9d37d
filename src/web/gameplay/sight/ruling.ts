// The ruling between the creature in hand and the one that is pointed at.

import { useMemo } from "react";
import { type Ruling, rulingBetween } from "../../../play/index.ts";
import type { Creature } from "../../../scene/index.ts";
import { preview } from "../../stage/preview.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";

/** The id of the creature last pointed at. It stays when the pointer moves on, so that the card can be read and used. */
export const target = createStore<string | undefined>(undefined);

export interface PairRuling extends Ruling {
  readonly from: Creature;
  readonly to: Creature;
}

/** The game master's follows a creature that is being dragged. A seat can only be told of where it stands. */
export function useRuling(): PairRuling | undefined {
  const { scene: settled, view, game, who } = usePlay();
  const id = useStore(target);
  const moved = useStore(preview, (scene) => (id === undefined ? undefined : scene));
  return useMemo(() => {
    const scene = moved ?? settled;
    const [from, to] = [who?.id, id].map((each) => scene.creatureById.get(each ?? ""));
    return from && to && from !== to && (game || !moved)
      ? { from, to, ...rulingBetween({ scene, view, game }, from, to) }
      : undefined;
  }, [settled, moved, view, game, who, id]);
}

export { rulingBetween };

// The game master's last word on a pair of creatures.

import type { Scene } from "../scene/scene.ts";
import type { Game, PairRuling } from "./game.ts";
import { hasStayed } from "./positions.ts";

export function pairRulingOn({ pairRulings }: Game, from: string, to: string): PairRuling | undefined {
  return pairRulings?.find((ruling) => ruling.from === from && ruling.to === to);
}

/** Those of which neither party has moved or gone. A change of the board, such as of its rules, lifts them all. */
export function rulingsKept(rulings: readonly PairRuling[], before: Scene, after: Scene): PairRuling[] {
  const stays = (id: string): boolean => hasStayed(id, before, after);
  return before.board === after.board ? rulings.filter(({ from, to }) => stays(from) && stays(to)) : [];
}

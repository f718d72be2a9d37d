// Whether a creature has the cover or concealment to hide from another, under a system's `stealth`.

import { pairOf } from "../../referee/sight/pair.ts";
import { isEyes, perceive, sight } from "../../referee/sight/perceive.ts";
import { coverRank } from "../../rules/lookup.ts";
import { CONCEALMENTS, type Concealment, type Cover } from "../../rules/terms.ts";
import type { StealthRules } from "../../rules/turn.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { raisedCover } from "../cover.ts";
import type { Game } from "../game.ts";
import { pairRulingOn } from "../pair-rulings.ts";
import { creatureStateOf, isDown, stanceIn } from "../seats.ts";
import { isFighting, isOnTurn } from "../turns.ts";

/** The hider's cover from an observer, with the game master's word and any cover that it has taken. */
export function coverFrom(game: Game, scene: Scene, hider: Creature, observer: Creature): Cover {
  const pair = pairOf(scene, stanceIn(scene, observer), stanceIn(scene, hider));
  return (
    pairRulingOn(game, observer.id, hider.id)?.cover ??
    raisedCover(scene, pair.observer, pair.target) ??
    sight(pair).cover
  );
}

/** What the observer's eyes would make of it, if it were not hiding. */
export function concealmentFromEyes(game: Game, scene: Scene, hider: Creature, observer: Creature): Concealment {
  const pair = pairOf(scene, stanceIn(scene, observer), stanceIn(scene, hider));
  const ruled = pairRulingOn(game, observer.id, hider.id)?.concealment;
  return ruled ?? perceive(pair, {}, observer.senses.filter(isEyes)).concealment;
}

export function hasShelter(game: Game, scene: Scene, hider: Creature, observer: Creature): boolean {
  const { rules } = scene.board;
  const needed = rules.stealth as StealthRules;
  if (isDown(observer)) return true;
  const concealment = concealmentFromEyes(game, scene, hider, observer);
  if (CONCEALMENTS.indexOf(concealment) >= CONCEALMENTS.indexOf(needed.concealment)) return true;
  const cover = coverFrom(game, scene, hider, observer);
  // Glass is total cover, and hides nobody.
  return cover !== "total" && coverRank(rules, cover) >= coverRank(rules, needed.cover);
}

/** Whether a hider may be in the open just now without being seen. */
export function needsNoShelter(game: Game, { board }: Scene, hider: Creature): boolean {
  if (creatureStateOf(game, hider.id).hiding?.sneaking) return true;
  return board.rules.stealth?.lingers === true && isFighting(game, hider.id) && isOnTurn(game, hider);
}

// What a creature can tell of a foe that it does not see: by ear, or by another sense that is not precise.

import { distanceBetween } from "../../geometry/point.ts";
import { memoizePair } from "../../memoize.ts";
import { judgeCheck, type PossibleCheck } from "../../referee/combat/check.ts";
import { pairOf } from "../../referee/sight/pair.ts";
import { isPrecise, perceive } from "../../referee/sight/perceive.ts";
import { foldName } from "../../rules/faults.ts";
import type { Detection } from "../../rules/terms.ts";
import type { Board } from "../../scene/board.ts";
import type { Creature, CreatureSense } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Game } from "../game.ts";
import { creatureStateOf, isDown, stanceIn } from "../seats.ts";
import { concealmentFromEyes } from "./shelter.ts";

const HEARING = "hearing";

/** With the usual ears, unless it lists its own or says that it has none. */
const roughSensesOf = memoizePair(({ rules }: Board, { senses, data }: Creature): CreatureSense[] => {
  const listsEars = Object.keys(data.senses ?? {}).some((name) => foldName(name) === HEARING);
  const ears =
    listsEars || !rules.senses[HEARING]
      ? []
      : [{ ...rules.senses[HEARING], name: HEARING, range: rules.stealth?.hearing ?? 0 }];
  return [...senses, ...ears].filter((sense) => !isPrecise(sense));
});

export function isDeaf(scene: Scene, creature: Creature): boolean {
  const { spot } = scene.board.rules.encounter.skills;
  return (
    creature.conditions.length > 0 && !judgeCheck(scene, stanceIn(scene, creature), spot, { byEar: true }).possible
  );
}

/** The best state that an observer's rough senses allow. One that is `stealthy` is not heard, or with degrees not located at all. */
export function senseRoughly(scene: Scene, observer: Creature, other: Creature, stealthy = false): Detection {
  const { board } = scene;
  // The gap between two spaces is never less than this, whatever a diagonal counts for.
  const apart = distanceBetween(observer.at, other.at) / Math.SQRT2 - observer.size - other.size;
  const inRange = roughSensesOf(board, observer).filter(({ range }) => range >= apart);
  if (inRange.length === 0) return "unnoticed";
  const isSilent = stealthy || isDown(other) || isDeaf(scene, observer);
  const isEluded = ({ name, acuity }: CreatureSense): boolean =>
    name === HEARING ? isSilent : stealthy && acuity === "imprecise" && board.rules.stealth?.method === "degrees";
  const senses = inRange.filter((sense) => !isEluded(sense));
  return (
    perceive(pairOf(scene, stanceIn(scene, observer), stanceIn(scene, other)), {}, senses).detection ?? "unnoticed"
  );
}

/** What an observer can tell just now of a foe that it does not perceive. One that only hides is followed by eye. */
export function sensedState(game: Game, scene: Scene, observer: Creature, other: Creature): Detection {
  const { from = [], undetectedBy = [] } = creatureStateOf(game, other.id).hiding ?? {};
  const stealthy = undetectedBy.includes(observer.id);
  const isWatched =
    !stealthy && from.includes(observer.id) && concealmentFromEyes(game, scene, other, observer) !== "total";
  return isWatched ? "hidden" : senseRoughly(scene, observer, other, stealthy);
}

/** The check by which an observer would find a hider: by eye if it could see it, and otherwise by ear. */
export function checkToFind(game: Game, scene: Scene, observer: Creature, hider: Creature): PossibleCheck | undefined {
  const byEar = concealmentFromEyes(game, scene, hider, observer) === "total";
  const aim = byEar ? { byEar } : { target: stanceIn(scene, hider) };
  const check = judgeCheck(scene, stanceIn(scene, observer), scene.board.rules.encounter.skills.spot, aim);
  return check.possible ? check : undefined;
}

/** The DC of a creature's statistic where it stands. */
export function dcOf(scene: Scene, creature: Creature, skill: string): number {
  const check = judgeCheck(scene, stanceIn(scene, creature), skill);
  return check.possible ? (check.passive ?? 0) : 0;
}

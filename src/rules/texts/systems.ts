// The rules of each system besides d20, in words.
import type { SystemName } from "../systems.ts";
import { combatText as fifthCombat } from "./5e/combat.ts";
import { movementText as fifthMovement } from "./5e/movement.ts";
import { sightText as fifthSight } from "./5e/sight.ts";
import { turnText as fifthTurn } from "./5e/turn.ts";
import { combatText as fifth2014Combat } from "./5e-2014/combat.ts";
import { movementText as fifth2014Movement } from "./5e-2014/movement.ts";
import { turnText as fifth2014Turn } from "./5e-2014/turn.ts";
import { type Chapter, RULE_TEXTS, textsIn } from "./chapters.ts";
import { coreText } from "./core.ts";
import { combatText as sharedCombat } from "./games/combat.ts";
import { geometryText as sharedGeometry } from "./games/geometry.ts";
import { movementText as sharedMovement } from "./games/movement.ts";
import { sightText as sharedSight } from "./games/sight.ts";
import { combatText as pathfinderCombat } from "./pf2e/combat.ts";
import { movementText as pathfinderMovement } from "./pf2e/movement.ts";
import { sightText as pathfinderSight } from "./pf2e/sight.ts";
import { turnText as pathfinderTurn } from "./pf2e/turn.ts";

type Game = Exclude<SystemName, "d20">;

/** A system that lies `under` another has only the chapters that tell how it differs. */
export const SYSTEM_TEXTS: Readonly<Record<Game, { under?: Game; chapters: readonly Chapter[] }>> = {
  "5e": {
    chapters: [
      sharedGeometry,
      sharedSight,
      fifthSight,
      sharedMovement,
      fifthMovement,
      sharedCombat,
      fifthCombat,
      fifthTurn,
    ].flat(),
  },
  "5e-2014": { under: "5e", chapters: [fifth2014Movement, fifth2014Combat, fifth2014Turn].flat() },
  pf2e: {
    chapters: [
      sharedGeometry,
      sharedSight,
      pathfinderSight,
      sharedMovement,
      pathfinderMovement,
      sharedCombat,
      pathfinderCombat,
      pathfinderTurn,
    ].flat(),
  },
};

/** The rules of the core pack that hold for d20 alone. */
const ONLY_D20 = ["cliff", "hide", "roll", "height.literal"];

/** The core's chapters, without the rules that the system words for itself, and then its own. */
export function chaptersOf(system: Game): readonly Chapter[] {
  const { under, chapters } = SYSTEM_TEXTS[system];
  if (under) return [...chaptersOf(under), ...chapters];
  const own = textsIn(chapters);
  const core = coreText.map((chapter) => ({
    ...chapter,
    passages: chapter.passages.filter(({ rule = "" }) => !own.has(rule) && !ONLY_D20.includes(rule)),
  }));
  return [...core, ...chapters];
}

/** Each of a system's rules in words, by its id. */
export const ruleTextsOf = (system: SystemName = "d20"): ReadonlyMap<string, string> =>
  system === "d20" ? RULE_TEXTS : textsIn(chaptersOf(system));

// The modifiers on the two ends of an attack, each with its sentence and its words for the summary.
import { EPSILON } from "../../../geometry/point.ts";
import type { Modifier } from "../../../rules/modifiers.ts";
import type { Concealment } from "../../../rules/terms.ts";
import { distanceOf } from "../../distance.ts";
import { modifiersIn, type SpokenBonus } from "../../modifiers.ts";
import { cite, percent, signed } from "../../reasons.ts";
import { nameOf } from "../../stance.ts";
import { type AttackContext, situationOf } from "../attack-modifiers.ts";
import type { Strike } from "../strike.ts";
import { rollTestsOf, watchingFoe } from "./situation.ts";
import { flankingAlly } from "./threat.ts";

export type AttackSelector = "attack" | "defence" | "precision";

/** The fields of any modifier of an attack. */
type AttackModifier = Omit<Modifier<"attack">, "on"> & Omit<Modifier<"defence">, "on"> & { on: AttackSelector };

export interface Applied extends SpokenBonus {
  readonly source: AttackModifier;
  /** Its `label`, if it has one, and its sentence, filled in. */
  readonly label: string | undefined;
  readonly text: string;
}

/** `concealment` is that of the other party, from the one whom the selector picks. */
export function appliedModifiers(
  context: AttackContext,
  strike: Strike,
  on: AttackSelector,
  concealment: Concealment,
): Applied[] {
  const { scene, notes } = context;
  const { board } = scene;
  const { attacker, target, weapon } = strike;
  const situation = situationOf(context, on, () => concealment);
  const { who, other } = situation;
  const parties = { scene, who, other, strike };
  const increment = Math.max(1, Math.ceil(distanceOf(board, attacker, target) / weapon.range - EPSILON) || 1);
  return modifiersIn(board.rules, { ...situation, weapon, passes: rollTestsOf(parties) }, on).map(
    (source: AttackModifier) => {
      const { add = 0, missChance = 0, increments, label, rule, when } = source;
      const value = increments === undefined ? add : add * (increment - 1);
      const ally = when?.flanked ? flankingAlly(scene, attacker, target) : undefined;
      const foe = when?.foeWithin === undefined ? undefined : watchingFoe(parties, when.foeWithin);
      const words = {
        who: nameOf(board, who),
        other: nameOf(board, other),
        attacker: nameOf(board, attacker),
        observer: nameOf(board, attacker),
        target: nameOf(board, target),
        weapon: weapon.name,
        modifier: signed(value),
        chance: percent(missChance),
        increment,
        ally: ally?.body.name,
        foe: foe?.body.name,
      };
      return {
        source,
        value,
        label: label && cite(board, { rule, text: label }, words).text,
        text: cite(board, source, words).text,
        say: () => notes.say(source, words),
      };
    },
  );
}

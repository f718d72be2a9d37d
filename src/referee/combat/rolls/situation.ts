// The tests of a modifier that come with the systems.
import { EPSILON } from "../../../geometry/point.ts";
import { foldName } from "../../../rules/faults.ts";
import type { ModifierTests, RollTest } from "../../../rules/system-fields.ts";
import type { Concealment } from "../../../rules/terms.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Situation } from "../../circumstance.ts";
import { distanceOf } from "../../distance.ts";
import { isSqueezing } from "../../movement/modes/squeeze.ts";
import { pairOf } from "../../sight/pair.ts";
import { isEyes, perceive } from "../../sight/perceive.ts";
import type { Stance } from "../../stance.ts";
import type { Strike } from "../strike.ts";
import { areWithin, enemiesWithin, flankingAlly } from "./threat.ts";

/** Whom a modifier would fall on, the other party, and the attack between them if there is one. */
export interface Parties {
  readonly scene: Scene;
  readonly who: Stance;
  readonly other: Stance;
  readonly strike?: Strike;
}

/** How well one makes out another. In an attack, the encounter may know better than the map who sees the attacker. */
export function concealmentOf(scene: Scene, observer: Stance, seen: Stance, strike?: Strike): Concealment {
  const ofAttacker = seen === strike?.attacker;
  const told = ofAttacker && observer.body.id === strike.target.body.id ? strike.targetPerceives : undefined;
  if (told === false || (!told && ofAttacker && strike.unseenBy?.includes(observer.body.id))) return "total";
  const { concealment } = perceive(pairOf(scene, observer, seen));
  return told && concealment === "total" ? "none" : concealment;
}

export const watchingFoe = ({ scene, who, strike }: Parties, limit: number): Stance | undefined =>
  enemiesWithin(scene, who, limit).find((foe) => concealmentOf(scene, foe, who, strike) !== "total");

/** "Light crossbow +1" is a crossbow, and "darts" are a dart, but a "bayonet" is no net. */
const spaced = (name: string): string => ` ${foldName(name).replace(/[^\p{L}]+/gu, " ")} `.replaceAll("s ", " ");

const TESTS: { [Name in RollTest]: (wanted: NonNullable<ModifierTests[Name]>, parties: Parties) => boolean } = {
  weaponNames: (names, { strike }) => names.some((name) => strike && spaced(strike.weapon.name).includes(spaced(name))),
  agile: (wanted, { strike }) => strike?.weapon.agile === wanted,
  nth: (nth, { strike }) => strike !== undefined && (strike.nth ?? 1) >= nth,
  within: (limit, { scene, who, other }) => areWithin(scene.board, who, other, limit),
  pastRange: (wanted, { scene, strike }) =>
    strike !== undefined &&
    wanted ===
      (strike.weapon.kind !== "melee" &&
        distanceOf(scene.board, strike.attacker, strike.target) > strike.weapon.range + EPSILON),
  squeezing: (wanted, { who }) => isSqueezing(who.terrain, who.body, who.at) === wanted,
  flanked: (wanted, { scene, strike }) =>
    strike !== undefined && wanted === (flankingAlly(scene, strike.attacker, strike.target) !== undefined),
  foeWithin: (limit, parties) => watchingFoe(parties, limit) !== undefined,
  eyesOnly: (wanted, { scene, who, other }) => {
    const senses = who.body.senses.filter((sense) => !isEyes(sense));
    return wanted === (perceive(pairOf(scene, who, other), {}, senses).concealment === "total");
  },
};

export const rollTestsOf =
  (parties: Parties): NonNullable<Situation["passes"]> =>
  (test, when) =>
    (TESTS[test] as (wanted: unknown, parties: Parties) => boolean)(when[test], parties);

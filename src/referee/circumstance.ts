import { EPSILON } from "../geometry/point.ts";
import type { Circumstance } from "../rules/effects.ts";
import type { Pace } from "../rules/terms.ts";
import type { Weapon } from "../scene/creatures.ts";
import type { Kind } from "../scene/kinds.ts";
import type { Stance } from "./stance.ts";

/** Who an effect would fall on, and what they are doing. A test of something left out fails. */
export interface Situation {
  readonly who: Pick<Stance, "body" | "depth" | "ground">;
  readonly other?: Pick<Stance, "depth" | "ground">;
  readonly pace?: Pace;
  readonly weapon?: Weapon;
}

type Tests = {
  readonly [Name in keyof Circumstance]-?: (
    wanted: NonNullable<Circumstance[Name]>,
    situation: Situation,
    kind: Kind,
  ) => boolean;
};

const TESTS: Tests = {
  native: (wanted, { who }, kind) => who.body.native.includes(kind.type) === wanted,
  trait: (trait, { who }) => who.body.traits.includes(trait),
  lacksTrait: (trait, { who }) => !who.body.traits.includes(trait),
  condition: (condition, { who }) => who.body.conditions.includes(condition),
  lacksCondition: (condition, { who }) => !who.body.conditions.includes(condition),
  swims: (wanted, { who }) => who.body.swimSpeed > 0 === wanted,
  underwater: (wanted, { who }) => who.depth > 0 === wanted,
  depthAtLeast: (depth, { who }) => who.depth >= depth - EPSILON,
  otherUnderwater: (wanted, { other }) => other !== undefined && other.depth > 0 === wanted,
  otherOnLowerGround: (wanted, { who, other }) => other !== undefined && other.ground < who.ground - EPSILON === wanted,
  paces: (paces, { pace }) => pace !== undefined && paces.includes(pace),
  weaponKinds: (kinds, { weapon }) => weapon !== undefined && kinds.includes(weapon.kind),
  damageTypes: (types, { weapon }) => weapon?.damageType !== undefined && types.includes(weapon.damageType),
  naturalWeapon: (wanted, { weapon }) => weapon?.natural === wanted,
  underwaterWeapon: (wanted, { weapon }) => weapon?.underwater === wanted,
};

/** Whether an effect of a kind of terrain falls on someone in this situation. */
export function applies({ when }: { readonly when?: Circumstance }, kind: Kind, situation: Situation): boolean {
  for (const key in when) {
    const name = key as keyof Circumstance;
    const test = TESTS[name] as (wanted: unknown, situation: Situation, kind: Kind) => boolean;
    if (when[name] !== undefined && !test(when[name], situation, kind)) return false;
  }
  return true;
}

import { EPSILON } from "../geometry/point.ts";
import type { Circumstance } from "../rules/effects.ts";
import type { ModifierTests, RollTest } from "../rules/system-fields.ts";
import type { Concealment, Pace } from "../rules/terms.ts";
import type { Weapon } from "../scene/creatures.ts";
import type { Kind } from "../scene/kinds.ts";
import type { Stance } from "./stance.ts";

/** Who an effect would fall on, and what they are doing. A test of something left out fails. */
export interface Situation {
  readonly who: Pick<Stance, "body" | "depth" | "ground"> & Partial<Pick<Stance, "feet">>;
  readonly other?: Pick<Stance, "depth" | "feet">;
  readonly pace?: Pace;
  readonly weapon?: Weapon;
  readonly opportunity?: boolean;
  readonly skill?: { readonly name: string; readonly needsEyes: boolean };
  /** These take a ruling on sight, so they are asked only when a test gets that far. */
  isBlinded?(): boolean;
  seesOther?(): boolean;
  otherConcealment?(): Concealment;
  readonly passes?: ((test: RollTest, when: ModifierTests) => boolean) | undefined;
}

type When = Circumstance & ModifierTests;

/** The rest come with the systems, as a situation's `passes`. */
type Tests = {
  readonly [Name in Exclude<keyof When, RollTest>]-?: (
    wanted: NonNullable<When[Name]>,
    situation: Situation,
    kind: Kind | undefined,
  ) => boolean;
};

const TESTS: Tests = {
  native: (wanted, { who }, kind) => kind !== undefined && who.body.native.includes(kind.type) === wanted,
  trait: (trait, { who }) => who.body.traits.includes(trait),
  lacksTrait: (trait, { who }) => !who.body.traits.includes(trait),
  condition: (condition, { who }) => who.body.conditions.includes(condition),
  lacksCondition: (condition, { who }) => !who.body.conditions.includes(condition),
  swims: (wanted, { who }) => who.body.swimSpeed > 0 === wanted,
  underwater: (wanted, { who }) => who.depth > 0 === wanted,
  depthAtLeast: (depth, { who }) => who.depth >= depth - EPSILON,
  otherUnderwater: (wanted, { other }) => other !== undefined && other.depth > 0 === wanted,
  otherOnLowerGround: (wanted, { who, other }) =>
    other !== undefined && other.feet < (who.feet ?? who.ground) - EPSILON === wanted,
  paces: (paces, { pace }) => pace !== undefined && paces.includes(pace),
  weaponKinds: (kinds, { weapon }) => weapon !== undefined && kinds.includes(weapon.kind),
  damageTypes: (types, { weapon }) => weapon?.damageType !== undefined && types.includes(weapon.damageType),
  naturalWeapon: (wanted, { weapon }) => weapon?.natural === wanted,
  underwaterWeapon: (wanted, { weapon }) => weapon?.underwater === wanted,
  opportunity: (wanted, { opportunity }) => opportunity === wanted,
  skills: (skills, { skill }) => skill !== undefined && skills.includes(skill.name),
  skillNeedsEyes: (wanted, { skill }) => skill?.needsEyes === wanted,
  blinded: (wanted, situation) => situation.isBlinded?.() === wanted,
  seesOther: (wanted, situation) => situation.seesOther?.() === wanted,
  otherConcealment: (grade, situation) => situation.otherConcealment?.() === grade,
};

/** Whether an effect of a kind of terrain, or a modifier of none, falls on someone in this situation. */
export function applies({ when }: { readonly when?: When }, kind: Kind | undefined, situation: Situation): boolean {
  for (const key in when) {
    const name = key as keyof When;
    const test = TESTS[name as keyof Tests] as
      | ((wanted: unknown, situation: Situation, kind?: Kind) => boolean)
      | undefined;
    if (when[name] === undefined) continue;
    if (!(test ? test(when[name], situation, kind) : situation.passes?.(name as RollTest, when))) return false;
  }
  return true;
}

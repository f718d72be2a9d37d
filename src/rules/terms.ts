// These two run from least to most, so a position in either is a rank.
export const CONCEALMENTS = ["none", "partial", "total"] as const;
export const COVERS: readonly string[] = ["none", "partial", "soft", "hard", "total"];

export const PACES = ["walk", "charge", "run"] as const;
export const CONDITIONS = ["blinded", "prone", "still", "buried"] as const;
export const WEAPON_KINDS = ["melee", "ranged", "thrown", "spell", "gaze"] as const;
export const DAMAGE_TYPES = ["slashing", "bludgeoning", "piercing"] as const;

export type Concealment = (typeof CONCEALMENTS)[number];
/** `none`, `total`, or a grade of the rulebook in force. */
export type Cover = string;
export type Pace = (typeof PACES)[number];
export type Condition = string;
export type WeaponKind = (typeof WEAPON_KINDS)[number];
export type DamageType = string;

export function worseConcealment(a: Concealment, b: Concealment): Concealment {
  return a === "total" || b === "none" ? a : b;
}

export function betterCover(a: Cover, b: Cover): Cover {
  return COVERS.indexOf(b) > COVERS.indexOf(a) ? b : a;
}

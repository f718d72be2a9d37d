/** From least to most, so a position is a rank. */
export const CONCEALMENTS = ["none", "partial", "total"] as const;

export const WEAPON_KINDS = ["melee", "ranged", "thrown", "spell", "gaze"] as const;

/** What a barrier can stop, each by itself. `effects` are attacks and spells. */
export const CHANNELS = ["sight", "effects", "light", "sound", "movement"] as const;

/** What a sense can travel by, the eyes first. `none` is stopped by nothing. */
export const SENSE_CHANNELS = ["sight", "sound", "effects", "none"] as const;

export type Channel = (typeof CHANNELS)[number];
export type SenseChannel = (typeof SENSE_CHANNELS)[number];
export type Concealment = (typeof CONCEALMENTS)[number];
/** How much one creature can tell of another: all, only its place, only that it is about, or nothing. */
export type Detection = "observed" | "hidden" | "undetected" | "unnoticed";
/** `none`, `total`, or a grade of the rulebook in force. */
export type Cover = string;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

// Names from the rulebook in force: see `lookup.ts`.
export type Pace = string;
export type Condition = string;
export type DamageType = string;

export function worseConcealment(a: Concealment, b: Concealment): Concealment {
  return a === "total" || b === "none" ? a : b;
}

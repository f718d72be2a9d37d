// The closed vocabulary of what terrain can do. Every length in a pack is in squares.
import * as z from "zod/mini";
import { CHANNELS, WEAPON_KINDS } from "./terms.ts";

const length = z.number().check(z.nonnegative());
const cover = z.string();
const grade = z.enum(["partial", "total"]);
const names = z.array(z.string());

/** A value that each piece supplies through one of its settings. */
export const settingRef = z.strictObject({ setting: z.string() });
const settable = <Schema extends z.ZodMiniType>(schema: Schema) => z.union([schema, settingRef]);

/** A test of one of the piece's settings: a value that it must have, a range, or whether it is given at all. */
const settingTest = z.union([
  z.boolean(),
  z.string(),
  z.strictObject({ given: z.optional(z.boolean()), above: z.optional(z.number()), atMost: z.optional(z.number()) }),
]);

/** Tests of the creature that the effect would fall on. All that are given must hold. */
export const circumstance = z.partial(
  z.strictObject({
    /** Whether it is native to this type of terrain. */
    native: z.boolean(),
    trait: z.string(),
    lacksTrait: z.string(),
    condition: z.string(),
    lacksCondition: z.string(),
    swims: z.boolean(),
    underwater: z.boolean(),
    depthAtLeast: length,
    /** Whether the other party is underwater: the observer, or the other end of an attack. */
    otherUnderwater: z.boolean(),
    otherOnLowerGround: z.boolean(),
    paces: names,
    weaponKinds: z.array(z.enum(WEAPON_KINDS)),
    damageTypes: names,
    naturalWeapon: z.boolean(),
    underwaterWeapon: z.boolean(),
  }),
);

/** How a bonus or a penalty combines with others. */
export const stackingFields = {
  /** One of the rulebook's `stacking.types`. */
  type: z.optional(z.string()),
  /** It counts even beside another that cites its rule. */
  stacks: z.optional(z.boolean()),
};

const effect = <Name extends string, Fields extends z.core.$ZodShape>(does: Name, fields: Fields) =>
  z.strictObject({
    does: z.literal(does),
    /** The id that answers cite. */
    rule: z.string(),
    /** A sentence to read out, with `{placeholders}`. */
    text: z.string(),
    /** The effect exists only on pieces whose settings pass these tests. */
    if: z.optional(z.record(z.string(), settingTest)),
    ...fields,
  });

/** An effect on a creature, which may depend on who that is. */
const creatureEffect = <Name extends string, Fields extends z.core.$ZodShape>(does: Name, fields: Fields) =>
  effect(does, { when: z.optional(circumstance), ...fields });

export const costsSchema = creatureEffect("costs", {
  multiplier: settable(z.number().check(z.minimum(1))),
  /** Under `movement.modes`: what it adds comes on top of the dearest other cost. */
  stacks: stackingFields.stacks,
});

export const effectSchema = z.discriminatedUnion("does", [
  /** Conceals a target inside it and, if `blocking`, one seen from it or through it. */
  creatureEffect("conceals", {
    grade: settable(grade),
    senses: settable(names),
    blocking: z.optional(settable(z.boolean())),
    /** Only when the two are at least this far apart. */
    distance: z.optional(settable(length)),
    /** Only when they are further apart than this. */
    beyond: z.optional(settable(length)),
    /** Marks a want of light: bright light lifts it, and dim light leaves at most this grade. */
    inDimLight: z.optional(grade),
  }),
  /** A barrier. The fields after `stops` bear on lines, and not on movement. */
  effect("blocks", {
    stops: z.array(z.enum(CHANNELS)),
    /** A line passes its first edge and stops at the second. */
    passOnce: z.optional(z.boolean()),
    /** Given one, it can be overlooked from high ground. */
    height: z.optional(settable(length)),
    /** Those who are at it may look over it. */
    lookOver: z.optional(z.boolean()),
    /** Its top is ground: it is no more than that to whoever stands there. */
    standOn: z.optional(z.boolean()),
    /** What a partly hidden target gains. */
    cover: z.optional(cover),
  }),
  /** Blocks sight along a line that runs further than `depth` through it. */
  effect("hidesPastDepth", { depth: settable(length) }),
  /** Blocks a line through it between two who both stand lower than `elevation`, by default 0. */
  effect("hidesFromBelow", { elevation: z.optional(settable(z.number())) }),
  /** Covers a target that is inside it, shares a square with it, is at it with the line crossing it, or is beside it. */
  creatureEffect("covers", {
    where: z.enum(["inside", "sharing", "behind", "beside"]),
    cover: settable(cover),
    againstMelee: z.optional(z.boolean()),
  }),
  /** Sets the ground's height, or lifts or lowers it from there. */
  effect("shapesGround", {
    elevation: z.optional(settable(z.number())),
    rise: z.optional(settable(length)),
    drop: z.optional(settable(length)),
    /** Its sides are never cliffs. */
    gentle: z.optional(z.boolean()),
    /** The DC to climb its sides, in place of a plain cliff's. */
    climbDc: z.optional(z.number()),
  }),
  /** A creature in it with a depth is underwater. */
  effect("submerges", {}),
  /** Lifts the cost of the ground, and all effects of terrain that is `bridgeable`. */
  effect("paves", {}),
  /** Is a level's floor, or with an altitude a deck. */
  effect("supports", {}),
  /** Leads to the same place on another level, for the difference in elevation times `multiplier`. */
  effect("joinsLevels", { multiplier: settable(z.number().check(z.minimum(1))) }),
  /** Is crossed at a price that depends on this height beside the mover's. */
  effect("obstructs", { height: settable(length) }),
  costsSchema,
  /** Makes a change of height that is no cliff a slope. */
  creatureEffect("slopes", {
    /** Added to each step up. */
    uphill: z.optional(length),
    /** A step down calls for this check. Passing adds `bonus` to a move longer than `bonusPast`; failing is a fall. */
    downhill: z.optional(z.strictObject({ skill: z.string(), dc: z.number(), bonus: length, bonusPast: length })),
  }),
  /** A move that enters it calls for a check. */
  creatureEffect("callsCheck", {
    skill: z.string(),
    dc: settable(z.number()),
    /** `notice`: rolled in secret, and passing stops the move short of it. */
    pass: z.optional(z.enum(["notice"])),
    /** `finish-prone`: the move goes on, and ends lying down. `fall`: it ends there, lying down. */
    fail: z.optional(z.enum(["finish-prone", "fall"])),
  }),
  creatureEffect("endangers", {
    hazard: z.string(),
    /** Stepping in ends the move, so routes keep out. */
    endsMove: z.optional(z.boolean()),
    /** It looks like the ground round it until found. */
    hidden: z.optional(z.boolean()),
    /** Another hazard that this one takes the place of. */
    replaces: z.optional(z.string()),
  }),
  creatureEffect("modifiesCheck", { skills: names, modifier: settable(z.number()), ...stackingFields }),
  /** Rules out checks, unless something to hide behind or a change in the ground lies within `shelterWithin`. */
  creatureEffect("forbidsCheck", { skills: names, shelterWithin: z.optional(length) }),
  /** `on` says who must be in the terrain; `when` tests the target if that is `target`, else the attacker. */
  creatureEffect("modifiesAttack", {
    on: z.enum(["attacker", "target", "either"]),
    forbids: z.optional(z.boolean()),
    attack: z.optional(settable(z.number())),
    ...stackingFields,
    stamina: z.optional(settable(z.number())),
    damageFactor: z.optional(settable(z.number().check(z.nonnegative()))),
  }),
]);

export type SettingTest = z.infer<typeof settingTest>;
export type Circumstance = z.infer<typeof circumstance>;

/** An effect as a pack writes it. */
export type EffectData = z.infer<typeof effectSchema>;

type Settled<T> = { readonly [Field in keyof T]: Exclude<T[Field], z.infer<typeof settingRef>> };

/** `blocks` is compiled to `hides` if it stops any line, and to `bars` if it stops movement. */
export type EffectName = Exclude<EffectData["does"], "blocks"> | "hides" | "bars";

type Written<Name> = Extract<EffectData, { does: Name extends "hides" | "bars" ? "blocks" : Name }>;

/** An effect of one piece, with that piece's settings filled in. */
export type Effect<Name extends EffectName = EffectName> = {
  [Each in Name]: Settled<Omit<Written<Each>, "does">> & { readonly does: Each };
}[Name];

/** How each effect of an area can change what `look` rules. The shortcuts for many places at once go by this. */
export const BEARING_ON_SIGHT = {
  hides: "edges",
  shapesGround: "height",
  hidesFromBelow: "height",
  hidesPastDepth: "depth",
  conceals: "concealment",
  covers: "cover",
  supports: "floor",
  // These two matter only by way of another effect, which they switch on or off.
  submerges: "none",
  paves: "none",
  joinsLevels: "none",
  bars: "none",
  obstructs: "none",
  costs: "none",
  slopes: "none",
  callsCheck: "none",
  endangers: "none",
  modifiesCheck: "none",
  forbidsCheck: "none",
  modifiesAttack: "none",
} as const satisfies Record<EffectName, string>;

export const EFFECT_NAMES = Object.keys(BEARING_ON_SIGHT) as EffectName[];

export function effectsBearingOnSight(...ways: (typeof BEARING_ON_SIGHT)[EffectName][]): EffectName[] {
  return EFFECT_NAMES.filter((does) => ways.includes(BEARING_ON_SIGHT[does]));
}

// 5e (SRD 5.2.1): attacks and checks.
import type { PackPart } from "../../pack.ts";
import { MISSILES, named } from "../games/combat.ts";
import { conditions } from "./conditions.ts";
import { advantage, disadvantage } from "./rolls.ts";

const save = (ability: string) => ({ save: `${ability} save`, otherNames: [ability.toLowerCase()] });

const underwater = { underwater: true, underwaterWeapon: false };

export const combat: PackPart = {
  combat: { rolls: { doubles: "dice", passive: 10, advantage: 5 } },
  skills: {
    ...named("history insight investigation persuasion"),
    "animal-handling": { otherNames: ["animal handling"] },
    "sleight-of-hand": { otherNames: ["sleight of hand"] },
    str: save("Strength"),
    dex: save("Dexterity"),
    con: save("Constitution"),
    int: save("Intelligence"),
    wis: save("Wisdom"),
    cha: save("Charisma"),
  },
  damageTypes: named("lightning necrotic psychic radiant thunder"),
  conditions,
  modifiers: {
    unseenAttacker: {
      ...advantage("defence", "attack.unseen", "unseen attacker", "{target} cannot see {attacker}"),
      when: { otherConcealment: "total" },
    },
    unseenTarget: {
      ...disadvantage("attack", "attack.unseen", "unseen target", "{attacker} cannot see {target}"),
      when: { otherConcealment: "total" },
    },
    noOpportunity: {
      on: "attack",
      when: { opportunity: true, otherConcealment: "total" },
      forbid: true,
      rule: "attack.unseen",
      text: "{attacker} cannot see {target}, so makes no opportunity attack.",
    },
    longRange: {
      ...disadvantage("attack", "attack.range", "long range", "{target} is past the {weapon}'s normal range"),
      when: { pastRange: true },
    },
    closeCombat: {
      ...disadvantage(
        "attack",
        "attack.close",
        "enemy close by",
        "{attacker} shoots with {foe} close by, and watching",
      ),
      when: { weaponKinds: [...MISSILES, "spell"], foeWithin: 1 },
    },
    underwaterMelee: {
      ...disadvantage(
        "attack",
        "attack.underwater",
        "underwater",
        "{attacker} swings the {weapon} underwater, with no swim speed",
      ),
      when: { ...underwater, swims: false, weaponKinds: ["melee"], naturalWeapon: false },
      unless: { damageTypes: ["piercing"] },
    },
    underwaterRanged: {
      ...disadvantage("attack", "attack.underwater", "underwater", "{attacker} uses the {weapon} underwater"),
      when: { ...underwater, weaponKinds: MISSILES },
    },
    underwaterRange: {
      on: "attack",
      when: { ...underwater, weaponKinds: MISSILES, pastRange: true },
      forbid: true,
      rule: "attack.underwater",
      text: "Underwater, the {weapon} misses anything past its normal range.",
    },
    underwaterFire: {
      on: "defence",
      when: { underwater: true, damageTypes: ["fire"] },
      damageFactor: 0.5,
      label: "underwater: half damage from fire",
      rule: "attack.underwater",
      text: "{target} is underwater, and takes half damage from fire.",
    },
    lightlyObscured: {
      ...disadvantage("check", "check.obscured", "lightly obscured", "To {who}, {what} is lightly obscured"),
      when: { skillNeedsEyes: true, otherConcealment: "partial" },
    },
    unseen: {
      on: "check",
      when: { skillNeedsEyes: true, otherConcealment: "total" },
      rule: "check.obscured",
      text: "{who} cannot see {what}: {skill} by sight fails, and only its other senses are left.",
    },
  },
};

import type { EffectData } from "../effects.ts";
import type { TerrainType } from "../pack.ts";
import type { WeaponKind } from "../terms.ts";
import { costs } from "./parts.ts";

const ARMS: WeaponKind[] = ["melee", "ranged", "thrown"];

function underSurface(clear: boolean): EffectData {
  return {
    does: "conceals",
    if: { clear },
    when: { underwater: true, otherUnderwater: false },
    grade: clear ? "partial" : "total",
    senses: ["vision"],
    rule: "water.concealment",
    text: `{target} is under ${clear ? "clear" : "murky"} water and {observer} is not: {grade} concealment from {sense}.`,
  };
}

export const water: TerrainType = {
  summary: "Costs double without a swim speed. Conceals, drowns and hampers those under it.",
  form: "area",
  bridgeable: true,
  look: { texture: "waves", colour: "#3f7fb5" },
  settings: { clear: { kind: "flag", default: false, summary: "It conceals only partly." } },
  effects: {
    deep: { does: "submerges", rule: "water.breath", text: "{who} is {depth} under {piece}." },
    going: { ...costs(2, "water.move"), when: { swims: false } },
    breath: {
      does: "endangers",
      when: { underwater: true, lacksTrait: "water-breathing" },
      hazard: "drowning",
      rule: "water.breath",
      text: "{who} is underwater and cannot breathe there: {hazard}.",
    },
    murky: underSurface(false),
    clear: underSurface(true),
    ranged: {
      does: "modifiesAttack",
      on: "attacker",
      when: { underwater: true, weaponKinds: ["ranged", "thrown"], underwaterWeapon: false },
      forbids: true,
      rule: "water.ranged",
      text: "{attacker} cannot use the {weapon} underwater.",
    },
    thrown: {
      does: "modifiesAttack",
      on: "target",
      when: { depthAtLeast: 1, otherUnderwater: false, weaponKinds: ["thrown"] },
      forbids: true,
      rule: "water.thrown",
      text: "{target} is {depth} down, too deep for a weapon thrown into the water.",
    },
    spell: {
      does: "modifiesAttack",
      on: "attacker",
      when: { weaponKinds: ["spell"] },
      stamina: 4,
      rule: "water.spell",
      text: "A spell cast in the water costs {stamina} more Stamina.",
    },
    effort: {
      does: "modifiesAttack",
      on: "attacker",
      when: { underwater: true, swims: false, weaponKinds: ARMS, underwaterWeapon: false },
      stamina: 4,
      rule: "water.effort",
      text: "An attack made underwater costs {stamina} more Stamina.",
    },
    damage: {
      does: "modifiesAttack",
      on: "attacker",
      when: { underwater: true, weaponKinds: ARMS, naturalWeapon: false, damageTypes: ["slashing", "bludgeoning"] },
      damageFactor: 0.5,
      rule: "water.damage",
      text: "Underwater, the {weapon} deals ×{damageFactor} damage, rounded down.",
    },
    aim: {
      does: "modifiesAttack",
      on: "attacker",
      when: { underwater: true, weaponKinds: ARMS, naturalWeapon: false },
      attack: -5,
      rule: "water.aim",
      text: "Underwater, the {weapon} attacks at {attack}.",
    },
  },
};

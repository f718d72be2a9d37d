// Pathfinder: attacks and checks.
import type { Modifier } from "../../modifiers.ts";
import type { PackPart } from "../../pack.ts";
import type { ModifierTests } from "../../system-fields.ts";
import { MISSILES, named } from "../games/combat.ts";
import { conditions, flatCheck, offGuard } from "./conditions.ts";

/** All cite one rule, so only the worst counts. A reaction is no part of the attacker's turn. */
const laterAttack = (nth: 2 | 3, agile: boolean, add: number): Modifier => ({
  on: "attack",
  when: { opportunity: false, nth, agile },
  add,
  label: `${nth === 2 ? "second attack" : "third or later attack"}${agile ? " (agile)" : ""}`,
  rule: "attack.multiple",
  text: `This is {attacker}'s ${nth === 2 ? "second" : "third or later"} attack of the turn${agile ? ", with an agile weapon" : ""}: {modifier}.`,
});

/** The same rule for a submerged attacker and, failing that, for a submerged target. */
function throughWater(name: string, { when, ...modifier }: Omit<Modifier<"attack">, "on" | "rule">) {
  const sides: Record<string, ModifierTests> = {
    From: { underwater: true },
    Into: { underwater: false, otherUnderwater: true },
  };
  return Object.fromEntries(
    Object.entries(sides).map(([side, tests]): [string, Modifier] => [
      `${name}${side}Water`,
      { on: "attack", rule: "attack.underwater", ...modifier, when: { ...when, ...tests, underwaterWeapon: false } },
    ]),
  );
}

export const combat: PackPart = {
  combat: {
    rolls: {
      margin: 10,
      doubles: "total",
      passive: 10,
      advantage: 0,
      diagonalReach: 2,
    },
  },
  stacking: { types: { circumstance: "best", status: "best", item: "best" } },
  skills: {
    ...named("crafting diplomacy occultism society thievery"),
    fortitude: { save: "Fortitude save", otherNames: ["fort"] },
    reflex: { save: "Reflex save", otherNames: ["ref"] },
    will: { save: "Will save" },
  },
  damageTypes: named("bleed electricity mental sonic spirit vitality void"),
  conditions,
  sentences: {
    passive: { text: "{who}'s {skill} DC is {score}." },
    listenDc: { text: "{skill} at DC {dc}: {target}'s Stealth DC." },
    worstMissChance: { rule: "attack.flat-check", text: "Only the hardest flat check is rolled." },
  },
  modifiers: {
    concealed: {
      ...flatCheck("attack", 5, "concealed", "{target} is concealed from {attacker}"),
      when: { otherConcealment: "partial" },
    },
    hidden: {
      ...flatCheck("attack", 11, "hidden", "{target} is hidden from {attacker}"),
      when: { otherConcealment: "total" },
    },
    unobserved: {
      ...offGuard("unseen attacker", "{target} is unable to observe {attacker}"),
      when: { otherConcealment: "total" },
    },
    flanked: {
      ...offGuard("flanked", "{target} is flanked by {attacker} and {ally}"),
      when: { weaponKinds: ["melee"], flanked: true },
    },
    rangeIncrements: {
      on: "attack",
      when: { weaponKinds: MISSILES },
      add: -2,
      increments: 6,
      label: "range increment {increment}",
      rule: "attack.range",
      text: "{target} is in the {weapon}'s range increment {increment}: {modifier}.",
    },
    secondAttack: laterAttack(2, false, -5),
    thirdAttack: laterAttack(3, false, -10),
    secondAgileAttack: laterAttack(2, true, -4),
    thirdAgileAttack: laterAttack(3, true, -8),
    floundering: {
      ...offGuard("underwater", "{target} is underwater with no swim Speed"),
      when: { underwater: true, swims: false },
    },
    ...throughWater("swing", {
      when: { damageTypes: ["bludgeoning", "slashing"] },
      add: -2,
      type: "circumstance",
      label: "through water",
      text: "The {weapon} drags through the water: {modifier}.",
    }),
    ...throughWater("shot", {
      when: { weaponKinds: MISSILES },
      rangeFactor: 0.5,
      text: "Through water, the {weapon}'s range increment is halved.",
    }),
    noFire: {
      on: "attack",
      when: { underwater: true, damageTypes: ["fire"] },
      forbid: true,
      rule: "attack.underwater",
      text: "{attacker} cannot use fire underwater.",
    },
    underwaterResistance: {
      on: "defence",
      when: { underwater: true, damageTypes: ["acid", "fire"] },
      resistance: 5,
      label: "underwater: resistance 5",
      rule: "attack.underwater",
      text: "{target} is underwater, and has resistance 5 to acid and fire.",
    },
  },
};

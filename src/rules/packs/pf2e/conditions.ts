// The conditions of Pathfinder, as far as they bear on a situation.
import type { Modifier } from "../../modifiers.ts";
import type { PackPart } from "../../pack.ts";

const rule = "conditions";
const SAVES = ["fortitude", "reflex", "will"];

/** All cite one rule, and so count once. */
export const offGuard = (label: string, cause: string): Modifier<"defence"> => ({
  on: "defence",
  add: -2,
  type: "circumstance",
  label: `off-guard (${label})`,
  rule: "off-guard",
  text: `${cause}, and so off-guard: {modifier} to Armor Class.`,
});

const offGuardWhen = (name: string) => offGuard(name, `{target} is ${name}`);

export const flatCheck = <On extends "attack" | "defence">(on: On, dc: number, label: string, cause: string) =>
  ({
    on,
    missChance: (dc - 1) / 20,
    label,
    rule: "attack.flat-check",
    text: `${cause}: a DC ${dc} flat check, which fails {chance} of the time.`,
  }) as Modifier<On>;

/** A status penalty to an attack, to Armor Class and to a check. */
function penalties(name: string, add: number) {
  const shared = { add, type: "status", stacks: true, rule };
  return {
    attack: { ...shared, on: "attack", label: name, text: `{who} is ${name}: {modifier} to attack.` },
    defence: {
      ...shared,
      on: "defence",
      label: `target ${name}`,
      text: `{who} is ${name}: {modifier} to Armor Class.`,
    },
    check: { ...shared, on: "check", text: `{who} is ${name}: {modifier} to {skill}.` },
  } as const;
}

/** A condition for each value: `frightened`, `frightened-2`, and so on. */
const valued = (name: string, values: number[]) =>
  Object.fromEntries(
    values.map((value) => [
      value === 1 ? name : `${name}-${value}`,
      { summary: `It takes −${value} to all its checks and DCs.`, modifiers: penalties(`${name} ${value}`, -value) },
    ]),
  );

const fatigue = penalties("fatigued", -1);
const sleep = penalties("unconscious", -4);
const held = { cannotMove: true, obvious: true };
const inert = { ...held, cannotAct: true };

export const conditions: PackPart["conditions"] = {
  blinded: {
    modifiers: {
      perception: { ...penalties("blinded", -4).check, when: { skills: ["perception"], eyesOnly: true } },
    },
  },
  prone: {
    summary: "It is lying down, off-guard, and attacks at −2.",
    modifiers: {
      defence: offGuardWhen("prone"),
      attack: { ...penalties("prone", -2).attack, type: "circumstance" },
    },
  },
  "off-guard": {
    summary: "It takes −2 to Armor Class.",
    modifiers: {
      defence: { ...offGuardWhen(""), label: "off-guard", text: "{target} is off-guard: {modifier} to Armor Class." },
    },
  },
  concealed: {
    summary: "It is hard to make out, wherever it stands.",
    modifiers: { defence: flatCheck("defence", 5, "concealed", "{target} is concealed") },
  },
  confused: { summary: "It lashes out at random, and is off-guard.", modifiers: { defence: offGuardWhen("confused") } },
  dazzled: {
    summary: "All that it has only its eyes for is concealed from it.",
    modifiers: { attack: { ...flatCheck("attack", 5, "dazzled", "{attacker} is dazzled"), when: { eyesOnly: true } } },
  },
  fatigued: {
    summary: "It takes −1 to Armor Class and saves.",
    modifiers: { defence: fatigue.defence, saves: { ...fatigue.check, when: { skills: SAVES } } },
  },
  ...valued("frightened", [1, 2, 3, 4]),
  ...valued("sickened", [1, 2]),
  grabbed: { summary: "It is held in place, and off-guard.", ...held, modifiers: { defence: offGuardWhen("grabbed") } },
  immobilized: { summary: "It cannot move.", ...held },
  paralyzed: {
    summary: "It can neither act nor move, and is off-guard.",
    ...inert,
    modifiers: { defence: offGuardWhen("paralyzed") },
  },
  petrified: { summary: "It is turned to stone, and can neither act nor see.", ...inert, sightless: true },
  restrained: {
    summary: "It is tied or pinned: off-guard, and unable to move or attack.",
    ...held,
    modifiers: {
      defence: offGuardWhen("restrained"),
      attack: { on: "attack", forbid: true, rule, text: "{attacker} is restrained, and can only try to escape." },
    },
  },
  stunned: { summary: "It cannot act.", ...inert },
  unconscious: {
    summary: "It lies senseless and off-guard, at −4 to Armor Class, Perception and Reflex saves.",
    ...inert,
    sightless: true,
    lying: true,
    modifiers: {
      offGuard: offGuardWhen("unconscious"),
      defence: sleep.defence,
      check: { ...sleep.check, when: { skills: ["perception", "reflex"] } },
    },
  },
};

// The conditions of 5e, as far as they bear on a situation.
import type { Modifier } from "../../modifiers.ts";
import type { PackPart } from "../../pack.ts";
import { advantage, disadvantage } from "./rolls.ts";

const rule = "conditions";
const SAVES = ["str", "dex", "con", "int", "wis", "cha"];

const exposed = (name: string) => advantage("defence", rule, `${name} target`, `{target} is ${name}`);
const hampered = (name: string) => disadvantage("attack", rule, name, `{attacker} is ${name}`);
const unsteady = (name: string) => disadvantage("check", rule, name, `{who} is ${name}`);

/** Disadvantage on attacks and ability checks. */
const shaken = (name: string) => ({ attack: hampered(name), check: { ...unsteady(name), unless: { skills: SAVES } } });

const helpless = (name: string): Record<string, Modifier> => ({
  defence: exposed(name),
  saves: {
    on: "check",
    when: { skills: ["str", "dex"] },
    forbid: true,
    rule,
    text: `{who} is ${name}, and fails any {skill}.`,
  },
});

const critical = (name: string): Modifier => ({
  on: "defence",
  when: { within: 1 },
  critical: true,
  label: "any hit is critical",
  rule,
  text: `{target} is ${name}, and {attacker} is close: any hit is critical.`,
});

const lying: Record<string, Modifier> = {
  near: {
    ...advantage("defence", rule, "prone target", "{target} is prone, and {attacker} is close"),
    when: { within: 1 },
  },
  far: {
    ...disadvantage("defence", rule, "prone target at a distance", "{target} is prone, and {attacker} is not close"),
    unless: { within: 1 },
  },
};

const inert = { cannotAct: true, cannotMove: true, obvious: true };

export const conditions: PackPart["conditions"] = {
  prone: {
    summary: "It is lying down, easy to hit from close by and hard from afar.",
    modifiers: { attack: hampered("prone"), ...lying },
  },
  charmed: { summary: "It cannot attack its charmer, which is left to the table." },
  frightened: {
    summary: "It has what it fears in sight: its attacks and checks are at disadvantage.",
    modifiers: shaken("frightened"),
  },
  grappled: {
    summary: "It is held, and its speed is 0.",
    cannotMove: true,
    obvious: true,
    modifiers: {
      attack: {
        ...disadvantage(
          "attack",
          rule,
          "grappled",
          "{attacker} is grappled, and {target} is too far off to be the grappler",
        ),
        unless: { within: 1 },
      },
    },
  },
  incapacitated: { summary: "It takes no actions or reactions.", cannotAct: true, obvious: true },
  paralyzed: {
    summary: "It can neither act nor move, and a hit from close by is critical.",
    ...inert,
    modifiers: { ...helpless("paralyzed"), critical: critical("paralyzed") },
  },
  petrified: {
    summary: "It is turned to stone, and takes half damage.",
    ...inert,
    modifiers: {
      ...helpless("petrified"),
      damage: {
        on: "defence",
        damageFactor: 0.5,
        label: "petrified: half damage",
        rule,
        text: "{target} is petrified, and takes half damage.",
      },
    },
  },
  poisoned: { summary: "Its attacks and checks are at disadvantage.", modifiers: shaken("poisoned") },
  restrained: {
    summary: "Its speed is 0. It is easy to hit, and attacks and dodges badly.",
    cannotMove: true,
    obvious: true,
    modifiers: {
      attack: hampered("restrained"),
      defence: exposed("restrained"),
      saves: { ...unsteady("restrained"), when: { skills: ["dex"] } },
    },
  },
  stunned: {
    summary: "It cannot act, and is easy to hit.",
    cannotAct: true,
    obvious: true,
    modifiers: helpless("stunned"),
  },
  unconscious: {
    summary: "It lies senseless, and a hit from close by is critical.",
    ...inert,
    sightless: true,
    lying: true,
    modifiers: { ...helpless("unconscious"), ...lying, critical: critical("unconscious") },
  },
};

import type { Modifier } from "../modifiers.ts";
import type { Pack } from "../pack.ts";
import { unseenFoeTurn } from "./actions.ts";

const noGaze = (on: "attack" | "defence"): Modifier => ({
  on,
  when: { weaponKinds: ["gaze"], seesOther: false },
  forbid: true,
  rule: "blindfight.gaze",
  text: "A gaze needs each to see the other, and {who} cannot see {other}.",
});

const modifiers: Record<string, Modifier> = {
  blindedSpeed: {
    on: "move",
    when: { blinded: true },
    multiply: 2,
    forbidPaces: ["charge", "run"],
    rule: "blindfight.speed",
    text: "Blinded, {who} moves {speed}, and cannot {paces}.",
  },
  blindedSkill: {
    on: "check",
    when: {
      skills: ["search", "balance", "climb", "dance", "hide", "jump", "silence", "sprint", "swim", "tumble"],
      blinded: true,
    },
    add: -4,
    stacks: true,
    rule: "blindfight.skills",
    text: "{who} is blinded: {modifier} to {skill}.",
  },
  needsEyes: {
    on: "check",
    when: { skillNeedsEyes: true, seesOther: false },
    forbid: true,
    rule: "blindfight.sight",
    text: "{skill} needs eyes, and {who} cannot see {what}.",
  },
  noGaze: noGaze("attack"),
  noGazeMet: noGaze("defence"),
  noOpportunity: {
    on: "attack",
    when: { opportunity: true, otherConcealment: "total" },
    forbid: true,
    rule: "blindfight.limits",
    text: "{attacker} cannot perceive {target}, so makes no attack of opportunity.",
  },
  noPrecision: {
    on: "precision",
    when: { otherConcealment: "total" },
    forbid: true,
    rule: "blindfight.limits",
    text: "{attacker} cannot perceive {target}, so deals no precision damage.",
  },
  unseenAttacker: {
    on: "defence",
    when: { otherConcealment: "total" },
    add: -2,
    stacks: true,
    rule: "blindfight.defence",
    text: "{target} cannot perceive {attacker}: {modifier} to Armor Class.",
  },
  losesDexterity: {
    on: "defence",
    when: { otherConcealment: "total" },
    losesDexBonus: true,
    rule: "blindfight.defence",
    text: "{target} also loses its Dexterity bonus of {bonus}.",
  },
};

export const blindfight: Pack = {
  name: "blindfight",
  summary: "Moving, listening and fighting without perceiving the foe.",
  ...unseenFoeTurn,
  modifiers,
  unseenFoes: { pinpointReach: 1, wildAttacks: true },
  listening: {
    skill: "perception",
    against: "silence",
    sense: "hearing",
    dc: 10,
    step: 1,
    dcPerStep: 1,
    pinpointMargin: 20,
    hints: [
      { within: 1, across: 1, along: 1 },
      { within: 2, across: 2, along: 1 },
      { within: 4, across: 2, along: 2 },
      { within: 8, across: 3, along: 3 },
      { within: 16, across: 5, along: 5 },
    ],
  },
};

// Pathfinder, remastered: the turn, its actions, and stealth.
import type { PackPart } from "../../pack.ts";
import { MISSILES } from "../games/combat.ts";
import { takes } from "../games/turn.ts";

const action = takes("action");
const stride = { ...action, repeats: true };
/** It has the move or the manipulate trait. */
const provoking = { ...action, provokes: true };

export const turn: PackPart = {
  turn: { action: 3 },
  turnWith: { quickened: { action: 1 }, slowed: { action: -1 }, "slowed-2": { action: -2 } },
  stealth: {
    method: "degrees",
    cover: "standard",
    concealment: "partial",
    endedByActing: true,
    hearing: 6,
    seekRadius: 3,
    initiative: "skill",
  },
  falling: { safe: 1, each: 0.4, most: 750, water: 4, fliersWho: ["lying"], stayingUp: action.cost },
  actions: {
    move: { ...stride, label: "Stride" },
    step: { procedure: "move", ...stride, provokes: false, stealth: "keeps" },
    sneak: { procedure: "move", ...stride, stealth: "sneaks" },
    tumble: { procedure: "move", ...stride, through: ["acrobatics", "reflex"], label: "Tumble Through" },
    attack: { label: "Strike" },
    opportunity: { label: "Reactive Strike", trait: "reactive-strike", when: "acting" },
    cast: { cost: { action: 2 }, provokes: true },
    hide: { stealth: "keeps" },
    seek: action,
    "point-out": { ...provoking, label: "Point Out" },
    "take-cover": {
      procedure: "spend",
      ...action,
      label: "Take Cover",
      condition: "taking-cover",
      until: ["attacking", "cannotAct"],
      raises: { none: "standard", lesser: "standard", standard: "greater" },
    },
    "drop-prone": provoking,
    "stand-up": { ...provoking, label: "Stand" },
    dive: provoking,
    surface: provoking,
    door: provoking,
    light: provoking,
  },
  conditions: {
    quickened: { summary: "It has one more action each turn." },
    slowed: { summary: "It has one action fewer each turn." },
    "slowed-2": { summary: "It has two actions fewer each turn." },
    "taking-cover": {
      summary: "Until it moves or attacks, its cover is better; prone, it has +4 against ranged attacks.",
      obvious: true,
      endedBy: ["moving", "standing-up"],
      modifiers: {
        flat: {
          on: "defence",
          when: { condition: "prone", weaponKinds: MISSILES },
          add: 4,
          type: "circumstance",
          label: "prone and taking cover",
          rule: "turn.take-cover",
          text: "{target} lies flat and takes cover: {modifier} to Armor Class against ranged attacks.",
        },
      },
    },
  },
  encounter: {
    skills: { initiative: "perception" },
    phrases: {
      missRoll: "Flat check",
      missesInTheDark: "{who} fails the flat check, and misses {target} with the {weapon}.",
      overBudget: "{who} has too few of this turn's {budget}s left.",
    },
  },
};

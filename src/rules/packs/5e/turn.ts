// 5e (SRD 5.2.1): the turn, its actions, and stealth.
import type { PackPart } from "../../pack.ts";
import { takes } from "../games/turn.ts";
import { advantage, disadvantage } from "./rolls.ts";

const [action, bonus] = [takes("action"), takes("bonus-action")];
const cunning = { ...bonus, trait: "cunning-action" };
const disengage = { procedure: "spend", condition: "disengaged", until: ["turn-end" as const] };

export const turn: PackPart = {
  turn: { action: 1, "bonus-action": 1 },
  stealth: {
    method: "dc",
    dc: 15,
    cover: "three-quarters",
    concealment: "total",
    lingers: true,
    hearing: 6,
    initiative: "advantage",
  },
  falling: {
    safe: 0,
    each: 2,
    die: 6,
    most: 20,
    water: 0,
    fliersWho: ["lying", "cannotAct", "cannotMove"],
    hover: "hover",
  },
  encounter: { phrases: { seek: "Search" } },
  actions: {
    seek: action,
    attack: { repeats: true },
    opportunity: { label: "Opportunity attack", when: "leaving-reach", unless: "disengaged" },
    dash: action,
    disengage: { ...disengage, ...action },
    dodge: { procedure: "spend", ...action, condition: "dodging", until: ["turn-start", "cannotAct", "cannotMove"] },
    "bonus-action": { procedure: "spend", ...bonus, label: "Other bonus action" },
    "bonus-attack": { procedure: "attack", ...bonus, label: "Attack (bonus)" },
    "bonus-cast": { procedure: "cast", ...bonus, label: "Cast (bonus)" },
    "bonus-dash": { procedure: "dash", ...cunning, label: "Dash (bonus)" },
    "bonus-disengage": { ...disengage, ...cunning, label: "Disengage (bonus)" },
    "bonus-hide": { procedure: "hide", ...cunning, label: "Hide (bonus)" },
  },
  conditions: {
    disengaged: { summary: "For the rest of its turn, its moves give no opportunity attacks." },
    dodging: {
      summary: "Until its next turn, it is hard to hit for those that it sees, and dodges well.",
      obvious: true,
      modifiers: {
        defence: {
          ...disadvantage("defence", "turn.dodge", "dodging target", "{target} is dodging"),
          unless: { otherConcealment: "total" },
        },
        saves: { ...advantage("check", "turn.dodge", "dodging", "{who} is dodging"), when: { skills: ["dex"] } },
      },
    },
  },
  modifiers: {
    unseenInitiative: {
      ...advantage("check", "turn.initiative", "invisible", "{who} is invisible"),
      when: { skills: ["initiative"], condition: "invisible" },
    },
    helplessInitiative: {
      ...disadvantage("check", "turn.initiative", "incapacitated", "{who} is incapacitated"),
      when: { skills: ["initiative"], condition: "incapacitated" },
    },
  },
  skills: { initiative: {} },
};

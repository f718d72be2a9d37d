// What 5e and Pathfinder share: the turn, its actions, and stealth.
import type { PackPart } from "../../pack.ts";

export const oneAction = { cost: { action: 1, standard: null } };
/** For an action that the core pack lacks, and so has no cost to take away. */
export const takes = (budget: string) => ({ cost: { [budget]: 1 } });

export const turn: PackPart = {
  turn: { standard: null, opportunity: null, hide: null, "move-silently": null, reaction: 1 },
  actions: {
    run: null,
    charge: null,
    "move-silently": null,
    "stand-still": null,
    bury: null,
    attack: oneAction,
    cast: oneAction,
    search: oneAction,
    hide: { cost: { action: 1, hide: null } },
    opportunity: { cost: { reaction: 1, opportunity: null } },
    "other-action": { procedure: "spend", ...takes("action"), label: "Other action" },
    reaction: { procedure: "spend", ...takes("reaction"), label: "Other reaction" },
  },
  encounter: {
    skills: { hide: "stealth", spot: "perception", sneak: "stealth" },
    phrases: { search: "Search a {cell}", overBudget: "{who} has no {budget} left this turn." },
  },
};

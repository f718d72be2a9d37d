import type { Pack, Rulebook } from "../pack.ts";
import { blindTurn } from "./actions.ts";

const listening = {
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
};

export const blindfight: Pack & Pick<Rulebook, "blindfight"> = {
  name: "blindfight",
  summary: "Moving, listening and fighting without perceiving the foe.",
  ...blindTurn,
  listening,
  unseenFoes: { pinpointReach: 1, wildAttacks: true },
  blindfight: {
    acModifier: -2,
    moveMultiplier: 2,
    forbiddenPaces: ["charge", "run"],
    skills: {
      names: ["search", "balance", "climb", "dance", "hide", "jump", "silence", "sprint", "swim", "tumble"],
      modifier: -4,
    },
    struckReach: 1,
    listen: listening,
  },
};

// What 5e and Pathfinder share: conditions, attacks and checks.
import type { PackPart } from "../../pack.ts";
import type { WeaponKind } from "../../terms.ts";
import { rollSentences } from "./combat-sentences.ts";

export const MISSILES: WeaponKind[] = ["ranged", "thrown"];

/** An empty entry for each of some names, which are parted by spaces. */
export const named = (names: string): Record<string, Record<string, never>> =>
  Object.fromEntries(names.split(" ").map((name) => [name, {}]));

const D20_SKILLS = "balance climb dance hide jump search sight silence smell sprint swim tumble";

export const combat: PackPart = {
  modifiers: { partialMiss: null, totalMiss: null },
  skills: {
    ...Object.fromEntries(D20_SKILLS.split(" ").map((name) => [name, null])),
    // The other names carry over what a d20 creature has.
    acrobatics: { otherNames: ["balance", "tumble"] },
    athletics: { otherNames: ["climb", "jump", "swim"] },
    perception: { otherNames: ["sight", "search"], needsEyes: true },
    stealth: { otherNames: ["hide", "silence"] },
    ...named("arcana deception intimidation medicine nature performance religion survival"),
  },
  conditions: {
    invisible: { summary: "Eyes do not perceive it.", invisible: true },
    deafened: {
      summary: "It cannot hear.",
      modifiers: {
        hearing: {
          on: "check",
          when: { skills: ["perception"], skillNeedsEyes: false },
          forbid: true,
          rule: "conditions",
          text: "{who} is deafened, and hears nothing.",
        },
      },
    },
    still: null,
    buried: null,
  },
  damageTypes: named("acid cold fire force poison"),
  sentences: rollSentences,
};

// Where SRD 5.1 differs from 5.2.1: conditions, attacks and checks.
import type { PackPart } from "../../pack.ts";
import { advantage, disadvantage } from "../5e/rolls.ts";

const squeezing = { squeezing: true };

export const combat: PackPart = {
  conditions: {
    grappled: { modifiers: null },
    stunned: { summary: "It can neither act nor move, and is easy to hit.", cannotMove: true },
    // The condition holds even against those who see it.
    invisible: {
      modifiers: {
        attack: advantage("attack", "attack.invisible", "invisible", "{attacker} is invisible"),
        defence: disadvantage("defence", "attack.invisible", "invisible target", "{target} is invisible"),
      },
    },
  },
  modifiers: {
    underwaterMelee: {
      unless: {
        damageTypes: null,
        weaponNames: ["dagger", "javelin", "shortsword", "short sword", "spear", "trident"],
      },
    },
    underwaterRanged: { unless: { weaponNames: ["crossbow", "net", "javelin", "spear", "trident", "dart"] } },
    squeezedAttack: {
      ...disadvantage("attack", "attack.squeezing", "squeezing", "{attacker} is squeezing"),
      when: squeezing,
    },
    squeezedDefence: {
      ...advantage("defence", "attack.squeezing", "squeezing target", "{target} is squeezing"),
      when: squeezing,
    },
    squeezedSave: {
      ...disadvantage("check", "attack.squeezing", "squeezing", "{who} is squeezing"),
      when: { skills: ["dex"], ...squeezing },
    },
  },
};

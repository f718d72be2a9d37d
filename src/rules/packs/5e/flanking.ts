import type { Pack } from "../../pack.ts";
import { advantage } from "./rolls.ts";

/** An option, which a scene turns on by listing it in `rules`. */
export const flanking: Pack = {
  version: 2,
  name: "flanking",
  summary: "Allies on opposite sides of a foe have advantage in melee.",
  modifiers: {
    flanking: {
      ...advantage("attack", "attack.flanking", "flanking", "{attacker} and {ally} flank {target}"),
      when: { weaponKinds: ["melee"], flanked: true },
    },
  },
};

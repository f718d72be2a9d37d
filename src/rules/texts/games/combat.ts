import type { Chapter } from "../chapters.ts";

export const combatText: readonly Chapter[] = [
  {
    title: "Attacks and checks",
    allRulings: false,
    passages: [
      {
        rule: "attack.cover",
        text: "Cover adds to Armor Class, against melee too. `dexBonus` and `touchAc` play no part.",
      },
      {
        rule: "attack.assumed",
        text: "**Ruling:** a creature with no weapon makes a plain melee attack if it is within reach, and otherwise a ranged one. A missing `bonus` counts as +0 and a missing `ac` as 10. The answer lists what it `assumed`, and its `summary` then gives no odds.",
      },
      {
        rule: "status",
        text: "A creature is blinded when no sense of its own makes out its own square. Its status lists its conditions, the hazards where it stands, and its passive Perception there.",
      },
      {
        rule: "listen",
        text: "**Ruling:** listening is a Perception check that light does not affect, against the other's Stealth check or, failing one, 10 plus its Stealth. Distance and walls do not change the DC, and a success gives the very square. Nobody hears a creature that is totally concealed from hearing.",
      },
    ],
  },
];

// Pathfinder, remastered: sight, light, senses and cover.
import type { PackPart } from "../../pack.ts";
import { coveringTerrain, covers } from "../games/sight.ts";

const type = "circumstance";

export const sight: PackPart = {
  cover: {
    method: "centre-line",
    grades: {
      lesser: { rank: 1, ac: 1, type, ignoredBy: ["ignores-lesser-cover"], creature: true },
      standard: {
        rank: 2,
        ac: 2,
        saves: { reflex: 2 },
        stealth: 2,
        type,
        hiddenAtLeast: 3 / 8,
        stoppedAbove: 0,
        creature: 2,
      },
      greater: {
        rank: 3,
        ac: 4,
        saves: { reflex: 4 },
        stealth: 4,
        type,
        hiddenAtLeast: 7 / 8,
        stoppedAbove: 0,
        exposedAtMost: 1 / 8,
      },
    },
  },
  stacking: { types: { [type]: "best" } },
  senses: {
    "low-light": { inDimLight: "none" },
    darkvision: { pierces: { "magical-darkness": "partial" } },
    "greater-darkvision": {
      channel: "sight",
      like: "vision",
      seesInDark: true,
      pierces: { "magical-darkness": "none" },
    },
  },
  terrain: {
    ...coveringTerrain("standard"),
    bushes: {
      summary: "Difficult terrain. Gives lesser cover to whoever is in it.",
      effects: { cover: covers("inside", "lesser") },
    },
  },
};

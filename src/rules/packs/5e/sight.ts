// 5e (SRD 5.2.1): sight, light, senses and cover.
import type { EffectData } from "../../effects.ts";
import type { PackPart } from "../../pack.ts";
import { coveringTerrain } from "../games/sight.ts";

const darkvision = {
  channel: "sight",
  like: "vision",
  seesInDark: false,
  inDimLight: "none",
  inDarkness: "partial",
} as const;

const foliage: EffectData = {
  does: "conceals",
  grade: "partial",
  senses: ["vision"],
  rule: "obscured",
  text: "{target} is lightly obscured by the leaves of {piece}.",
};

const terrain = coveringTerrain("half");

export const sight: PackPart = {
  cover: {
    method: "corner-lines",
    grades: {
      half: {
        rank: 1,
        ac: 2,
        saves: { dex: 2 },
        ignoredBy: ["ignores-half-cover"],
        hiddenAtLeast: 3 / 8,
        stoppedAbove: 0,
        creature: true,
      },
      "three-quarters": {
        rank: 2,
        ac: 5,
        saves: { dex: 5 },
        ignoredBy: ["ignores-three-quarters-cover"],
        hiddenAtLeast: 5 / 8,
        stoppedAbove: 1 / 2,
      },
    },
  },
  senses: { darkvision, "greater-darkvision": darkvision },
  terrain: {
    ...terrain,
    woods: {
      summary: "Difficult terrain. Whoever is in it has half cover, and is lightly obscured.",
      effects: { ...terrain.woods?.effects, foliage },
    },
    bushes: { summary: "Difficult terrain. Whoever is in it is lightly obscured.", effects: { foliage } },
  },
};

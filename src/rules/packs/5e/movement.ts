// 5e (SRD 5.2.1): movement.
import type { PackPart } from "../../pack.ts";
import { type Costs, SURE_FOOTED, slowTerrain } from "../games/movement.ts";

const difficult = (multiplier: Costs["multiplier"]): Costs => ({
  does: "costs",
  multiplier,
  when: { lacksTrait: SURE_FOOTED },
  rule: "move.difficult",
  text: "{piece} is difficult terrain: distance counts ×{multiplier}.",
});

/** A foot more for each foot, on top of difficult terrain. */
const extraFoot = (rule: string, text: string): Costs => ({ does: "costs", multiplier: 2, stacks: true, rule, text });

export const movement: PackPart = {
  movement: {
    paces: { walk: 1, dash: 2, crawl: 1, swim: 1 },
    usualPace: "walk",
    diagonals: "equal",
    modes: {
      moves: 1,
      paces: { crawl: { lying: true }, swim: { only: "water" } },
      everywhere: {
        crawling: { ...extraFoot("prone", "{who} crawls: each foot costs a foot more."), when: { paces: ["crawl"] } },
      },
      passing: { ally: 1, tiny: 1, down: 2, otherSize: 2, sizesApart: 2 },
      squeeze: {
        does: "costs",
        multiplier: 2,
        rule: "move.squeeze",
        text: "A gap one size too small for {who} is difficult terrain.",
      },
      climb: { multiplier: 2 },
      stepOver: 1,
    },
  },
  terrain: {
    ...slowTerrain(difficult(2), { going: difficult(4) }, "Distance counts four times."),
    difficult: { effects: { going: difficult({ setting: "multiplier" }) } },
    water: {
      effects: {
        going: {
          ...extraFoot("move.swim", "{who} has no swim speed: in {piece}, each foot costs a foot more."),
          when: { swims: false },
        },
      },
    },
    "city-wall": { effects: { top: { climbDc: 15 } } },
  },
};

// Pathfinder, remastered: movement.
import type { PackPart } from "../../pack.ts";
import { type Costs, SURE_FOOTED, slowTerrain } from "../games/movement.ts";

const costs = (multiplier: number, rule: string, text: string): Costs => ({ does: "costs", multiplier, rule, text });

const ONE_MORE = "each {cell} entered costs one more";
const hindered = { lacksTrait: SURE_FOOTED };

const difficult = { ...costs(2, "move.difficult", `{piece} is difficult terrain: ${ONE_MORE}.`), when: hindered };
const greater = {
  going: {
    ...costs(3, "move.difficult", "{piece} is greater difficult terrain: each {cell} entered costs two more."),
    when: hindered,
  },
  eased: {
    ...costs(2, "move.difficult", `For {who}, {piece} is only difficult terrain: ${ONE_MORE}.`),
    when: { trait: SURE_FOOTED },
  },
};
const steep = { multiplier: { above: 2 } };

export const movement: PackPart = {
  movement: {
    // Each is one action.
    paces: { stride: 1, step: 1, sneak: 0.5, crawl: 1, swim: 1, tumble: 1 },
    usualPace: "stride",
    // So is standing up, which leaves nothing of that move.
    standUp: 1,
    diagonals: "alternating",
    modes: {
      perCell: true,
      moves: 3,
      paces: {
        step: { length: 1, only: "open" },
        crawl: { length: 1, lying: true },
        swim: { only: "water" },
        tumble: { through: 2 },
      },
      everywhere: {
        "unseen ground": {
          ...costs(2, "move.difficult", `{who} is blinded, so all ground is difficult terrain: ${ONE_MORE}.`),
          when: { ...hindered, condition: "blinded" },
        },
      },
      passing: { ally: 1, tiny: 1, asTiny: 1, down: 2, otherSize: 1, sizesApart: 3 },
      squeeze: costs(2, "move.squeeze", `A gap one size too small for {who} is difficult terrain: ${ONE_MORE}.`),
      climb: { multiplier: 4, check: true },
      stepOver: 1,
    },
  },
  sentences: {
    legSlow: { text: "{length} of {terrain} +{extra}" },
    takesTurns: { text: "At a {pace}, the route takes {moves} actions, and ends in turn {count}." },
    flyingTakesTurns: { text: "By its fly speed, {who} takes {moves} actions, and ends in turn {count}." },
    standsUp: { text: "{who} is prone, and Stand is an action of its own, worth {cost} of movement." },
  },
  terrain: {
    ...slowTerrain(difficult, greater, "Greater difficult terrain."),
    difficult: {
      summary: "Difficult terrain; with a multiplier above 2, greater difficult terrain.",
      effects: {
        going: { ...difficult, if: { multiplier: { above: 1, atMost: 2 } } },
        greater: { ...greater.going, if: steep },
        eased: { ...greater.eased, if: steep },
      },
    },
    water: {
      effects: {
        going: {
          ...costs(2, "move.swim", `{who} has no swim Speed: in {piece}, ${ONE_MORE}.`),
          when: { swims: false },
        },
      },
    },
    "city-wall": { effects: { top: { climbDc: 20 } } },
  },
};

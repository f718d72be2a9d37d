// What 5e and Pathfinder share: movement.
import type { EffectData } from "../../effects.ts";
import type { PackPart } from "../../pack.ts";
import { barred } from "../parts.ts";
import { modeSentences } from "./mode-sentences.ts";

export type Costs = Extract<EffectData, { does: "costs" }>;
type Terrain = NonNullable<PackPart["terrain"]>;

const each = (types: readonly string[], summary: string | undefined, effects: Record<string, EffectData>): Terrain =>
  Object.fromEntries(types.map((type) => [type, summary ? { summary, effects } : { effects }]));

/** A creature with this trait is not slowed by difficult terrain. */
export const SURE_FOOTED = "ignores-difficult-terrain";

/** The slow types of ground, given what a game's two grades of it cost and are called. */
export function slowTerrain(difficult: Costs, worse: Record<string, Costs>, worseSummary: string): Terrain {
  const going = { ...difficult, when: { lacksTrait: SURE_FOOTED } };
  return {
    ...each(["shrubland", "marsh", "rubble"], "Difficult terrain.", { going }),
    ...each(["woods", "bushes"], undefined, { going }),
    ...each(["very-difficult", "river", "coast"], worseSummary, worse),
    desert: {
      summary: "Deep sand: difficult terrain for all but natives.",
      effects: { going: { ...going, when: { ...going.when, native: false } } },
    },
  };
}

const obstacle = (setting: string): Record<string, EffectData> => ({
  crossing: {
    does: "obstructs",
    height: { setting },
    rule: "move.obstacle",
    text: "{piece} is an obstacle of {height}.",
  },
});

const risesBetween = "{piece} rises to {height}, above the line between the two.";

export const movement: PackPart = {
  movement: { paces: { walk: null, charge: null, run: null }, cliff: { skill: "athletics", dc: 15 } },
  skills: { athletics: {}, acrobatics: {} },
  sentences: {
    ...modeSentences,
    legObstacle: { rule: "move.obstacle" },
    crosses: { rule: "move.obstacle" },
    crossesSlowly: { rule: "move.climb", text: "{piece} is an obstacle of {height}: climbing it costs {who} {cost}." },
    cliffUp: { rule: "move.climb", text: "Climbing a cliff {height} high costs {who} {cost}." },
    cliffDown: { rule: "move.climb", text: "Climbing down a drop of {height} costs {who} {cost}." },
    climb: { rule: "move.climb" },
    legCliff: { rule: "move.climb" },
    cliffOnTheWay: { rule: "move.climb", text: "There is a way by a climb at {place}." },
    vantageBest: { rule: "attack" },
    routeLimits: { text: "A route climbs only when asked to." },
    foeInTheWay: { text: "{other} is in the way, and {who} may not pass through its space." },
  },
  terrain: {
    ...each(["rock", "boulder", "wagon", "building", "big-tree"], undefined, { way: barred("move.solid") }),
    ...each(["trench", "pit"], undefined, obstacle("depth")),
    ...each(["beach", "hilly", "mountainous"], "It has no effect of its own.", {}),
    hedge: { effects: obstacle("height") },
    wall: { effects: { way: { rule: "move.solid" }, crossing: { rule: "move.obstacle" } } },
    door: { effects: { way: { rule: "move.solid" } } },
    window: { effects: { way: { rule: "move.solid" } } },
    water: {
      summary: "It must be swum, which is slow without a swim speed.",
      effects: {
        deep: { does: "submerges", rule: "move.swim", text: "{who} is {depth} under {piece}." },
        breath: {
          does: "endangers",
          when: { underwater: true, lacksTrait: "water-breathing" },
          hazard: "drowning",
          rule: "move.hazard",
          text: "{who} is underwater and cannot breathe there: {hazard}.",
        },
      },
    },
    quicksand: {
      effects: {
        notice: {
          does: "callsCheck",
          skill: "perception",
          dc: 15,
          pass: "notice",
          rule: "move.hazard",
          text: "Noticing {piece} in time takes {skill} at DC {dc}.",
        },
        sink: {
          does: "endangers",
          hazard: "quicksand",
          endsMove: true,
          hidden: true,
          rule: "move.hazard",
          text: "Stepping into {piece} ends the move.",
        },
      },
    },
    chasm: {
      effects: {
        floor: {
          does: "shapesGround",
          drop: { setting: "depth" },
          rule: "high-ground",
          text: `The floor of ${risesBetween}`,
        },
        fall: {
          does: "endangers",
          hazard: "fall",
          endsMove: true,
          rule: "move.hazard",
          text: "A move into {piece} ends in a fall.",
        },
      },
    },
    hill: {
      effects: {
        top: {
          does: "shapesGround",
          elevation: { setting: "elevation" },
          gentle: true,
          rule: "high-ground",
          text: risesBetween,
        },
      },
    },
    "city-wall": {
      effects: {
        top: {
          does: "shapesGround",
          rise: { setting: "height" },
          rule: "high-ground",
          text: `The top of ${risesBetween}`,
        },
      },
    },
  },
};

import type { EffectData } from "../effects.ts";
import type { WholePack } from "../pack.ts";
import { costs, coverBehind, solidPiece, sunken } from "./parts.ts";
import { water } from "./water.ts";

function modifies(skills: string[], modifier: number, rule: string): Extract<EffectData, { does: "modifiesCheck" }> {
  return { does: "modifiesCheck", skills, modifier, rule, text: "{who} is in {piece}: {modifier} to {skill}." };
}

function slopes(dc: number): Record<string, EffectData> {
  return {
    uphill: { does: "slopes", uphill: 1, rule: "hills.uphill", text: "A step uphill costs {extra} more." },
    downhill: {
      does: "slopes",
      downhill: { skill: "balance", dc, bonus: 2, bonusPast: 2 },
      rule: "hills.downhill",
      text: "Going downhill calls for {skill} at DC {dc}: passing is worth {bonus} more, and failing is a fall.",
    },
  };
}

const heat = {
  does: "endangers",
  when: { native: false },
  rule: "desert.heat",
  text: "It is {temperature} °F in {piece}: {who} faces {hazard}.",
} as const;

export const biomes: WholePack = {
  name: "biomes",
  summary: "Water, beach, bog, desert, forest, hills, mountains, plains and towns.",
  terrain: {
    water,
    beach: {
      summary: "A run or a charge calls for Balance.",
      form: "area",
      look: { texture: "sand", colour: "#ead9a6" },
      effects: {
        footing: {
          does: "callsCheck",
          when: { paces: ["charge", "run"] },
          skill: "balance",
          dc: 25,
          fail: "finish-prone",
          rule: "beach.footing",
          text: "Sand is treacherous at speed: {skill} at DC {dc}, or finish the move prone.",
        },
      },
    },
    bog: {
      summary: "Easy to hide in, hard to be silent in. Lay marsh over it to slow movement.",
      form: "area",
      look: { texture: "pools", colour: "#77805a" },
      effects: {
        hide: modifies(["hide"], 10, "bog.hide"),
        silence: modifies(["silence"], -10, "bog.silence"),
        smell: { ...modifies(["smell"], -5, "bog.smell"), when: { native: false } },
      },
    },
    quicksand: {
      summary: "Hard to notice. Stepping in ends the move.",
      form: "area",
      bridgeable: true,
      look: { texture: "swirl", colour: "#b79f62" },
      effects: {
        notice: {
          does: "callsCheck",
          skill: "sight",
          dc: 35,
          pass: "notice",
          rule: "bog.quicksand",
          text: "Noticing {piece} in time takes {skill} at DC {dc}.",
        },
        sink: {
          does: "endangers",
          hazard: "quicksand",
          endsMove: true,
          hidden: true,
          rule: "bog.quicksand",
          text: "Stepping into {piece} ends the move.",
        },
      },
    },
    desert: {
      summary: "Slow and hot for all but natives, with bad footing and nowhere to hide.",
      form: "area",
      look: { texture: "dunes", colour: "#e3bd78" },
      settings: {
        temperature: { kind: "number", default: 100, summary: "In °F." },
        haze: { kind: "flag", default: false, summary: "Heat haze partly conceals distant targets." },
      },
      effects: {
        going: { ...costs(2, "desert.going"), when: { native: false } },
        footing: modifies(["balance", "dance", "jump", "sprint", "tumble"], -10, "desert.footing"),
        heat: { ...heat, if: { temperature: { above: 90 } }, hazard: "heat" },
        severeHeat: { ...heat, if: { temperature: { above: 140 } }, hazard: "severe-heat", replaces: "heat" },
        hide: {
          does: "forbidsCheck",
          when: { lacksCondition: "buried" },
          skills: ["hide"],
          shelterWithin: 1,
          rule: "desert.hide",
          text: "In {piece} there is no {skill} check without an obstruction, a rise or a dip within {within}, or being buried.",
        },
        haze: {
          does: "conceals",
          if: { haze: true },
          grade: "partial",
          senses: ["vision"],
          beyond: 6,
          rule: "desert.haze",
          text: "{target} is in the haze of {piece}, more than {beyond} away: {grade} concealment from {sense}.",
        },
      },
    },
    forest: {
      summary: "Easy to hide in.",
      form: "area",
      look: { texture: "leaves", colour: "#7fa066" },
      effects: { hide: modifies(["hide"], 10, "forest.hide") },
    },
    tree: {
      summary: "Partial cover for whoever shares its square, even against melee.",
      form: "area",
      look: { texture: "tree", colour: "#559146" },
      effects: {
        cover: {
          does: "covers",
          where: "sharing",
          cover: "partial",
          againstMelee: true,
          rule: "forest.tree",
          text: "{target} stands by {piece}: {cover} cover.",
        },
      },
    },
    "big-tree": {
      ...solidPiece("hard", { texture: "trunk", colour: "#2f5c30" }, "forest.big-tree"),
      fillsSquares: true,
    },
    hilly: {
      summary: "Climbing costs more, descending calls for Balance, and higher ground helps an attack.",
      name: "hilly country",
      form: "area",
      look: { texture: "hillocks", colour: "#b7bf86" },
      effects: {
        ...slopes(20),
        attack: {
          does: "modifiesAttack",
          on: "either",
          when: { otherOnLowerGround: true },
          attack: 2,
          rule: "hills.attack",
          text: "{attacker} has the higher ground: {attack} to attack.",
        },
      },
    },
    mountainous: {
      summary: "Climbing costs more, and descending calls for a hard Balance check.",
      name: "mountains",
      form: "area",
      look: { texture: "peaks", colour: "#aaa59c" },
      effects: slopes(28),
    },
    chasm: {
      summary: "A move into it ends in a fall.",
      form: "area",
      bridgeable: true,
      look: { texture: "abyss", colour: "#26211f" },
      settings: { depth: { kind: "length", default: 4, min: 4, max: 16, summary: "How far down its floor lies." } },
      effects: {
        floor: {
          does: "shapesGround",
          drop: { setting: "depth" },
          rule: "mountains.chasm",
          text: "The floor of {piece} rises to {height}, above the line between the two.",
        },
        fall: {
          does: "endangers",
          hazard: "fall",
          endsMove: true,
          rule: "mountains.chasm",
          text: "A move into {piece} ends in a fall.",
        },
      },
    },
    plains: {
      summary: "Open country, with no effect of its own.",
      form: "area",
      look: { texture: "grass", colour: "#b5c585" },
    },
    trench: sunken,
    berm: {
      summary: "Hard cover for those behind it. Blocks no sight and costs no movement.",
      form: "either",
      look: { texture: "bank", colour: "#8d7448" },
      settings: { height: { kind: "length", default: 0.6, min: 0, summary: "It covers nobody who is higher up." } },
      effects: { cover: coverBehind("hard", "plains.earthworks") },
    },
    urban: {
      summary: "Streets, with no effect of their own.",
      name: "town",
      form: "area",
      look: { texture: "cobbles", colour: "#bdb7ab" },
    },
    "city-wall": {
      summary: "Solid from below, and on top ground with a parapet. Its faces are very hard to climb.",
      form: "area",
      lineWidth: 1,
      look: { texture: "masonry", colour: "#8f8a80" },
      settings: { height: { kind: "length", default: 4, min: 0, summary: "How far its top stands above the ground." } },
      effects: {
        sight: {
          does: "blocks",
          stops: ["sight", "effects", "light", "sound"],
          height: { setting: "height" },
          standOn: true,
          cover: "hard",
          rule: "urban.city-wall",
          text: "{piece}, {height} high, stops the line.",
        },
        top: {
          does: "shapesGround",
          rise: { setting: "height" },
          climbDc: 60,
          rule: "urban.city-wall",
          text: "The top of {piece}, at {height}, rises above the line between the two.",
        },
        coverOnTop: {
          does: "covers",
          when: { otherOnLowerGround: true },
          where: "inside",
          cover: "hard",
          rule: "urban.city-wall",
          text: "{target} is behind the parapet of {piece}, and {observer} is lower: {cover} cover.",
        },
      },
    },
  },
};

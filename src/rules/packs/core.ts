// What every scene has, whichever packs it lists: the geometry's numbers and the pieces that real maps need.
import type { EffectData } from "../effects.ts";
import type { Pack, Rulebook, Setting } from "../pack.ts";
import { coreTurn } from "./actions.ts";
import { combatSentences } from "./combat-sentences.ts";
import { movementSentences } from "./movement-sentences.ts";
import { barred, clearBarrier, coverBehind, raisedObstacle } from "./parts.ts";
import { sightSentences } from "./sight-sentences.ts";

const passable: Setting = { kind: "flag", default: false, summary: "Creatures can walk through it." };
const full = { height: { given: false } };

const paved: EffectData = { does: "paves", rule: "road", text: "On {piece}, the ground beneath does not count." };

const supports: EffectData = { does: "supports", rule: "height.floor", text: "{piece} lies between them." };

const joinsLevels = (multiplier: number): EffectData => ({
  does: "joinsLevels",
  multiplier,
  rule: "height.stairs",
  text: "{piece} joins two levels.",
});

export const coreSentences = { ...sightSentences, ...movementSentences, ...combatSentences };

export const core: Pack & Rulebook = {
  name: "core",
  summary: "Walls, doors and the geometry that all packs share.",
  creature: { size: 1, height: 1.2, speed: 6, reach: 1, ac: 10, sense: "vision" },
  sight: { near: 1, nearCrossing: 3, sharedTrench: 3, neighbours: 1 },
  movement: {
    paces: { walk: 1, charge: 2, run: 4 },
    usualPace: "walk",
    standUp: 0.5,
    cliff: { above: 1, skill: "climb", dc: 20 },
    crossing: { low: 0.5, lowCost: 0.5, high: 1.5, aids: "climbing-aids", longest: 2, room: 0.5, stoop: 0.6 },
  },
  combat: { die: 20 },
  modifiers: {
    partialMiss: {
      on: "attack",
      when: { otherConcealment: "partial" },
      missChance: 0.2,
      rule: "concealment.miss",
      text: "{target} is partly concealed: a {chance} miss chance.",
    },
    totalMiss: {
      on: "attack",
      when: { otherConcealment: "total" },
      missChance: 0.5,
      rule: "blindfight.miss",
      text: "{attacker} cannot perceive {target}: a {chance} miss chance.",
    },
  },
  stacking: { sameRule: "once", types: {} },
  rulesByCell: { hex: { distance: "hex.distance" } },
  ...coreTurn,
  encounter: {
    skills: { initiative: "initiative", hide: "hide", spot: "sight", sneak: "silence" },
    levelGround: "ground",
    // Only rewordings are kept here. `play/` has the rest, so that the referee bundles without them.
    phrases: {},
  },
  senses: {
    vision: { channel: "sight" },
    darkvision: { channel: "sight", like: "vision", seesInDark: true },
    hearing: { channel: "sound" },
    smell: { channel: "sound" },
    blindsight: { channel: "sound" },
    tremorsense: { channel: "none", throughGround: true },
  },
  skills: {
    balance: {},
    climb: {},
    dance: {},
    hide: {},
    jump: {},
    perception: {},
    search: {},
    sight: { needsEyes: true },
    silence: { otherNames: ["stealth"] },
    smell: {},
    sprint: {},
    swim: {},
    tumble: {},
  },
  conditions: {
    blinded: { summary: "It has no use of its eyes.", sightless: true },
    prone: {
      summary: "It is lying down, and must stand before it moves.",
      lying: true,
      obvious: true,
      endedBy: ["moving", "standing-up"],
    },
    still: { summary: "It stands absolutely still, and cannot be heard.", silent: true, endedBy: ["moving", "acting"] },
    buried: {
      summary: "It is dug in, and can hide in the open desert.",
      obvious: true,
      endedBy: ["moving", "standing-up"],
    },
  },
  damageTypes: { slashing: {}, bludgeoning: {}, piercing: {} },
  cover: {
    method: "width",
    grades: { partial: { rank: 1, ac: 2 }, soft: { rank: 2, ac: 2 }, hard: { rank: 3, ac: 4 } },
  },
  sentences: coreSentences,
  terrain: {
    ground: {
      summary: "Sets the height of the ground, and does nothing else.",
      name: "raised ground",
      form: "area",
      look: { texture: "contours", colour: "#b9a77c" },
    },
    floor: {
      summary: "What is stood on, on an upper level or at an altitude. Nothing passes through it.",
      form: "area",
      look: { texture: "planks", colour: "#b8935f" },
      effects: { supports },
    },
    stairs: {
      summary: "Leads to the same place on another level, and back.",
      form: "area",
      look: { texture: "stairs", colour: "#c9b08a" },
      effects: { joins: joinsLevels(1) },
    },
    ladder: {
      summary: "As stairs, at double the cost.",
      form: "area",
      look: { texture: "ladder", colour: "#b08548" },
      effects: { joins: joinsLevels(2) },
    },
    wall: {
      summary: "Stops sight, light and movement. Given a height, it is an obstacle to look and climb over.",
      form: "either",
      look: { texture: "wall", colour: "#3b3834" },
      settings: { height: { kind: "length", min: 0, summary: "Leave it out for a full wall." } },
      effects: {
        sight: {
          does: "blocks",
          if: full,
          stops: ["sight", "effects", "light", "sound"],
          cover: "hard",
          rule: "touch",
          text: "{piece} stops the line.",
        },
        way: { ...barred("skirmish.crossing"), if: full },
        ...raisedObstacle("hard", { height: { given: true } }),
      },
    },
    door: {
      summary: "A full wall while closed. Open, it gives hard cover to whoever is at it.",
      form: "line",
      look: { texture: "door", colour: "#b0702f" },
      opens: { open: "open", locked: "locked", secret: "secret", disguise: "wall" },
      settings: {
        open: { kind: "flag", default: false, summary: "It stands open." },
        locked: { kind: "flag", default: false, summary: "Players cannot open it." },
        secret: { kind: "flag", default: false, summary: "To players it is a wall until it opens." },
        seeThrough: { kind: "flag", default: false, summary: "Bars or glass: closed, it acts as a window." },
        passable,
      },
      effects: {
        sight: {
          does: "blocks",
          if: { open: false, seeThrough: false },
          stops: ["sight", "effects", "light", "sound"],
          cover: "hard",
          rule: "skirmish.opening",
          text: "{piece} is closed, and stops the line.",
        },
        way: {
          does: "blocks",
          stops: ["movement"],
          if: { open: false, passable: false },
          rule: "skirmish.opening",
          text: "{piece} is closed.",
        },
        cover: { ...coverBehind("hard", "skirmish.opening"), if: { open: true } },
        barsCover: { ...coverBehind("hard", "skirmish.opening"), if: { open: false, seeThrough: true } },
      },
    },
    window: {
      summary: "Stops movement but not sight or shots, and gives hard cover to whoever is at it.",
      form: "line",
      look: { texture: "window", colour: "#6fb7dc" },
      effects: { way: barred("skirmish.opening"), cover: coverBehind("hard", "skirmish.opening") },
    },
    curtain: {
      summary: "Blocks sight and light, but not attacks or movement.",
      form: "line",
      look: { texture: "curtain", colour: "#a8456b" },
      effects: {
        sight: {
          does: "blocks",
          stops: ["sight", "light"],
          rule: "curtain",
          text: "{piece} blocks sight.",
        },
      },
    },
    glass: clearBarrier({ texture: "glass", colour: "#7cc7c4" }),
    force: { ...clearBarrier({ texture: "force", colour: "#8d6bdc" }), name: "wall of force" },
    railing: {
      summary: "Blocks movement and nothing else.",
      form: "line",
      look: { texture: "railing", colour: "#6d5a43" },
      effects: { way: barred("curtain") },
    },
    outline: {
      summary: "Sight and light pass it once and no more, so a thing is seen but not seen past.",
      form: "line",
      look: { texture: "outline", colour: "#5f7a4e" },
      settings: { passable },
      effects: {
        sight: {
          does: "blocks",
          stops: ["sight", "effects", "light"],
          passOnce: true,
          cover: "hard",
          rule: "outline",
          text: "Sight passes one outline, and stops at the second: {piece}.",
        },
        way: { ...barred("outline"), if: { passable: false } },
      },
    },
    road: {
      summary: "The ground's cost, and any water, quicksand, trench, pit or chasm beneath, do not apply.",
      form: "area",
      look: { texture: "track", colour: "#cdb68a" },
      effects: { paved },
    },
    bridge: {
      summary: "The ground's cost, and any water, quicksand, trench, pit or chasm beneath, do not apply.",
      form: "area",
      look: { texture: "planks", colour: "#a9814f" },
      effects: { paved, supports },
    },
  },
};

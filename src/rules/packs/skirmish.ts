import type { Appearance } from "../appearance.ts";
import type { EffectData } from "../effects.ts";
import type { TerrainType, WholePack } from "../pack.ts";
import { costs, raisedObstacle, solidPiece, sunken } from "./parts.ts";

const difficult = costs(2, "skirmish.difficult");

const patchyCover: EffectData = {
  does: "covers",
  where: "inside",
  cover: "soft",
  rule: "skirmish.woods-cover",
  text: "{target} is in {piece}: {cover} cover.",
};

function slowGround(look: Appearance): TerrainType {
  return { summary: "Distance counts double.", form: "area", look, effects: { going: difficult } };
}

function verySlowGround(look: Appearance, name?: string): TerrainType {
  const going = costs(4, "skirmish.very-difficult");
  return { summary: "Distance counts four times.", name, form: "area", look, effects: { going } };
}

export const skirmish: WholePack = {
  name: "skirmish",
  summary: "Slow ground, obstacles, woods and cover, as a skirmish wargame has them.",
  terrain: {
    difficult: {
      summary: "Distance counts double, or by its own multiplier.",
      name: "difficult ground",
      form: "area",
      look: { texture: "hatch", colour: "#b39455" },
      settings: { multiplier: { kind: "number", default: 2, min: 1, summary: "How many times distance counts." } },
      effects: { going: costs({ setting: "multiplier" }, "skirmish.difficult") },
    },
    woods: {
      summary: "Soft cover, and distance counts double. Sight reaches only a little way through.",
      form: "area",
      look: { texture: "canopy", colour: "#3f7239" },
      effects: {
        going: difficult,
        cover: patchyCover,
        depth: {
          does: "hidesPastDepth",
          depth: 2,
          rule: "skirmish.woods-depth",
          text: "The line runs {length} through {piece}; more than {depth} blocks sight.",
        },
      },
    },
    bushes: {
      summary: "Soft cover, and distance counts double.",
      form: "area",
      look: { texture: "bushes", colour: "#6b9a4a" },
      settings: { height: { kind: "length", default: 1.2, min: 0, summary: "Whoever flies higher is not in them." } },
      effects: { going: difficult, cover: patchyCover },
    },
    shrubland: slowGround({ texture: "scrub", colour: "#a0a95f" }),
    marsh: slowGround({ texture: "reeds", colour: "#7a9c7d" }),
    rubble: slowGround({ texture: "stones", colour: "#a39c90" }),
    "very-difficult": verySlowGround({ texture: "crosshatch", colour: "#96683e" }, "very difficult ground"),
    river: verySlowGround({ texture: "ripples", colour: "#74b0d4" }),
    coast: verySlowGround({ texture: "surf", colour: "#93c7cc" }),
    hedge: {
      summary: "Blocks sight unless looked over, gives soft cover, and takes time to cross.",
      form: "either",
      look: { texture: "hedge", colour: "#356b2f" },
      settings: {
        height: { kind: "length", default: 0.6, min: 0, summary: "Decides who looks over it and what crossing costs." },
      },
      effects: raisedObstacle("soft"),
    },
    trench: sunken,
    pit: sunken,
    rock: solidPiece("hard", { texture: "rock", colour: "#85817a" }, "skirmish.impassable"),
    boulder: solidPiece("hard", { texture: "rock", colour: "#97928a" }, "skirmish.impassable"),
    wagon: solidPiece("soft", { texture: "cart", colour: "#9a6a3a" }, "skirmish.impassable"),
    building: solidPiece("hard", { texture: "roof", colour: "#a5523c" }, "skirmish.impassable"),
    hill: {
      summary: "High ground with gentle sides. It hides all behind it from those below.",
      form: "area",
      look: { texture: "contours", colour: "#b3b873" },
      settings: { elevation: { kind: "length", default: 1, summary: "The height of its top." } },
      effects: {
        top: {
          does: "shapesGround",
          elevation: { setting: "elevation" },
          gentle: true,
          rule: "high-ground",
          text: "{piece} rises to {height}, above the line between the two.",
        },
        sight: {
          does: "hidesFromBelow",
          elevation: { setting: "elevation" },
          rule: "skirmish.hill",
          text: "{piece} stands between the two, and both are on lower ground.",
        },
      },
    },
  },
};

import type { Appearance } from "../appearance.ts";
import type { TerrainType, WholePack } from "../pack.ts";

interface ConcealingOptions {
  summary: string;
  name?: string;
  grade: "partial" | "total";
  sense?: string;
  blocking?: boolean;
  distance?: number;
  /** Light lifts it. */
  unlit?: boolean;
}

function concealingType(
  look: Appearance,
  { summary, name, grade, sense = "vision", blocking = false, distance, unlit }: ConcealingOptions,
): TerrainType {
  return {
    summary,
    name,
    form: "area",
    look,
    settings: {
      grade: { kind: "choice", choices: ["partial", "total"], default: grade, summary: "How well it conceals." },
      senses: { kind: "senses", default: [sense], summary: "The senses that it works against." },
      blocking: { kind: "flag", default: blocking, summary: "It also conceals what is seen from it or through it." },
      distance: {
        kind: "length",
        default: distance,
        min: 0,
        summary: "It acts only on two who are at least this far apart.",
      },
    },
    effects: {
      conceals: {
        does: "conceals",
        grade: { setting: "grade" },
        senses: { setting: "senses" },
        blocking: { setting: "blocking" },
        distance: { setting: "distance" },
        inDimLight: unlit ? "partial" : undefined,
        rule: "concealment.inside",
        text: "{target} is in {piece}: {grade} concealment from {sense}.",
      },
    },
  };
}

export const concealment: WholePack = {
  name: "concealment",
  summary: "Darkness, fog and all else that hides a target from a sense.",
  terrain: {
    concealing: concealingType(
      { texture: "dots", colour: "#7d8f86" },
      { summary: "Partly conceals those in it.", name: "concealing terrain", grade: "partial" },
    ),
    dim: concealingType(
      { texture: "dusk", colour: "#142358" },
      {
        summary: "Night in the open: partly conceals those whom no light reaches.",
        name: "dim light",
        grade: "partial",
        unlit: true,
      },
    ),
    darkness: concealingType(
      { texture: "night", colour: "#080e30" },
      { summary: "Totally conceals those whom no light reaches.", grade: "total", unlit: true },
    ),
    "magical-darkness": concealingType(
      { texture: "void", colour: "#1c0b2e" },
      { summary: "Nobody sees into, out of or through it, whatever the light.", grade: "total", blocking: true },
    ),
    fog: concealingType(
      { texture: "mist", colour: "#e4e9ec" },
      {
        summary: "Partly conceals all in or beyond it, from some way off.",
        grade: "partial",
        blocking: true,
        distance: 4,
      },
    ),
    smoke: concealingType(
      { texture: "smoke", colour: "#5d5b5a" },
      { summary: "Nobody sees into, out of or through it.", grade: "total", blocking: true },
    ),
    silence: concealingType(
      { texture: "hush", colour: "#7d74c9" },
      { summary: "Nobody hears into, out of or through it.", grade: "total", sense: "hearing", blocking: true },
    ),
  },
};

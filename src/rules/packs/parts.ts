// Effects and types that several packs share.
import type { Appearance } from "../appearance.ts";
import type { EffectData } from "../effects.ts";
import type { TerrainType } from "../pack.ts";

type Grade = "soft" | "hard";

export function barred(rule: string): EffectData {
  return { does: "blocks", stops: ["movement"], rule, text: "{piece} bars the way." };
}

export function coverBehind(cover: Grade, rule: string): EffectData {
  return {
    does: "covers",
    where: "behind",
    cover,
    rule,
    text: "{target} is at {piece} and {observer} is not: {cover} cover.",
  };
}

export function costs(multiplier: number | { setting: string }, rule: string): Extract<EffectData, { does: "costs" }> {
  return { does: "costs", multiplier, rule, text: "In {piece}, distance counts ×{multiplier}." };
}

function obstructs(setting: string): EffectData {
  return {
    does: "obstructs",
    height: { setting },
    rule: "skirmish.crossing",
    text: "{piece} is an obstacle of {height}.",
  };
}

export function raisedObstacle(cover: Grade, only?: EffectData["if"]): Record<string, EffectData> {
  return {
    raised: {
      does: "blocks",
      if: only,
      stops: ["sight", "effects"],
      height: { setting: "height" },
      lookOver: true,
      cover,
      rule: "skirmish.raised",
      text: "{piece}, {height} high, blocks sight.",
    },
    cover: { ...coverBehind(cover, "skirmish.obstacle-cover"), if: only },
    crossing: { ...obstructs("height"), if: only },
  };
}

export function solidPiece(cover: Grade, look: Appearance, rule: string): TerrainType {
  return {
    summary: `Stops movement and sight. Its corner gives ${cover} cover.`,
    form: "area",
    look,
    settings: { height: { kind: "length", min: 0, summary: "Given one, it can be overlooked from high ground." } },
    effects: {
      sight: {
        does: "blocks",
        stops: ["sight", "effects", "light", "sound"],
        height: { setting: "height" },
        cover,
        rule,
        text: "{piece} stops the line.",
      },
      way: barred(rule),
    },
  };
}

export function clearBarrier(look: Appearance): TerrainType {
  return {
    summary: "Stops attacks, spells and movement, but not sight or light.",
    form: "line",
    look,
    effects: {
      shield: {
        does: "blocks",
        stops: ["effects"],
        cover: "hard",
        rule: "effect",
        text: "{piece} stops attacks and spells.",
      },
      way: barred("effect"),
    },
  };
}

export const sunken: TerrainType = {
  summary: "Hard cover for those beside it. Blocks no sight; crossed like an obstacle as high as it is deep.",
  form: "either",
  bridgeable: true,
  look: { texture: "ditch", colour: "#6b5236" },
  settings: { depth: { kind: "length", default: 0.6, min: 0, summary: "Counts as its height for crossing." } },
  effects: {
    cover: {
      does: "covers",
      where: "beside",
      cover: "hard",
      rule: "skirmish.sunken",
      text: "{target} is at {piece}: {cover} cover.",
    },
    crossing: obstructs("depth"),
  },
};

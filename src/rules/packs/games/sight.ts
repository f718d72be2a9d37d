// What 5e and Pathfinder share: sight, light, senses and cover.
import type { EffectData } from "../../effects.ts";
import type { PackPart } from "../../pack.ts";
import { biomes } from "../biomes.ts";
import { concealment } from "../concealment.ts";
import type { sightSentences } from "../sight-sentences.ts";
import { gameSightSentences } from "./sight-sentences.ts";

type TerrainChanges = NonNullable<PackPart["terrain"]>;
type Blocks = Extract<EffectData, { does: "blocks" }>;

const d20Terrain = { ...concealment.terrain, ...biomes.terrain };

/** Effects that mean the same here as under d20, each with the rule that it cites here. */
function kept(type: string, rules: Record<string, string>): { effects: Record<string, EffectData> } {
  const effects = Object.entries(d20Terrain[type].effects ?? {}).filter(([name]) => name in rules);
  return { effects: Object.fromEntries(effects.map(([name, effect]) => [name, { ...effect, rule: rules[name] }])) };
}

/** In squares: an obstacle that is higher than this casts a shadow. */
const LAMP_HEIGHT = 1;

const byItsHeight = {
  does: "blocks",
  height: { setting: "height" },
  rule: "height.sight",
  text: "{piece}, {height} high, hides the whole of {target}'s height.",
} as const;

/** An obstacle that hides by its height, if it has one. */
function byHeight(fields: Partial<Blocks> = {}): Record<"raised" | "tall", Blocks> {
  const blocks = { ...byItsHeight, ...fields };
  return {
    raised: { ...blocks, if: { height: { atMost: LAMP_HEIGHT } }, stops: ["sight", "effects"] },
    tall: { ...blocks, if: { height: { above: LAMP_HEIGHT } }, stops: ["sight", "effects", "light"] },
  };
}

const solid = {
  effects: {
    sight: {
      does: "blocks",
      if: { height: { given: false } },
      stops: ["sight", "effects", "light", "sound"],
      rule: "touch",
      text: "{piece} stops the line.",
    },
    ...byHeight(),
  },
} satisfies TerrainChanges[string];

/** Someone may stand inside a wall or a hedge that is drawn as an area. */
const { raised, tall } = byHeight({ lookOver: true });

const PLACINGS = {
  inside: "{target} is in {piece}: {cover} cover.",
  sharing: "{target} stands by {piece}: {cover} cover.",
  behind: "{target} is at {piece} and {observer} is not: {cover} cover.",
  beside: "{target} is at {piece}: {cover} cover.",
};

export function covers(where: keyof typeof PLACINGS, cover: string): Extract<EffectData, { does: "covers" }> {
  return { does: "covers", where, cover, againstMelee: true, rule: "cover.terrain", text: PLACINGS[where] };
}

/** The pieces that give a fixed grade, which is the system's ordinary one. */
export function coveringTerrain(cover: string): TerrainChanges {
  const parapet = "{target} is behind the parapet of {piece}, and {observer} is lower: {cover} cover.";
  return {
    woods: { effects: { cover: covers("inside", cover) } },
    tree: { effects: { cover: covers("sharing", cover) } },
    window: { effects: { cover: covers("behind", cover) } },
    door: { effects: { barsCover: covers("behind", cover) } },
    berm: { effects: { cover: covers("behind", cover) } },
    trench: { effects: { cover: covers("beside", cover) } },
    pit: { effects: { cover: covers("inside", cover) } },
    "city-wall": {
      effects: { coverOnTop: { ...covers("inside", cover), when: { otherOnLowerGround: true }, text: parapet } },
    },
  };
}

/** The rules that the core's sentences cite here, in place of those of the d20 packs. */
const RULES: Record<string, (keyof typeof sightSentences)[]> = {
  "height.sight": ["groundBlocks", "groundRises", "overlooks", "looksOver", "bothLookOver"],
  obscured: ["seenFrom", "seenThrough", "notBlocking", "farEnough", "tooClose", "partOfDepth", "thinEnough"],
  "obscured.light": ["brightLight", "dimLight"],
  senses: ["senseStopped", "seesInDark", "otherSense", "outOfRange", "noSenses", "eyesBlinded", "exposedOn"],
  "cover.corner": ["corner"],
  "cover.grades": ["uncoveredOn", "bestCover"],
};

const ungraded = { effects: { sight: { cover: null } } };
const clearBarrier = { effects: { shield: { cover: null } } };

export const sight: PackPart = {
  cover: { grades: { partial: null, soft: null, hard: null } },
  // Each system knows the other's senses, so that any scene opens under it.
  senses: {
    hearing: { acuity: "imprecise" },
    smell: { acuity: "vague" },
    scent: { channel: "sound", like: "smell", acuity: "imprecise" },
    echolocation: { channel: "sound", like: "hearing" },
    blindsight: { channel: "effects" },
    tremorsense: { acuity: "imprecise" },
    "low-light": { channel: "sight", like: "vision" },
    "devils-sight": { channel: "sight", like: "vision", seesInDark: true, pierces: { "magical-darkness": "none" } },
    truesight: {
      channel: "sight",
      like: "vision",
      seesInDark: true,
      pierces: { "magical-darkness": "none" },
      seesInvisible: true,
    },
  },
  sentences: {
    ...Object.fromEntries(Object.entries(RULES).flatMap(([rule, names]) => names.map((name) => [name, { rule }]))),
    ...gameSightSentences,
  },
  terrain: {
    ...Object.fromEntries(Object.keys(concealment.terrain).map((type) => [type, kept(type, { conceals: "obscured" })])),
    fog: {
      ...kept("fog", { conceals: "obscured" }),
      summary: "Partly conceals all in or beyond it.",
      settings: { distance: { default: null } },
    },
    wall: {
      effects: {
        sight: { cover: null },
        raised: { ...raised, if: { height: { given: true, atMost: LAMP_HEIGHT } }, cover: null },
        tall,
        cover: null,
      },
    },
    door: { summary: "A full wall while closed.", effects: { sight: { cover: null, rule: "touch" }, cover: null } },
    outline: ungraded,
    glass: clearBarrier,
    force: clearBarrier,
    hedge: { effects: { raised, tall } },
    rock: solid,
    boulder: solid,
    building: solid,
    "big-tree": solid,
    wagon: { effects: byHeight(), settings: { height: { default: 0.8 } } },
    "city-wall": {
      effects: {
        sight: { ...byItsHeight, standOn: true, stops: ["sight", "effects", "light", "sound"] },
      },
    },
    water: kept("water", { murky: "obscured.water", clear: "obscured.water" }),
    desert: kept("desert", { haze: "obscured" }),
  },
};

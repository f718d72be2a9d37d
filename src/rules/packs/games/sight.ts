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

/** An obstacle that hides by its height, if it has one. */
const byHeight: Blocks = {
  does: "blocks",
  if: { height: { given: true } },
  stops: ["sight", "effects", "light"],
  height: { setting: "height" },
  rule: "height.sight",
  text: "{piece}, {height} high, hides the whole of {target}'s height.",
};

const BY_HEIGHT = "Gives cover by how much of a target it hides";
const heightSetting = { summary: "How high it stands. Those who are taller are seen over it." };

const solid = {
  summary: "Stops movement and sight, and gives cover to whoever is partly behind it.",
  settings: { height: heightSetting },
  effects: {
    sight: {
      does: "blocks",
      if: { height: { given: false } },
      stops: ["sight", "effects", "light", "sound"],
      rule: "touch",
      text: "{piece} stops the line.",
    },
    raised: byHeight,
  },
} satisfies TerrainChanges[string];

/** Someone may stand inside a wall or a hedge that is drawn as an area. */
const raised = { ...byHeight, lookOver: true };

const PLACINGS = {
  inside: "{target} is in {piece}: {cover} cover.",
  sharing: "{target} stands by {piece}: {cover} cover.",
  behind: "{target} is at {piece} and {observer} is not: {cover} cover.",
  beside: "{target} is at {piece}: {cover} cover.",
};

export function covers(where: keyof typeof PLACINGS, cover: string): Extract<EffectData, { does: "covers" }> {
  return { does: "covers", where, cover, againstMelee: true, rule: "cover.terrain", text: PLACINGS[where] };
}

const SUNKEN = "Crossed like an obstacle as high as it is deep.";

/** The pieces that give a fixed grade, which is the system's ordinary one. */
export function coveringTerrain(cover: string): TerrainChanges {
  const parapet = "{target} is behind the parapet of {piece}, and {observer} is lower: {cover} cover.";
  const gives = `Gives ${cover} cover to whoever`;
  return {
    woods: { summary: `Difficult terrain. ${gives} is in it.`, effects: { cover: covers("inside", cover) } },
    tree: { summary: `${gives} shares its square.`, effects: { cover: covers("sharing", cover) } },
    window: {
      summary: `Stops movement but not sight or shots. ${gives} is at it.`,
      effects: { cover: covers("behind", cover) },
    },
    door: { effects: { barsCover: covers("behind", cover) } },
    berm: {
      summary: `${gives} is behind it. Blocks no sight and costs no movement.`,
      effects: { cover: covers("behind", cover) },
    },
    trench: { summary: `${gives} is in or beside it. ${SUNKEN}`, effects: { cover: covers("beside", cover) } },
    pit: { summary: `${gives} is in it. ${SUNKEN}`, effects: { cover: covers("inside", cover) } },
    "city-wall": {
      summary: `Solid from below, and on top ground with a parapet, which gives ${cover} cover.`,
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
    "magical-darkness": {
      ...kept("magical-darkness", { conceals: "obscured" }),
      summary: "No light lifts it, and only some senses see into, out of or through it.",
    },
    fog: {
      ...kept("fog", { conceals: "obscured" }),
      summary: "Partly conceals all in or beyond it.",
      settings: { distance: { default: null } },
    },
    wall: {
      effects: {
        sight: { cover: null },
        raised: { ...raised, cover: null },
        cover: null,
      },
    },
    door: { summary: "A full wall while closed.", effects: { sight: { cover: null, rule: "touch" }, cover: null } },
    outline: ungraded,
    glass: clearBarrier,
    force: clearBarrier,
    hedge: {
      summary: `${BY_HEIGHT}, and takes time to cross.`,
      settings: { height: heightSetting },
      effects: { raised },
    },
    rock: solid,
    boulder: solid,
    building: solid,
    "big-tree": solid,
    wagon: {
      summary: `Stops movement. ${BY_HEIGHT}.`,
      settings: { height: { ...heightSetting, default: 0.8 } },
      effects: { raised: byHeight },
    },
    hill: { summary: "High ground with gentle sides. It hides what it rises above." },
    forest: { summary: "A forest's floor, with no effect of its own. Lay woods, bushes and trees on it." },
    bog: { summary: "Wet ground, with no effect of its own. Lay marsh over it to slow movement." },
    "city-wall": {
      effects: {
        sight: { ...byHeight, standOn: true, stops: ["sight", "effects", "light", "sound"] },
      },
    },
    water: kept("water", { murky: "obscured.water", clear: "obscured.water" }),
    desert: kept("desert", { haze: "obscured" }),
  },
};

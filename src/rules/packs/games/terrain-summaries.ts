// What the types do under these games, where the d20 packs' summaries would mislead.
import type { PackPart } from "../../pack.ts";

const summaries: Record<string, string> = {
  "beach bog forest hilly mountainous": "It has no effect of its own.",
  window: "Stops movement but not sight or shots, and gives cover to whoever is at it.",
  tree: "Cover for whoever shares its square.",
  "big-tree rock boulder building": "Stops movement and sight. Its corner gives cover.",
  wagon: "Stops movement, and gives cover by its height.",
  "trench pit": "Cover for those in it. Crossed like an obstacle as high as it is deep.",
  berm: "Cover for those behind it. Blocks no sight and costs no movement.",
  "city-wall": "Solid from below, and on top ground with a parapet. Its faces are hard to climb.",
  woods: "Difficult terrain that conceals and covers those in it.",
  bushes: "Difficult terrain that conceals those in it.",
  hedge: "Gives cover by its height, and costs movement to cross.",
  hill: "High ground with gentle sides.",
};

export const terrainSummaries: PackPart = {
  terrain: Object.fromEntries(
    Object.entries(summaries).flatMap(([types, summary]) => types.split(" ").map((type) => [type, { summary }])),
  ),
};

import type { Chapter } from "../chapters.ts";

/** In place of the core's passages that speak of d20's grades and defaults. */
export const geometryText: readonly Chapter[] = [
  {
    title: "Distance and barriers",
    allRulings: true,
    passages: [
      {
        rule: "distance",
        text: "Gridless: base edge to base edge. On a grid: between the centres of the nearest occupied squares, with diagonals counted as the grid says, or else as the system does: `alternating` (1, 2, 1, 2), `equal` (1 each) or `euclidean`. A difference in height counts as `height.distance` says.",
      },
      {
        rule: "effect",
        text: "A barrier stops sight, effects (attacks and spells), light, sound and movement each by itself. A `curtain` stops sight and light only: an attack through it is an attack on the unseen. `glass` and `force` are lines that stop effects and movement only. Cover is total exactly where effects are stopped.",
      },
      {
        rule: "outline",
        text: "is a line that sight and light pass once and no more, so a thing is seen but not seen past. Two met at a shared end count once. It stops movement unless `passable`.",
      },
    ],
  },
];

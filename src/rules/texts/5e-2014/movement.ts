import type { Chapter } from "../chapters.ts";

export const movementText: readonly Chapter[] = [
  {
    title: "Moving",
    allRulings: false,
    passages: [
      {
        rule: "others",
        text: "In 5.1, every creature's space is difficult terrain, an ally's too, and being Tiny is no reason to be passed. **Ruling:** one that is incapacitated or down may still be passed.",
      },
      {
        rule: "move.squeeze",
        text: "In 5.1, squeezing is not difficult terrain: it costs a foot more for each foot, on top of any.",
      },
    ],
  },
];

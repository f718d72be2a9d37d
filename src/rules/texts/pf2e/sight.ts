import type { Chapter } from "../chapters.ts";

export const sightText: readonly Chapter[] = [
  {
    title: "Cover and senses",
    allRulings: false,
    passages: [
      {
        rule: "cover.grades",
        text: "`lesser` cover adds 1 to Armor Class. `standard` cover adds 2, and `greater` cover 4, to Armor Class, Reflex saves and Stealth. All are circumstance bonuses. A creature in the way gives lesser cover, or standard if it is two sizes larger than both. **Ruling:** a size is a whole square of width, and all below one square are of one size. A low obstacle gives standard from 3/8 of the height hidden, and greater from 7/8. `bushes` give lesser, and other terrain with a fixed grade gives standard. The trait `ignores-lesser-cover` does as it says.",
      },
      {
        rule: "cover.corner",
        text: "A target has standard cover when the line between the centres is stopped. **Ruling:** it has greater cover when `exposed` is also 1/8 or less.",
      },
      {
        rule: "senses",
        text: "Partial concealment is being concealed, and total is being hidden or worse. `low-light` vision sees clearly in dim light, and `darkvision` in darkness too. `echolocation` and `blindsight` are precise, and need no light. **Ruling:** `magical-darkness` is the deeper kind, in which targets are concealed from `darkvision` and clear to `greater-darkvision`. `truesight` sees in any darkness, and sees the invisible, with no check.",
      },
    ],
  },
];

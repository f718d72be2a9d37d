import type { Chapter } from "../chapters.ts";

export const turnText: readonly Chapter[] = [
  {
    title: "Turns",
    allRulings: false,
    passages: [
      {
        rule: "turn.initiative",
        text: "Initiative is a check with the skill `initiative`.",
      },
    ],
  },
  {
    title: "Stealth",
    allRulings: false,
    passages: [
      {
        rule: "hide",
        text: "Hiding has no DC. Its Stealth total is set against each foe's passive Perception, and later against any Search, and a tie leaves things as they were. Nobody can hide from a creature that sees it clearly. An attack or a spell ends it. **Ruling:** it is seen clearly, at once, unless it is heavily obscured or behind three-quarters cover or more.",
      },
    ],
  },
];

import type { Chapter } from "../chapters.ts";

export const sightText: readonly Chapter[] = [
  {
    title: "Cover and senses",
    allRulings: false,
    passages: [
      {
        rule: "cover.grades",
        text: "`half` cover adds 2 to Armor Class and Dexterity saves, and `three-quarters` cover adds 5. Only the best counts. A creature in the way gives half. **Ruling:** a low obstacle gives half from 3/8 of the height hidden, and three-quarters from 5/8. Terrain with a fixed grade gives half. The traits `ignores-half-cover` and `ignores-three-quarters-cover` do as they say.",
      },
      {
        rule: "cover.corner",
        text: "**Ruling:** on a grid, lines run from the attacker's best corner to the corners of the target's most open cell, each corner moved a hair toward its cell's centre. One or two stopped give half cover, and more give three-quarters. On hexes, up to three give half. On a gridless table the share that is not `exposed` is graded as for a low obstacle.",
      },
      {
        rule: "senses",
        text: "Partial concealment is being lightly obscured, and total is being heavily obscured. Within its range, `darkvision` sees clearly in dim light, and in darkness as if that were dim. `devils-sight` sees clearly in darkness, magical or not, and so does `truesight`, which also sees the invisible; neither sees through smoke. `blindsight` perceives all that is not behind total cover. `tremorsense` finds a creature, through walls too, but is not sight. **Ruling:** the leaves of `woods` and `bushes` lightly obscure whoever is in them.",
      },
    ],
  },
];

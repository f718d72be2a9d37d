import type { Chapter } from "./chapters.ts";

export const skirmishText: readonly Chapter[] = [
  {
    title: "Skirmish",
    allRulings: false,
    passages: [
      {
        rule: "skirmish.difficult",
        text: "In `difficult`, `woods`, `shrubland`, `marsh` and `rubble`, distance counts double. **Ruling:** in `bushes` too. A `difficult` piece may set its own `multiplier`, 1 or more.",
      },
      {
        rule: "skirmish.very-difficult",
        text: "In `very-difficult`, `river` (a shallow one) and `coast`, distance counts four times.",
      },
      {
        rule: "skirmish.crossing",
        text: "A `hedge`, and a `wall` that has a `height`, is a raised obstacle. Crossing one of half the model's height costs half its Movement Rate (`speed`), and one of one and a half times its height the whole phase. A higher one is impassable without aids. **Ruling:** each height is an upper limit; the cost is added to the distance, once per crossing; a whole phase adds the whole `speed`, and such a move, at any pace, fits only if it crosses that one obstacle only, starts and ends within 1 inch of it, and is no longer than 2 inches plus the base; the trait `climbing-aids` makes a higher one a whole phase; a `trench` or `pit` is crossed alike, its `depth` taken as the height. A `wall` with no `height` is a full wall: nothing crosses it or looks over it.",
      },
      { rule: "skirmish.raised", text: "A raised obstacle blocks sight completely." },
      {
        rule: "skirmish.look-over",
        text: "But a `ranged` model within 1 inch of it, and taller than it, sees and is seen over it. **Ruling:** it must be *at* the obstacle (see `near`). Any two who are both at it and taller than it see and fight over it.",
      },
      {
        rule: "skirmish.obstacle-cover",
        text: 'A target within 1 inch of an obstacle has cover from a shooter who is not within 1 inch of it. **Ruling:** the sight line must cross the obstacle, and "within 1 inch" is *at* it (see `near`).',
      },
      {
        rule: "skirmish.sunken",
        text: "A `trench` or `pit` blocks no sight, and gives cover to models within 1 inch. **Ruling:** from any direction, unless the shooter is within 1 inch of it too and within 3 of the target.",
      },
      {
        rule: "skirmish.impassable",
        text: "`rock`, `boulder` and `wagon` are solid pieces: they stop movement and sight. A `building` blocks sight. **Ruling:** it is a solid piece too.",
      },
      { rule: "skirmish.corner", text: "A target partly hidden (see `width`) has the cover of whatever hides it." },
      {
        rule: "skirmish.hill",
        text: "A `hill` blocks sight to all that is behind it. **Ruling:** whenever the sight line passes through it and both stand on lower ground, however tall they are.",
      },
      {
        rule: "skirmish.opening",
        text: "A model at a `window` or an open `door` has cover. **Ruling:** as `skirmish.obstacle-cover`. A window stops movement but not sight or shots; a closed door is a full wall. A building that models can enter is drawn as walls, doors and windows.",
      },
      {
        rule: "skirmish.woods-depth",
        text: "More than 2 inches of `woods` block sight and shooting. So no shot within a wood carries over 2 inches, and a model within 2 inches of the edge can shoot out. **Ruling:** add up the woods along the sight line, gridless between the two bases, on a grid between the centres. Exactly 2 inches does not block.",
      },
      { rule: "skirmish.woods-cover", text: "Everyone in `woods` has cover, and so does everyone in `bushes`." },
      {
        rule: "skirmish.cover",
        text: "Cover is `hard` from what is solid or built (rocks, boulders, walls, buildings, doors, windows and, as a ruling, trenches and pits) and `soft` from what is patchy (woods, bushes, wagons and, as a ruling, hedges). **Ruling:** cover ranks none, partial, soft, hard; partial and soft add 2 to Armor Class and hard adds 4; against melee only `forest.tree` counts. Defaults: a hedge is 0.6 inches high, a trench or pit 0.6 deep, a hill's elevation 1.",
      },
    ],
  },
];

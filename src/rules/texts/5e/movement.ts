import type { Chapter } from "../chapters.ts";

export const movementText: readonly Chapter[] = [
  {
    title: "Moving",
    allRulings: false,
    passages: [
      {
        rule: "pace",
        text: "A `walk` has the creature's speed to spend, and a `dash` twice that. Diagonals cost 5 ft each, unless the grid says otherwise.",
      },
      {
        rule: "move.difficult",
        text: "In difficult terrain distance counts double, however many kinds of it there are. The trait `ignores-difficult-terrain` lifts that. **Ruling:** `very-difficult` ground, a `river` and a `coast` count four times, and a `difficult` piece counts by its `multiplier`.",
      },
      {
        rule: "others",
        text: "A creature may pass through an ally, a Tiny creature, one that is incapacitated or down, or one that is two or more sizes from its own. The space is difficult terrain unless it is an ally's or a Tiny creature's. No move ends on anyone. (**Ruling:** a `size` of up to 2.5 ft is Tiny; below 5 ft, or with the trait `small`, Small; then 5 ft is Medium, 10 Large, 15 Huge and 20 Gargantuan.)",
      },
      {
        rule: "move.squeeze",
        text: "A gap that is one size too small is difficult terrain. **Ruling:** a creature larger than one square is squeezing wherever its space takes in a wall or a solid piece. Only a space one size smaller must then be clear: on a grid the top left part, and gridless the middle. On a grid it squeezes only in a gap or at its mouth.",
      },
      {
        rule: "move.climb",
        text: "Each foot climbed, up or down, costs a foot more, unless the creature has a `climbSpeed`. **Ruling:** only a `city-wall` calls for a check, Athletics at DC 15, and not of a creature with a climb speed. A climb is paid from the budget of the pace, whatever the climb speed.",
      },
      {
        rule: "move.swim",
        text: "Each foot in `water` costs a foot more, on top of difficult terrain, unless the creature has a `swimSpeed`. The pace `swim` keeps to the water and has the swim speed to spend, less what the turn has `spent`. **Ruling:** at any other pace a swimmer crosses water as open ground.",
      },
      {
        rule: "prone",
        text: "A prone creature spends half its speed, rounded down, to stand before it moves. At a `crawl` it stays prone, and each foot costs a foot more, on top of difficult terrain.",
      },
    ],
  },
];

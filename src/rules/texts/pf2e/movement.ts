import type { Chapter } from "../chapters.ts";

export const movementText: readonly Chapter[] = [
  {
    title: "Moving",
    allRulings: false,
    passages: [
      {
        rule: "pace",
        text: "Each pace is one action, and a turn has three. A `stride` has the creature's Speed to spend, and a `sneak` half of it. A `step` is 5 ft, needs a Speed of 10, and never enters difficult terrain. Diagonals cost 5 and 10 ft by turns, counted over the whole turn, unless the grid says otherwise.",
      },
      {
        rule: "move.difficult",
        text: "Each square of difficult terrain entered costs 5 ft more, and of greater difficult terrain 10 ft more, on a diagonal too. The trait `ignores-difficult-terrain` makes each one grade easier. To the blinded, all ground is difficult. **Ruling:** that takes the condition `blinded`, and not darkness alone. `very-difficult` ground, a `river`, a `coast` and a `difficult` piece with a `multiplier` above 2 are greater. On a gridless table the two grades count double and triple.",
      },
      {
        rule: "others",
        text: "A creature may pass through an ally, or one that is three or more sizes from its own. A Tiny creature passes and is passed by anyone. At a `tumble` it goes through anyone, as difficult terrain; an encounter rolls its Acrobatics against each Reflex DC. (**Ruling:** a `size` of up to 2.5 ft is Tiny; below 5 ft, or with the trait `small`, Small; then 5 ft is Medium, 10 Large, 15 Huge and 20 Gargantuan.) **Ruling:** one that is down or cannot act may be passed as difficult terrain. No move ends on anyone, even a Tiny creature's.",
      },
      {
        rule: "move.squeeze",
        text: "A tight place is difficult terrain. **Ruling:** a creature larger than one square is squeezing wherever its space takes in a wall or a solid piece. Only a space one size smaller must then be clear: on a grid the top left part, and gridless the middle. On a grid it squeezes only in a gap or at its mouth.",
      },
      {
        rule: "move.climb",
        text: "Climbing calls for Athletics, unless the creature has a `climbSpeed`. **Ruling:** a success climbs about a quarter of Speed, so the height counts four times, or once with a climb Speed. The DC is 15 for a cliff, and 20 for a `city-wall`. A wall with a `height` calls for no check.",
      },
      {
        rule: "move.swim",
        text: "The pace `swim` keeps to the water, and has the creature's `swimSpeed` to spend. **Ruling:** `water` is calm, and calls for no check. It is difficult terrain without a swim Speed, and open ground with one.",
      },
      {
        rule: "prone",
        text: "A prone creature must Stand, which is an action, or `crawl` 5 ft, which needs a Speed of 10. A move at another pace counts the Stand as a whole Speed spent.",
      },
    ],
  },
];

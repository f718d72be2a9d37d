import type { Chapter } from "../chapters.ts";

export const movementText: readonly Chapter[] = [
  {
    title: "Ground and obstacles",
    allRulings: false,
    passages: [
      {
        rule: "step",
        text: "On a grid a step goes to a neighbouring cell, and pays for the ground at the centre of the cell that it enters. **Ruling:** it is barred if the line between the two centres touches what stops movement, so no corner is cut, nor that of a chasm or a city wall. A large creature steps with all its cells, and pays for the dearest that it then covers. It pays for an obstacle once, and meets a cliff or hazard when more than half its cells do.",
      },
      {
        rule: "move.solid",
        text: "Walls, closed doors, windows and solid pieces stop movement.",
      },
      {
        rule: "move.obstacle",
        text: "**Ruling:** a hedge, low wall, trench or pit adds 5 ft to a move if it is at most 5 ft, or half the mover's height, high or deep. Anything more is climbed.",
      },
      {
        rule: "move.hazard",
        text: "**Ruling:** a move into a chasm or quicksand ends there, and what follows is left to the table. Noticing quicksand in time takes Perception at DC 15. A creature under water without the trait `water-breathing` faces drowning.",
      },
      {
        rule: "route",
        text: "A route is the cheapest path. It keeps out of chasms and of the quicksand that the mover knows of, and climbs only when asked to. `reach` keeps to the same limits, and holds exactly the places to which some move fits. **Ruling:** in counting a route's turns, a climb may run on from one move into the next.",
      },
      {
        rule: "high-ground",
        text: "A `hill`, a `city-wall`, a `chasm` and any area with an `elevation` set the height of the ground, which hides what `height.sight` says. **Ruling:** a change of more than 5 ft in one step is a cliff, unless it is the side of a `hill`. So is the whole face of a city wall.",
      },
    ],
  },
];

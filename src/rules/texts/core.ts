import type { Chapter } from "./chapters.ts";

export const coreText: readonly Chapter[] = [
  {
    title: "Geometry",
    allRulings: true,
    passages: [
      {
        rule: "scale",
        text: 'One square = 5 ft = 1 table inch = 1.5 m. A rule keeps its own unit and is converted to the scene\'s. Lengths within 1e-9 of a square are equal, and "within" includes the limit.',
      },
      {
        rule: "base",
        text: "A creature is a round base, `size` across, with a `height`. On a grid it occupies the nearest block of whole squares, at least one. An object or a spot is looked at as a creature of size and height 0.",
      },
      {
        rule: "inside",
        text: "A creature is in an area when its centre is, the boundary included. A line passes through an area when it runs some length in the interior: touching a corner or following an outer edge is not enough. Pieces of the same type and settings act as their union: no seam where they meet, nothing counted twice where they overlap.",
      },
      {
        rule: "distance",
        text: "Gridless: base edge to base edge. On a grid: between the centres of the nearest occupied squares, with diagonals counted as the scene says: `alternating` (1, 2, 1, 2; the default), `equal` (1 each) or `euclidean` (a straight line for distance, √2 for a step). A difference in ground height or depth is a second leg, joined to the first by the same rule (on a grid in whole squares, rounded down).",
      },
      {
        rule: "near",
        text: '"Within 1 inch of" a piece is measured in a straight line: gridless from the base\'s edge, on a grid from the centre of the nearest occupied square. A creature is *at* an obstacle that a line crosses when it is within 1 inch of the obstacle and within 3 of the crossing, so one side of a field does not stand in for another. An obstacle is a connected run of like pieces.',
      },
      {
        rule: "ground",
        text: "The ground at a point is the highest `elevation` among the areas there that give one, else 0. A chasm lies its depth below that, and the top of a city wall its height above.",
      },
      {
        rule: "touch",
        text: "A line that touches a wall or a solid piece, ends and corners included, is stopped by it. Nothing slips through the joint of two walls or between two solid squares that meet at a corner. A creature whose centre lies exactly on a wall is on one side of it, the same side for every question.",
      },
      {
        rule: "width",
        text: "An observer looks from its centre at the target's width: the diameter of the target's base that lies square to the line between their centres. `exposed` is the share of that width which no wall, closed door, raised obstacle, solid piece, curtain or outline hides, computed exactly, not from sample points. A part that one of these cuts off from the target's own centre counts neither as hidden nor as seen. With nothing exposed, the line is blocked. Creatures hide nothing. Whether an obstacle is seen over is decided where the line between the centres crosses it (or else passes nearest), not ray by ray; each crossing must be seen over.",
      },
      {
        rule: "sight-line",
        text: "Woods, concealing terrain, hills, ground and the obstacles that give cover are judged on one line: centre to centre if that is open, else to the middle of the widest exposed part.",
      },
      {
        rule: "high-ground",
        text: "Ground blocks the line where it rises above the straight line from the top of the observer to the top of the target. An obstacle or solid piece that has a `height` does not block when one of the two stands on ground at least as high as its top and that same line clears it. Ground never blocks two who are within 1 square of each other on the map. Depth in water plays no part here.",
      },
      {
        rule: "stacking",
        text: "The worst concealment, the best cover and the dearest ground apply: two partials do not make a total, and two difficult areas do not make a very difficult one. Modifiers from different rules add; one rule counts once.",
      },
    ],
  },
  {
    title: "Hexes",
    allRulings: true,
    passages: [
      {
        rule: "hex.cells",
        text: "A grid's `size`, S, runs from a hex's side to the opposite side, and L = 2S/√3 from corner to corner. In `hex-columns`, counting from 0, the hex in column c and row r has its centre at x = (0.75c + 0.5)L, y = (r + 0.5)S, and half a hex lower in the `shifted` columns: `odd` (the default) or `even`. `hex-rows` swaps the axes. A hex is on the map when its centre is, and is labelled as a square is. A rule that speaks of squares as places means hexes; a length in squares stays a length.",
      },
      {
        rule: "hex.distance",
        text: "Distance is the fewest steps between the nearest occupied hexes, times S. A step goes to one of six neighbours, and is priced and barred as `step` says.",
      },
      { rule: "hex.large", text: "Creatures two, three and four hexes across hold 3, 7 and 12 hexes." },
    ],
  },
  {
    title: "Pieces that real maps need",
    allRulings: true,
    passages: [
      {
        rule: "curtain",
        text: "blocks sight and light but not attacks or movement; `railing` blocks movement and nothing else. Both are lines, and give no cover.",
      },
      {
        rule: "effect",
        text: "A barrier stops sight, effects (attacks and spells), light, sound and movement each by itself. What stops sound stops hearing, smell and blindsight from perceiving, but not a check to listen. A `curtain` stops sight and light only: an attack through it is an attack on the unseen. `glass` and `force` are lines that stop effects and movement only, and their corners give hard cover. Cover is total exactly where effects are stopped. All else that blocks a line stops both sight and effects.",
      },
      {
        rule: "outline",
        text: "is a line that sight and light pass once and no more, so a thing is seen but not seen past. Two met at a shared end count once. Its corner gives hard cover, and it stops movement unless `passable`.",
      },
      {
        rule: "one-way",
        text: "Any line may be `oneWay: left` or `right`: it then acts only on a line or step that starts on that side of it, as seen walking from its first point to its last.",
      },
      {
        rule: "door",
        text: "A door may be `locked` (players cannot open it) or `secret` (to players it is a wall until it opens).",
      },
      {
        rule: "road",
        text: "On a `road` or `bridge`, the ground's cost and any water, quicksand, trench, pit or chasm beneath do not apply, and a step on or off a bridge cuts no corner of the chasm.",
      },
    ],
  },
  {
    title: "Height",
    allRulings: true,
    passages: [
      {
        rule: "height.band",
        text: "A creature reaches from its feet up by its `height`, and stoops under a lower floor. A piece reaches up by its `height`, or without one to the next level above, or with none above without end. Terrain with no shape and no `level` is everywhere. A creature is in a piece when their bands overlap. Off the ground it is spared all that the ground does, and tremorsense neither finds it nor serves it.",
      },
      {
        rule: "height.floor",
        text: "A level's floor is its `floor` and `bridge` pieces, or the whole map if it has none. The first level listed, and any below it, always has the whole map. One of those pieces with an `altitude` is a deck. A floor or a deck stops sight, light, sound, effects and movement from one side to the other. Nobody walks off its edge on a route, and whoever is moved off it, and cannot fly, meets the hazard `fall` and lands on what lies beneath. Between its edge and what lies beneath, less than 1 square is a step, and more is climbed as a `cliff` is. An obstacle cannot be climbed over where a floor above leaves less than half the mover's height. Nobody walks in under a floor or a deck that leaves less than three fifths of its height, unless its move began under that or on it. The top of a solid area bears as a deck does, but nobody steps or climbs up onto it from a level's floor.",
      },
      {
        rule: "height.stairs",
        text: "With its centre inside `stairs`, a creature may step to the same place on the other level, either way, floor or no floor. The step costs the difference in elevation; on a `ladder`, double. Both bear weight on both levels.",
      },
      {
        rule: "height.flying",
        text: "A creature with a `flySpeed` moves in three dimensions, and a flight costs its length as `height.distance` counts it. In the air it pays for no ground and meets no ground hazard. Its budget goes by the greater of its two speeds, but a step that is flown must end within what its fly speed gives, counting all of the move so far. In flight it is no taller than it is wide.",
      },
      {
        rule: "height.distance",
        text: "On a grid a creature's space is a cube, and the gap is counted in whole cells between the nearest cubes. With gaps a ≥ b ≥ c on the three axes, `equal` gives a, `alternating` a + b/2 + c/4 rounded down, and `euclidean` the straight line. On hexes it is the larger of the steps and the vertical gap. Gridless, the difference in height is a second leg.",
      },
      {
        rule: "height.sight",
        text: "The eye is at the top of the observer. Whether a piece, a floor's edge or the ground hides all, part or none of the target's height is worked out where the line between the centres crosses it, or passes nearest. One that hides all acts as `width` says. Otherwise `exposed` is the share of the width times the share of the height that is left, and at 0 the line is blocked. Fog and woods count along the line from top to top. Ground hides nothing between two who are within 1 square of each other. Light is stopped in the same way by pieces and floors, and falls on a target if it reaches any of its height. It shines from its bearer's top, from its `altitude`, or without one from a person's height, and its radii count height too unless both are on one level's ground.",
      },
      {
        rule: "height.literal",
        text: "Under d20 the ground, and an obstacle or solid piece that stands on it with a `height`, hide all or nothing, as `high-ground` says, with altitude counted as ground. A piece with `realHeight` or an `altitude`, and a floor, go by `height.sight`, and a floor's edge gives hard cover. Two on the ground of one level keep the rule `distance`.",
      },
    ],
  },
  {
    title: "Moving and attacking",
    allRulings: true,
    passages: [
      {
        rule: "step",
        text: "On a grid a step goes to one of eight neighbours. It costs its length times the multiplier of the square that it enters, judged at that square's centre. `alternating` counts the diagonals of the whole move. The step is barred if the line between the two centres touches what stops movement, so no corner is cut, nor that of a chasm or a city wall. A large creature steps with all its squares, pays for the dearest that it then covers, and never straddles what it cannot cross; it pays for an obstacle once, on first touching it, and meets a slope, cliff or hazard when more than half its squares do. In a given path, two places in a row share a row, column or diagonal and are joined by single steps.",
      },
      {
        rule: "path",
        text: "Gridless, a path costs the length that the centre travels in each kind of ground, times its multiplier. The base may touch but not overlap what stops movement, and stays on the table. Along an area's edge it pays for the cheaper side.",
      },
      {
        rule: "cliff",
        text: "A change of `ground` of more than 1 square in one step, up or down, is a cliff, unless it is the side of a `hill`. It adds its height to the cost and calls for Climb at DC 20 (a city wall, 60). A move lists a check once, however often it meets it.",
      },
      {
        rule: "others",
        text: "A creature may pass through its own `side`, not through another, and may not end on anyone. Only those whose heights overlap its own count.",
      },
      { rule: "pace", text: "The budget is `speed` for a walk, twice that for a charge, four times for a run." },
      {
        rule: "route",
        text: "A route is the cheapest path. It keeps out of chasms and of the quicksand that the mover knows of, and takes a cliff only when asked to `climb`. `reach` keeps to the same limits, and holds exactly the places to which some move fits. Asked of a bare scene, the mover knows of everything.",
      },
      {
        rule: "hide",
        text: "A creature that has cover or concealment from an observer may Hide from it. Cover from `glass` or `force` does not count. That observer's vision then misses it until the observer's Sight check, rolled in secret once a turn, reaches the Hide result, or the hider attacks, or has neither cover nor concealment left. An observer that is in no encounter makes its check as the other hides, and after each move of either.",
      },
      {
        rule: "ruling",
        text: "The game master may set one creature's cover or concealment from another, until either moves.",
      },
      { rule: "prone", text: "A prone creature spends half its `speed` to stand before it moves." },
      {
        rule: "roll",
        text: "An attack hits when d20 + bonus + modifiers reaches the Armor Class with its modifiers; a 1 always misses and a 20 always hits; then the miss chance is rolled. A check has no automatic result. An attack needs a line that is not blocked for effects, and a target within its `reach` (melee) or `range`. Reach counts only the difference in height beyond the attacker's own, and neighbouring squares are always 1 apart for it.",
      },
    ],
  },
];

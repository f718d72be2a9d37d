import type { Chapter } from "./chapters.ts";

export const biomesText: readonly Chapter[] = [
  {
    title: "Biomes",
    allRulings: false,
    passages: [
      {
        text: "A creature is `native` to the biomes that it lists.",
      },
      {
        text: "**`water`** (setting `clear`, default false). **Ruling:** a creature in it with a `depth` above 0 is underwater; at 0 it is at the surface. One mark on a weapon, `underwater`, stands for every exception that the source allows.",
      },
      { rule: "water.move", text: "**Ruling:** water costs double, unless the creature has a swim speed." },
      {
        rule: "water.breath",
        text: "Underwater, a creature without the trait `water-breathing` faces the hazard `drowning`.",
      },
      {
        rule: "water.concealment",
        text: "An underwater target has total concealment from an observer who is not underwater, partial if the water is clear. **Ruling:** against vision, and one way only.",
      },
      {
        rule: "water.ranged",
        text: "Ranged weapons cannot be used underwater, unless marked `underwater`. **Ruling:** nor can thrown ones.",
      },
      {
        rule: "water.thrown",
        text: "A weapon thrown into the water does nothing to a target 1 square or more down: that attack is not possible.",
      },
      {
        rule: "water.spell",
        text: "A spell cast in the water, at the surface or under it, costs 4 more Stamina. **Ruling:** a swim speed does not lift this, and a spell pays no other water penalty.",
      },
      {
        rule: "water.effort",
        text: "An attack made underwater costs 4 more Stamina, unless the attacker has a swim speed or the weapon is marked `underwater`. **Ruling:** a gaze costs nothing more.",
      },
      {
        rule: "water.damage",
        text: "When the attacker is underwater, manufactured slashing and bludgeoning weapons deal half damage (**ruling:** rounded down). Natural attacks and piercing weapons deal full damage.",
      },
      { rule: "water.aim", text: "Underwater, every attack with a manufactured weapon takes −5, swim speed or not." },
      {
        text: "**`beach`**",
      },
      {
        rule: "beach.footing",
        text: "Sand is treacherous at speed: a run or a charge calls for Balance at DC 25. Whoever fails finishes the move lying prone, and forfeits the charge's attack. **Ruling:** one check for a move that enters any beach.",
      },
      {
        text: "**`bog`** (**ruling:** no movement cost of its own; lay `marsh` over it for that)",
      },
      { rule: "bog.hide", text: "+10 to Hide." },
      { rule: "bog.silence", text: "−10 to Silence." },
      { rule: "bog.smell", text: "−5 to Smell, unless native to `bog`." },
      {
        rule: "bog.quicksand",
        text: "Noticing a patch of `quicksand` without searching for it takes a DC 35 Sight check. **Ruling:** the check comes just before stepping in, and success stops the move short; a deliberate search of a square finds it with no check. Stepping in ends the move with the hazard `quicksand`, for the game master to resolve.",
      },
      {
        text: "**`desert`** (settings `temperature` in °F, default 100 as a ruling; `haze`, default false)",
      },
      { rule: "desert.going", text: "Difficult ground, unless native to `desert`. **Ruling:** that is double cost." },
      { rule: "desert.footing", text: "−10 to Balance, Dance, Jump, Sprint and Tumble. **Ruling:** for natives too." },
      {
        rule: "desert.heat",
        text: "Above 90 °F the hazard `heat`; above 140 °F `severe-heat` in its place. **Ruling:** natives face neither.",
      },
      {
        rule: "desert.hide",
        text: "No Hide check is possible without an obstruction, a rise or dip in the ground, or being `buried`. **Ruling:** it must be within 1 square; an obstruction is anything that blocks sight or gives cover.",
      },
      {
        rule: "desert.haze",
        text: "In a haze, a target has partial concealment against vision from observers more than 6 squares away (exactly 6 is clear). **Ruling:** the target must be in the desert.",
      },
      {
        text: "**`forest`**",
      },
      { rule: "forest.hide", text: "+10 to Hide." },
      {
        rule: "forest.tree",
        text: "A creature that shares its square with a `tree` has partial cover. **Ruling:** a tree is in each square that its shape reaches into; gridless, it must touch the base.",
      },
      {
        rule: "forest.big-tree",
        text: "A `big-tree` fills its square: nobody stands there, and it blocks sight like a wall. **Ruling:** its corner gives hard cover.",
      },
      {
        text: "**`hilly`** and **`mountainous`** (**ruling:** a step is uphill or downhill when the `ground` differs, it is no `cliff`, and either end is in the biome; gridless, each change of height crossed is such a step; elsewhere a slope costs nothing)",
      },
      {
        rule: "hills.uphill",
        text: "Each square climbed uses up 2. **Ruling:** one square more than it would otherwise cost.",
      },
      {
        rule: "hills.downhill",
        text: "A descent calls for Balance at DC 20, or DC 28 in `mountainous`. Passing is worth 2 extra squares to a move longer than 2. Failing leaves the creature prone in the next square down. **Ruling:** one check a move, at the first step down; the 2 squares are added to its budget; a fall ends the move.",
      },
      {
        rule: "hills.attack",
        text: "+2 to attack an enemy on lower ground. Mountains borrow only the movement rules, so they give no bonus. **Ruling:** either of the two must be in `hilly`.",
      },
      {
        rule: "mountains.chasm",
        text: "A `chasm` is a pit with a `depth` of 4 to 16 squares. **Ruling:** the default is 4, and another depth is an error. A move into it ends there with the hazard `fall`, and no check.",
      },
      {
        text: "**`plains`** has no effect of its own.",
      },
      {
        rule: "plains.earthworks",
        text: "A `trench` or `berm` gives cover to those who use it. **Ruling:** a trench is `skirmish.sunken`; a berm gives hard cover as `skirmish.obstacle-cover` does, blocks no sight and costs no movement.",
      },
      {
        text: "**`urban`** has no effect of its own.",
      },
      {
        rule: "urban.city-wall",
        text: "A `city-wall` is 4 squares high and 1 thick by default, and takes a DC 60 Climb check to cross. **Ruling:** it is a solid piece with a `height`, whose top is ground; for movement it is only that ground, and each face a `cliff`. A creature whose centre is inside it stands on top, and for a creature or light up there it is only ground. Its parapet gives one who stands on top hard cover from those on lower ground.",
      },
    ],
  },
];

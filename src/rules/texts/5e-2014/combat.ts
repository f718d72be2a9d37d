import type { Chapter } from "../chapters.ts";

export const combatText: readonly Chapter[] = [
  {
    title: "Attacks and checks",
    allRulings: false,
    passages: [
      {
        rule: "attack.underwater",
        text: "Underwater, a melee weapon has disadvantage unless its wielder has a swim speed, or it is a dagger, javelin, shortsword, spear or trident. A ranged weapon misses past its `range`, and within it has disadvantage unless it is a crossbow, net, javelin, spear, trident or dart. Whoever is underwater takes half damage from fire. **Ruling:** a weapon is one of these when that is a word of its name. A creature is underwater when it has a `depth`. A `natural` melee weapon is not hindered, nor any that is marked `underwater`.",
      },
      {
        rule: "attack.squeezing",
        text: "A creature that is squeezing has disadvantage on attacks and Dexterity saves, and attacks on it have advantage.",
      },
      {
        rule: "attack.invisible",
        text: "An `invisible` creature attacks with advantage and is attacked with disadvantage, even by one that sees it.",
      },
      { text: "Being `grappled` does not hinder attacks, and a `stunned` creature cannot move." },
    ],
  },
];

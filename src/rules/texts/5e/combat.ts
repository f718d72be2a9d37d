import type { Chapter } from "../chapters.ts";

export const combatText: readonly Chapter[] = [
  {
    title: "Attacks and checks",
    allRulings: false,
    passages: [
      {
        rule: "attack",
        text: "An attack hits when d20 plus its bonus reaches the target's Armor Class. A 1 always misses. A 20 always hits, and is critical: the damage dice are rolled twice. Total cover allows no attack.",
      },
      {
        rule: "advantage",
        text: "With advantage the better of two dice counts, and with disadvantage the worse. Several sources count as one, and any of each cancel.",
      },
      {
        rule: "stacking",
        text: "**Ruling:** of the bonuses and penalties that cite one rule, the strongest counts. The rest add.",
      },
      {
        rule: "attack.reach",
        text: "A melee weapon reaches 5 ft unless its `reach` says otherwise. Any other carries to its `longRange`, which by default is its `range`.",
      },
      { rule: "attack.range", text: "Past a weapon's `range`, the attack has disadvantage." },
      {
        rule: "attack.close",
        text: "A ranged attack has disadvantage when an enemy within 5 ft sees the attacker and can act. **Ruling:** an enemy is any creature of another `side` that is not down. A weapon of the kind `spell` makes a ranged attack.",
      },
      {
        rule: "attack.unseen",
        text: "An attacker that cannot see its target has disadvantage, and makes no opportunity attack. One that its target cannot see has advantage. Blindsight counts as seeing, and tremorsense does not. Light obscurement changes no attack.",
      },
      {
        rule: "attack.flanking",
        text: "An option, which a scene turns on with `rules: [flanking]`: a melee attack has advantage when an ally is on the target's opposite side. **Ruling:** the line between the two allies' centres must meet opposite sides or corners of the target's space, and on a round base points more than 120° apart. The ally must be able to act, and to reach the target.",
      },
      {
        rule: "attack.underwater",
        text: "Underwater, a melee weapon has disadvantage unless it is piercing or its wielder has a swim speed. A ranged weapon has disadvantage, and misses past its `range`. Whoever is underwater takes half damage from fire. **Ruling:** a creature is underwater when it has a `depth`. A `natural` melee weapon is not hindered, nor any that is marked `underwater`.",
      },
      {
        rule: "check",
        text: "A check or a save passes when d20 plus its bonus reaches the DC. A 1 or a 20 has no special effect. The saves are `str`, `dex`, `con`, `int`, `wis` and `cha`.",
      },
      {
        rule: "check.passive",
        text: "A passive score is 10 plus the bonus, 5 more with advantage and 5 less with disadvantage.",
      },
      {
        rule: "check.cover",
        text: "Cover adds to a Dexterity save what it adds to Armor Class, judged from where the danger starts. Behind total cover no save is needed.",
      },
      {
        rule: "check.obscured",
        text: "Perception has disadvantage when what it is aimed at is lightly obscured. By sight it fails against what cannot be seen. **Ruling:** the check is then still made, by the other senses. Without an aim, the creature's own square counts.",
      },
      {
        rule: "conditions",
        text: "Attacks by the `prone`, `restrained`, `poisoned` and `frightened` have disadvantage, as do the ability checks of the last two and the Dexterity saves of the restrained. Attacks on the `restrained`, `paralyzed`, `petrified`, `stunned` and `unconscious` have advantage. The last four fail Strength and Dexterity saves and, like the `incapacitated`, cannot act. Attacks on the prone and the unconscious have advantage from within 5 ft, and disadvantage from further off. From within 5 ft, a hit on the paralyzed or unconscious is critical. The petrified take half damage. The `grappled`, restrained, paralyzed, petrified and unconscious cannot move. The `blinded` see nothing, the `deafened` hear nothing, and eyes miss the `invisible`. **Ruling:** a creature is marked frightened only while what it fears is in sight. A grappled one has disadvantage against any target more than 5 ft away, which cannot be its grappler; against other neighbours that is left to the table, as is all of `charmed`.",
      },
    ],
  },
];

import type { Chapter } from "../chapters.ts";

export const combatText: readonly Chapter[] = [
  {
    title: "Attacks and checks",
    allRulings: false,
    passages: [
      {
        rule: "check",
        text: "A roll of d20 plus its bonus succeeds at the DC, critically at 10 over it, and fails critically at 10 under it. A 20 is one degree better, and a 1 one degree worse. The saves are `fortitude`, `reflex` and `will`.",
      },
      {
        rule: "attack",
        text: "An attack is a check against Armor Class. A critical success doubles the damage. Without a line of effect there is no attack.",
      },
      {
        rule: "stacking",
        text: "Of the `circumstance`, `status` and `item` modifiers, only the best bonus and the worst penalty of each type count. Untyped penalties add.",
      },
      {
        rule: "advantage",
        text: "No built-in rule rolls twice. Where a house pack has the better of two dice count, or the worse, any of each cancel.",
      },
      {
        rule: "attack.reach",
        text: "A melee weapon reaches 5 ft unless its `reach` says otherwise. A reach of exactly 10 ft takes in two diagonals. A ranged or thrown weapon carries six times its `range`, and a spell no further than its `range`.",
      },
      {
        rule: "attack.range",
        text: "A weapon's `range` is its increment. Each one after the first takes 2 off the attack.",
      },
      {
        rule: "attack.multiple",
        text: "The second attack of a turn takes −5 and later ones −10, or with an `agile` weapon −4 and −8. A reaction takes none.",
      },
      {
        rule: "attack.flat-check",
        text: "An attack must first pass a flat check on d20: 5 or more against the concealed, and 11 or more against the hidden. Only the harder is rolled.",
      },
      {
        rule: "off-guard",
        text: "A target is off-guard, for a circumstance penalty of −2 to Armor Class that counts once, when it is `off-guard`, `prone`, `grabbed`, `restrained`, `confused`, `paralyzed` or `unconscious`; when it cannot observe the attacker; when it is underwater with no swim Speed; and to a melee attacker who flanks it. Two allies flank when the line between their centres meets opposite sides or corners of its space, and both can act, attack and reach it. **Ruling:** allies share a `side`. On a round base, points more than 120° apart are opposite. An ally reaches 5 ft, or as far as its longest melee weapon, and not through a wall.",
      },
      {
        rule: "attack.underwater",
        text: "When either of the two is underwater, a bludgeoning or slashing attack takes a −2 circumstance penalty, and range increments are halved. Whoever is underwater has resistance 5 to acid and fire, and cannot attack with fire. **Ruling:** a creature is underwater when it has a `depth`. A weapon that is marked `underwater` keeps its aim and range.",
      },
      { rule: "check.passive", text: "The DC of a skill, a save or Perception is 10 plus its modifier." },
      {
        rule: "check.cover",
        text: "Standard cover adds 2 and greater cover 4 to Reflex saves, judged from where the danger starts, and to Stealth. Lesser cover adds nothing. Without a line of effect no save is needed. **Ruling:** Stealth then takes the bonus of greater cover.",
      },
      {
        rule: "conditions",
        text: "The `prone` attack at a −2 circumstance penalty, and the `restrained` cannot attack. `frightened` and `sickened` are a status penalty to all checks and DCs, of 1 or of the value named, as in `frightened-2`. The `fatigued` take −1 to Armor Class and saves, and the `unconscious` −4 to Armor Class, Perception and Reflex saves. Where eyes are its only precise sense, a `blinded` creature takes −4 to Perception, and all is concealed from a `dazzled` one. The `paralyzed`, `petrified`, `stunned` and unconscious cannot act. They, the `grabbed`, the `immobilized` and the restrained cannot move. The `deafened` hear nothing, eyes miss the `invisible`, and the `concealed` are so wherever they stand. **Ruling:** `stunned` lasts until the game master lifts it.",
      },
    ],
  },
];

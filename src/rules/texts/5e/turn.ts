import type { Chapter } from "../chapters.ts";

export const turnText: readonly Chapter[] = [
  {
    title: "Turns",
    allRulings: false,
    passages: [
      {
        rule: "turn",
        text: "A turn has movement up to the creature's speed, which it may split, one action and one bonus action. It has one reaction, which comes back as its turn begins. One Attack action holds as many attacks as its `attacks`. Dash adds its speed, and Disengage makes the rest of the turn's movement safe from opportunity attacks. With the trait `cunning-action`, Dash, Disengage and Hide may each be a bonus action.",
      },
      {
        rule: "turn.dodge",
        text: "After Dodge, until its next turn, attacks by those that it sees have disadvantage, and its Dexterity saves have advantage. That ends if it cannot act or cannot move.",
      },
      {
        rule: "turn.falling",
        text: "A fall deals 1d6 for each whole 10 ft, up to 20d6, and whoever it hurts lands prone. A flier falls when it is prone, or cannot act or move, unless it has the trait `hover`. **Ruling:** the check to halve a fall into water is left to the game master.",
      },
      {
        rule: "turn.initiative",
        text: "Initiative is a check with the skill `initiative`: at advantage for the invisible and those who hide, and at disadvantage for the incapacitated.",
      },
    ],
  },
  {
    title: "Stealth",
    allRulings: false,
    passages: [
      {
        rule: "hide",
        text: "Hide is a Stealth check at DC 15, made while heavily obscured, or behind three-quarters cover or more, from every foe. The hider is then unseen, and its total is the DC to find it, by passive Perception or by Search. An attack or a spell ends it. **Ruling:** it is kept pair by pair, and only foes that its side knows of can stop it from trying. Three-quarters cover counts as out of sight. A hider that leaves its cover stays unseen until its turn ends, and is then found by each foe from whom it has none.",
      },
      {
        rule: "hide.unseen",
        text: "A creature that is unseen but not hiding can be heard, and its place is marked. An attack gives its maker's place away to the target. **Ruling:** a creature that lists no `hearing` hears for 30 ft, but not through walls.",
      },
    ],
  },
];

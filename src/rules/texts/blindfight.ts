import type { Chapter } from "./chapters.ts";

export const blindfightText: readonly Chapter[] = [
  {
    title: "Blind-fighting",
    allRulings: false,
    passages: [
      {
        rule: "blindfight.when",
        text: "These rules hold for a creature that cannot perceive its target or its attacker, and are judged pair by pair. **Ruling:** for movement and skills, a creature is *blinded* when no sense of its own perceives its own square. The condition `blinded` takes away vision and darkvision only.",
      },
      {
        rule: "blindfight.defence",
        text: "Against an attacker that it cannot perceive: −2 to Armor Class, and it loses its Dexterity bonus. A Dexterity penalty stays.",
      },
      {
        rule: "blindfight.speed",
        text: "Blinded, it moves at half speed, and cannot run or charge. **Ruling:** each stretch of a move into a place where it is blinded costs double, ground, slope and cliff included, but not crossing an obstacle or standing up; a run or charge can neither start in nor enter such a place.",
      },
      {
        rule: "blindfight.skills",
        text: "Blinded, −4 to Search and to most skills based on Strength or Dexterity. **Ruling:** Balance, Climb, Dance, Hide, Jump, Silence, Sprint, Swim and Tumble. Stealth is another name for Silence.",
      },
      {
        rule: "blindfight.sight",
        text: "Whatever needs eyes fails outright, the Sight skill included. **Ruling:** a check that has a target is judged by whether it sees that target, else by whether it sees its own square.",
      },
      {
        rule: "blindfight.gaze",
        text: "It is immune to gaze attacks and can make none. **Ruling:** a gaze needs each to see the other, by vision or darkvision.",
      },
      {
        rule: "blindfight.miss",
        text: "Its attacks have a 50% miss chance. **Ruling:** in place of the 20%, not on top of it.",
      },
      { rule: "blindfight.limits", text: "It makes no attacks of opportunity and deals no precision damage." },
      {
        rule: "blindfight.listen",
        text: "(The source marks this as a house rule.) As a free action on its own turn it may make a Perception check. The DC is the other's Stealth result, or 10 if the other made no check, plus 1 for each 5 ft beyond the first 5. Standing absolutely `still` makes it impossible. **Ruling:** it is the other who stands still; whole 5 ft only; one roll a turn, held against every creature that it cannot perceive; not possible against total concealment from hearing; walls do not stop it.",
      },
      {
        rule: "blindfight.hint",
        text: "A success gives the direction, and narrows the other's place to 1 square within 5 ft, 1 of 2 within 10 ft, 1 of 4 within 20 ft, 1 of 9 within 40 ft and 1 of 25 within 80 ft. **Ruling:** further off, the direction only (one of eight). The squares are a block (2×1 across the direction, 2×2, 3×3, 5×5) in which the true square is equally likely to be any one, and the direction told is that of the block.",
      },
      {
        rule: "blindfight.pinpoint",
        text: "A success by 20 or more pinpoints the other. A pinpoint is lost when the other moves. **Ruling:** a hint of one square is as good as a pinpoint.",
      },
      {
        rule: "blindfight.wild",
        text: "With no pinpoint, the dice aim for it: they pick the square for a melee attack, among those in reach, and the direction for a shot, which flies at the nearest creature that way. **Ruling:** this binds only a *blinded* creature; there are eight directions, 45° wide; friends can be hit.",
      },
      {
        rule: "blindfight.square",
        text: "Attacking into darkness, the attacker names a square, not a target, and attacks its occupant, if any, at the 50% miss chance. **Ruling:** this is open to anyone who is not blinded, and to a blinded creature that has a pinpoint. To the attacker, an empty square and a miss look the same.",
      },
      {
        rule: "blindfight.grope",
        text: "It can spend a standard action feeling through two adjacent squares, by hand or weapon. That is a touch attack, and a hit pinpoints whoever is in either. **Ruling:** both squares lie next to the attacker; the roll is against touch AC, with the 50% miss chance, and deals no damage.",
      },
      {
        rule: "blindfight.struck",
        text: "When it is hit it pinpoints the attacker, but learns only the direction if the attack was ranged or the attacker's reach is over 5 ft.",
      },
      {
        text: "**Ruling:** on a gridless table these rules use an imagined grid of 1-square cells.",
      },
    ],
  },
];

import type { Chapter } from "../chapters.ts";

export const turnText: readonly Chapter[] = [
  {
    title: "Turns",
    allRulings: false,
    passages: [
      {
        rule: "turn",
        text: "A turn has three actions, and a creature has one reaction, which comes back as its turn begins. Each Stride is an action with its own Speed, and diagonals are counted over the whole turn. A Step, which gives no opening, and Stand are an action each. Tumble Through takes Acrobatics against the foe's Reflex DC. **Ruling:** a spell takes two actions.",
      },
      {
        rule: "turn.falling",
        text: "A fall of more than 5 ft deals half its feet in damage, up to 750, and whoever it hurts lands prone. Into water it counts as 20 ft shorter. A flier falls when it is prone, and at the end of a turn in which it has not flown. **Ruling:** if it has an action left then, it spends that to hover.",
      },
      {
        rule: "turn.initiative",
        text: "Initiative is a Perception check, or for a creature that hides a Stealth check.",
      },
      {
        rule: "turn.take-cover",
        text: "Take Cover makes standard cover greater, and otherwise gives standard cover; a prone creature has +4 to Armor Class against ranged attacks. It ends on moving, attacking, or being unable to act. **Ruling:** it needs something that gives cover within 5 ft, unless the creature is prone.",
      },
    ],
  },
  {
    title: "Stealth",
    allRulings: false,
    passages: [
      {
        rule: "hide",
        text: "Hide needs standard cover, greater cover or concealment from a foe. A secret Stealth check, with the cover's bonus, against that foe's Perception DC makes the observed hidden. It ends with the loss of both cover and concealment, or with any action but Hide, Sneak and Step; a Strike still finds its target off-guard. **Ruling:** total cover gives the bonus of greater cover.",
      },
      {
        rule: "hide.sneak",
        text: "Sneak is a move at half Speed, with a secret Stealth check at its end against each foe that did not observe it at the start. A success leaves it undetected, a failure hidden, and a critical failure observed, as does ending without cover or concealment. Cover adds only as much as it gave all the way.",
      },
      {
        rule: "hide.seek",
        text: "Seek is a secret Perception check against the Stealth DC of each creature in an area 30 ft across. A success makes the undetected hidden and the hidden observed, and a critical success makes both observed. None ends better than the seeker's senses allow.",
      },
      {
        rule: "hide.point-out",
        text: "Point Out makes a creature hidden, in place of undetected, to the allies who see the pointer and could detect it. One that cannot hear needs a Perception check against its Stealth DC.",
      },
      {
        rule: "hide.unseen",
        text: "An imprecise sense keeps a creature hidden, not undetected, until it sneaks. The flat check and the attack on a guessed square are secret. **Ruling:** an attack gives its maker's place away to the target. A creature that lists no `hearing` hears for 30 ft, but not through walls.",
      },
    ],
  },
];

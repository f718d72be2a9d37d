// Creatures to start from. Lengths are in squares.

const shortsword = { name: "shortsword", kind: "melee", damageType: "piercing", agile: true } as const;
const shortbow = { name: "shortbow", kind: "ranged", damageType: "piercing", range: 12 } as const;
const darkvision = { vision: true, darkvision: true } as const;

const creatures = [
  {
    name: "Fighter",
    summary: "Armour, and Reactive Strike",
    side: "heroes",
    speed: 5,
    traits: ["reactive-strike"],
    ac: 20,
    hp: 44,
    saves: { fortitude: 9, reflex: 8, will: 8 },
    skills: { perception: 8, athletics: 11 },
    weapons: [{ name: "longsword", kind: "melee", damageType: "slashing", bonus: 11, damage: "1d8+4" }],
  },
  {
    name: "Rogue",
    summary: "Bow, and good at hiding",
    side: "heroes",
    speed: 6,
    senses: { vision: true, "low-light": true },
    ac: 19,
    hp: 33,
    saves: { fortitude: 6, reflex: 11, will: 8 },
    skills: { perception: 8, stealth: 11, acrobatics: 9 },
    weapons: [
      { ...shortbow, bonus: 9, damage: "1d6" },
      { ...shortsword, bonus: 9, damage: "1d6+4" },
    ],
  },
  {
    name: "Wizard",
    summary: "Spells at range",
    side: "heroes",
    speed: 5,
    ac: 17,
    hp: 29,
    saves: { fortitude: 6, reflex: 7, will: 8 },
    skills: { perception: 6 },
    weapons: [
      { name: "flame", kind: "spell", damageType: "fire", bonus: 9, damage: "3d4", range: 6 },
      { name: "staff", kind: "melee", damageType: "bludgeoning", bonus: 5, damage: "1d4" },
    ],
  },
  {
    name: "Goblin",
    summary: "Sees in the dark",
    side: "foes",
    height: 0.7,
    speed: 5,
    senses: darkvision,
    ac: 16,
    hp: 8,
    saves: { fortitude: 5, reflex: 7, will: 3 },
    skills: { perception: 2, stealth: 5 },
    weapons: [
      { ...shortsword, bonus: 7, damage: "1d6" },
      { ...shortbow, bonus: 7, damage: "1d6" },
    ],
  },
  {
    name: "Wolf",
    summary: "Fast, and sees in dim light",
    side: "foes",
    height: 0.6,
    speed: 7,
    senses: { vision: true, "low-light": true },
    ac: 15,
    hp: 24,
    saves: { fortitude: 6, reflex: 9, will: 5 },
    skills: { perception: 7, stealth: 7 },
    weapons: [{ name: "jaws", kind: "melee", damageType: "piercing", natural: true, bonus: 9, damage: "1d6+2" }],
  },
  {
    name: "Ogre",
    summary: "Large, with a long reach",
    side: "foes",
    size: 2,
    height: 2,
    speed: 5,
    senses: darkvision,
    ac: 17,
    hp: 50,
    saves: { fortitude: 11, reflex: 6, will: 5 },
    skills: { perception: 5, athletics: 12 },
    weapons: [
      { name: "hook", kind: "melee", damageType: "piercing", bonus: 12, damage: "1d10+7", reach: 2 },
      { name: "javelin", kind: "thrown", damageType: "piercing", bonus: 6, damage: "1d6+7", range: 6 },
    ],
  },
] as const;

export const pathfinderPresets = { creatures, foreignSenses: ["devils-sight", "blindsight"] };

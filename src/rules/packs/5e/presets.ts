// Creatures to start from. Lengths are in squares.

const dagger = { name: "dagger", kind: "melee", damageType: "piercing", bonus: 4, damage: "1d4+2" } as const;
const shortbow = { name: "shortbow", kind: "ranged", damageType: "piercing", range: 16, longRange: 64 } as const;
const javelin = { name: "javelin", kind: "thrown", damageType: "piercing", range: 6, longRange: 24 } as const;
const darkvision = { vision: true, darkvision: 12 } as const;

const creatures = [
  {
    name: "Fighter",
    summary: "Armour, and two attacks",
    side: "heroes",
    ac: 18,
    hp: 44,
    attacks: 2,
    saves: { str: 7, dex: 1, con: 5 },
    skills: { initiative: 1, perception: 4, athletics: 7 },
    weapons: [
      { name: "longsword", kind: "melee", damageType: "slashing", bonus: 7, damage: "1d8+4" },
      { ...javelin, bonus: 7, damage: "1d6+4" },
    ],
  },
  {
    name: "Rogue",
    summary: "Hides as a bonus action",
    side: "heroes",
    traits: ["cunning-action"],
    senses: darkvision,
    ac: 16,
    hp: 33,
    saves: { dex: 7, con: 1, int: 4 },
    skills: { initiative: 4, perception: 4, stealth: 10, acrobatics: 7 },
    weapons: [
      { ...shortbow, bonus: 7, damage: "1d6+4" },
      { name: "shortsword", kind: "melee", damageType: "piercing", bonus: 7, damage: "1d6+4" },
    ],
  },
  {
    name: "Wizard",
    summary: "Spells at range",
    side: "heroes",
    ac: 12,
    hp: 27,
    saves: { dex: 2, int: 7, wis: 4 },
    skills: { initiative: 2, perception: 1 },
    weapons: [{ name: "fire bolt", kind: "spell", damageType: "fire", bonus: 7, damage: "2d10", range: 24 }, dagger],
  },
  {
    name: "Goblin",
    summary: "Sees in the dark",
    side: "foes",
    height: 0.7,
    senses: darkvision,
    ac: 15,
    hp: 10,
    saves: { dex: 2 },
    skills: { initiative: 2, perception: -1, stealth: 6 },
    weapons: [dagger, { ...shortbow, bonus: 4, damage: "1d6+2" }],
  },
  {
    name: "Giant spider",
    summary: "Large, and climbs",
    side: "foes",
    size: 2,
    height: 1,
    climbSpeed: 6,
    senses: darkvision,
    ac: 14,
    hp: 26,
    saves: { str: 2, dex: 3 },
    skills: { initiative: 3, perception: 4, stealth: 7 },
    weapons: [{ name: "bite", kind: "melee", damageType: "piercing", natural: true, bonus: 5, damage: "1d8+3" }],
  },
  {
    name: "Ogre",
    summary: "Large, and hits hard",
    side: "foes",
    size: 2,
    height: 2,
    speed: 8,
    senses: darkvision,
    ac: 11,
    hp: 68,
    saves: { str: 4, dex: -1, con: 3 },
    skills: { initiative: -1, perception: -2 },
    weapons: [
      { name: "greatclub", kind: "melee", damageType: "bludgeoning", bonus: 6, damage: "2d8+4" },
      { ...javelin, bonus: 6, damage: "2d6+4" },
    ],
  },
] as const;

export const fifthPresets = {
  creatures,
  foreignSenses: ["low-light", "greater-darkvision", "scent", "echolocation", "smell"],
};

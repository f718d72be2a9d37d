// What the table's editor offers first: the types behind its own buttons, and creatures to start from.
// Lengths are in squares.

/** These head the palettes, and the first of each is in hand to begin with. */
export const USUAL_GROUNDS = ["woods", "water", "hill", "rubble", "road", "building", "rock", "ground"] as const;
export const USUAL_WALLS = ["wall", "door", "window"] as const;
export const USUAL_FLOORS = ["floor", "stairs", "ladder", "bridge"] as const;

/** Map files do not say whether an opening is a window or an open door, so one click turns either into the other. */
export const WINDOW = { type: "window" };
export const OPEN_DOOR = { type: "door", open: true };

/** Each is laid over the whole map. Day is the want of the first two. */
export const SKIES = { night: "dim", dark: "darkness", fog: "fog" } as const;

export const USUAL_LIGHT = "Torch";

export const LIGHT_PRESETS = [
  { name: "Candle", radius: 1, dimRadius: 2 },
  { name: "Torch", radius: 4, dimRadius: 8 },
  { name: "Lantern", radius: 6, dimRadius: 12 },
  { name: "Campfire", radius: 3, dimRadius: 10 },
] as const;

const sword = { name: "sword", kind: "melee", damageType: "slashing", bonus: 4, damage: "1d8+2" } as const;
const dagger = { name: "dagger", kind: "melee", damageType: "piercing", bonus: 2, damage: "1d4" } as const;

/** The usual names for the players' side and for its enemy: the presets' own, then Foundry's. */
export const USUAL_SIDES = [
  ["heroes", "friendly"],
  ["foes", "hostile"],
];

/** Heroes start on one side, and foes on another. */
export const CREATURE_PRESETS = [
  {
    name: "Fighter",
    summary: "Sword and armour",
    side: "heroes",
    ac: 16,
    dexBonus: 1,
    hp: 20,
    skills: { perception: 2, climb: 4, swim: 3 },
    weapons: [sword],
  },
  {
    name: "Archer",
    summary: "Bow, and good at hiding",
    side: "heroes",
    ac: 14,
    dexBonus: 3,
    hp: 14,
    skills: { perception: 5, hide: 5, silence: 5 },
    weapons: [{ name: "bow", kind: "ranged", damageType: "piercing", bonus: 5, damage: "1d8", range: 24 }, dagger],
  },
  {
    name: "Mage",
    summary: "Spells at range",
    side: "heroes",
    ac: 11,
    dexBonus: 1,
    hp: 10,
    skills: { perception: 3 },
    weapons: [{ name: "bolt", kind: "spell", bonus: 4, damage: "2d6", range: 12 }, dagger],
  },
  {
    name: "Goblin",
    summary: "Sees in the dark",
    side: "foes",
    height: 0.7,
    senses: { vision: true, darkvision: 12 },
    ac: 13,
    dexBonus: 2,
    hp: 6,
    skills: { perception: 2, hide: 6, silence: 6 },
    weapons: [dagger, { name: "sling", kind: "ranged", damageType: "bludgeoning", bonus: 3, damage: "1d4", range: 10 }],
  },
  {
    name: "Wolf",
    summary: "Fast, and hunts by scent",
    side: "foes",
    height: 0.6,
    speed: 10,
    senses: { vision: true, smell: 6 },
    ac: 14,
    dexBonus: 2,
    hp: 12,
    skills: { perception: 6, silence: 3 },
    weapons: [{ name: "bite", kind: "melee", damageType: "piercing", natural: true, bonus: 3, damage: "1d6+1" }],
  },
  {
    name: "Ogre",
    summary: "Large, with a long reach",
    side: "foes",
    size: 2,
    height: 2,
    senses: { vision: true, darkvision: 12 },
    ac: 15,
    hp: 30,
    weapons: [{ name: "club", kind: "melee", damageType: "bludgeoning", bonus: 7, damage: "2d8+5", reach: 2 }],
  },
] as const;

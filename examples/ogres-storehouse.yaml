# Try:
#   defilade look examples/ogres-storehouse.yaml wren lookout
#   defilade render examples/ogres-storehouse.yaml storehouse.png --look wren lookout
version: 1
name: The ogre's storehouse
description: >-
  For D&D 5e. Two smugglers and their ogre guard a storehouse. Wren, the rogue, can Hide behind the bales or in the unlit
  passage, though the ogre sees in the dark, and shoot with advantage while Brand holds the door. The heroes win when all
  three guards are down.
system: 5e
unit: ft
size: [90, 65]
grid: {}

terrain:
  - { type: floor, cells: ["B2:Q12"] }
  - { id: outer-wall, type: wall, line: [[5, 5], [85, 5], [85, 60], [5, 60], [5, 5]] }
  - { type: wall, line: [[30, 5], [30, 15]] }
  - { type: wall, line: [[30, 25], [30, 40]] }
  - { id: hall-door, type: door, open: true, line: [[30, 40], [30, 45]] }
  - { type: wall, line: [[30, 45], [30, 60]] }
  - { type: wall, line: [[5, 30], [20, 30]] }
  - { id: office-wall, type: wall, line: [[70, 60], [70, 45], [75, 45]] }
  - { id: office-door, type: door, line: [[75, 45], [80, 45]] }
  - { type: wall, line: [[80, 45], [85, 45]] }
  - { id: pillars, type: wall, cells: [J4, N4, J10] }
  - { id: bales, type: wall, height: 4, cells: ["H6:H7"] }
  - { id: crates, type: wall, height: 3, cells: ["M10:M11"] }
  - { id: fallen-plaster, type: rubble, cells: ["K8:L9"] }

  # No lamp burns in the passage. The smugglers cannot see into it, but the ogre's darkvision can.
  - { id: passage, type: darkness, cells: ["B2:F6"] }
  - { id: shadows, type: dim, cells: ["G2:I4", "B7:F12"] }

lights:
  - { id: lamp, at: O7, radius: 15, dimRadius: 30 }

creatures:
  - id: wren
    name: Wren
    side: heroes
    at: F5
    traits: [cunning-action]
    senses: { vision: true, darkvision: 60 }
    ac: 16
    hp: 33
    saves: { dex: 7, con: 1, int: 4 }
    skills: { initiative: 4, perception: 4, stealth: 10, acrobatics: 7 }
    weapons:
      - { name: shortbow, kind: ranged, damageType: piercing, bonus: 7, damage: 1d6+4, range: 80, longRange: 320 }
      - { name: dagger, kind: thrown, damageType: piercing, bonus: 7, damage: 1d4+4, range: 20, longRange: 60 }
      - { name: shortsword, kind: melee, damageType: piercing, bonus: 7, damage: 1d6+4 }
  - id: brand
    name: Brand
    side: heroes
    at: F9
    ac: 18
    hp: 44
    attacks: 2
    saves: { str: 7, dex: 1, con: 5 }
    skills: { initiative: 1, perception: 4, athletics: 7 }
    weapons:
      - { name: longsword, kind: melee, damageType: slashing, bonus: 7, damage: 1d8+4 }
      - { name: javelin, kind: thrown, damageType: piercing, bonus: 7, damage: 1d6+4, range: 30, longRange: 120 }
  - id: ogre
    name: Ogre
    side: foes
    at: L6
    size: 10
    height: 10
    speed: 40
    senses: { vision: true, darkvision: 60 }
    ac: 11
    hp: 50
    saves: { str: 4, dex: -1, con: 3 }
    skills: { initiative: -1, perception: -2 }
    weapons:
      - { name: greatclub, kind: melee, damageType: bludgeoning, bonus: 6, damage: 2d8+4 }
  - id: lookout
    name: Lookout
    side: foes
    at: P7
    ac: 12
    hp: 11
    saves: { dex: 1 }
    skills: { initiative: 1, perception: 2, stealth: 3 }
    weapons:
      - { name: crossbow, kind: ranged, damageType: piercing, bonus: 3, damage: 1d8+1, range: 80, longRange: 320 }
      - { name: scimitar, kind: melee, damageType: slashing, bonus: 3, damage: 1d6+1 }
  - id: cutthroat
    name: Cutthroat
    side: foes
    at: N11
    ac: 13
    hp: 16
    saves: { dex: 2 }
    skills: { initiative: 2, perception: 1, stealth: 6 }
    weapons:
      - { name: shortsword, kind: melee, damageType: piercing, bonus: 4, damage: 1d6+2 }
      - { name: dagger, kind: thrown, damageType: piercing, bonus: 4, damage: 1d4+2, range: 20, longRange: 60 }

# Try:
#   defilade look examples/ruined-shrine.yaml sable acolyte
#   defilade render examples/ruined-shrine.yaml shrine.png --as sable
version: 1
name: The ruined shrine
description: >-
  For Pathfinder 2e. Two cultists and an ogre hold a roofless shrine at dusk. Sable, the rogue, can Hide behind the broken
  wall, Sneak through the bushes, and catch them off-guard. One cultist lurks in the dark of the crypt.
system: pf2e
unit: ft
size: [95, 70]
grid: {}

terrain:
  - { type: plains }
  - { id: path, type: road, width: 7, line: [[-3, 55], [15, 50], [28, 42.5], [40, 42.5]] }
  - { id: nave, type: floor, cells: ["I3:R12"] }
  - { type: wall, line: [[40, 20], [40, 10], [90, 10], [90, 60], [60, 60]] }
  - { id: broken-wall, type: wall, height: 3.5, line: [[40, 20], [40, 30]] }
  - { type: wall, line: [[40, 30], [40, 35]] }
  - { type: wall, line: [[40, 50], [40, 60], [50, 60]] }
  - { id: crypt-wall, type: wall, line: [[75, 10], [75, 25], [80, 25]] }
  - { id: columns, type: wall, cells: [K5, K10, O10] }
  - { id: altar, type: wall, height: 3, cells: ["Q8:Q9"] }
  - { type: rubble, cells: ["K12:L13", I7] }
  - { type: bushes, cells: ["E2:G3", "D4:E5", "F12:H13"] }
  - { type: tree, cells: [B3, C7, C13] }
  - { type: boulder, cells: [F7] }

  # The brazier lights the nave. Outside it is dusk, and the crypt is dark.
  - { id: dusk, type: dim }
  - { id: crypt, type: darkness, cells: ["P3:R5"] }

lights:
  - { id: brazier, at: M9, radius: 20, dimRadius: 25, colour: "#ff9d3c" }

creatures:
  - id: sable
    name: Sable
    side: heroes
    at: H5
    senses: { vision: true, low-light: true }
    ac: 19
    hp: 33
    saves: { fortitude: 6, reflex: 11, will: 8 }
    skills: { perception: 8, stealth: 11, acrobatics: 9 }
    weapons:
      - { name: shortbow, kind: ranged, damageType: piercing, bonus: 9, damage: 1d6+1, range: 60 }
      - { name: shortsword, kind: melee, damageType: piercing, agile: true, bonus: 9, damage: 1d6+4 }
  - id: hale
    name: Hale
    side: heroes
    at: G9
    speed: 25
    traits: [reactive-strike]
    ac: 20
    hp: 44
    saves: { fortitude: 9, reflex: 8, will: 8 }
    skills: { perception: 8, athletics: 11 }
    weapons:
      - { name: longsword, kind: melee, damageType: slashing, bonus: 11, damage: 1d8+4 }
  - id: ogre
    name: Ogre
    side: foes
    at: M6
    size: 10
    height: 10
    speed: 25
    senses: { vision: true, darkvision: true }
    ac: 17
    hp: 45
    saves: { fortitude: 11, reflex: 6, will: 5 }
    skills: { perception: 5, athletics: 12 }
    weapons:
      - { name: hook, kind: melee, damageType: piercing, bonus: 10, damage: 1d10+5, reach: 10 }
  - id: acolyte
    name: Acolyte
    side: foes
    at: P8
    speed: 25
    ac: 15
    hp: 14
    saves: { fortitude: 4, reflex: 5, will: 7 }
    skills: { perception: 5 }
    weapons:
      - { name: flame, kind: spell, damageType: fire, bonus: 6, damage: 2d4, range: 30 }
      - { name: staff, kind: melee, damageType: bludgeoning, bonus: 4, damage: 1d4+1 }
  - id: knife
    name: Knife
    side: foes
    at: R5
    speed: 25
    ac: 16
    hp: 14
    saves: { fortitude: 4, reflex: 8, will: 4 }
    skills: { perception: 4, stealth: 7 }
    weapons:
      - { name: dagger, kind: melee, damageType: piercing, agile: true, bonus: 7, damage: 1d4+2 }
      - { name: sling, kind: ranged, damageType: bludgeoning, bonus: 7, damage: 1d6+1, range: 50 }

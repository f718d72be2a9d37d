# Try:
#   defilade look examples/troll-ford.yaml fenn troll
#   defilade render examples/troll-ford.yaml ford.png --reach troll
version: 1
name: Troll ford
description: >-
  On hexes. A troll keeps the ford, and behind it a wyrm lies in a lightless cave. Smoke from a burning cart drifts over
  the crossing, where both sides must fight by ear. The heroes win if any of them reaches the back of the cave.
unit: ft
size: [114.02, 82.49] # 26 by 16 hexes
grid: { type: hex-columns }

terrain:
  - { type: plains }
  - { id: beacon-knoll, type: hill, elevation: 5, cells: ["F4:F5", "G3:G6", "H3:H6", "I4:I5"] }
  - id: reeds
    type: marsh
    cells: ["E15:E16", "F14:F16", "G14:G16", "H13:H14", I13, K16, "L14:L16", "M13:M16", "N13:N16", "O14:O16", P15]
  - { id: shingle, type: beach, cells: [K2, L4, L10, M1, N3, N11, O6] }
  - id: river
    type: river
    cells: ["H15:H16", "I14:I16", "J13:J16", K1, "K12:K15", "L1:L3", "L11:L13", "M2:M12", "N4:N10"]
  - id: road-and-ford
    type: road
    width: 5
    line: [[-2, 50], [16, 45], [29, 47.5], [42, 45], [63, 42.5], [72, 42.5], [85, 48], [98, 47], [116, 42]]
  - id: woods
    type: woods
    cells:
      [
        "A1:A5",
        "A14:A16",
        "B1:B4",
        "B15:B16",
        "C1:C3",
        C16,
        "D1:D2",
        E1,
        U16,
        "V14:V16",
        "W13:W16",
        "X12:X16",
        "Y12:Y16",
        "Z12:Z16",
      ]
  - { type: bushes, cells: [B8, C8, R12, "S12:S13"] }
  - { type: tree, cells: [C6, D12, H1, S15, W11] }
  - { type: boulder, cells: [F11] }
  - { id: old-bones, type: rubble, cells: [P6, Q7, Q11, R11] }

  # Nobody sees into, out of or through smoke. Those in it strike at a hex, and hope.
  - { id: cart, type: wagon, polygon: [[41, 34], [48.5, 31.5], [50, 36], [42.5, 38.5]] }
  - { type: smoke, cells: ["L8:L9", "M8:M10", "N8:N10", "O9:O10"] }

  # A torch shows the cave only as far as its light reaches.
  - id: crag
    type: rock
    cells: ["Q2:Q4", "R1:R2", S1, "S7:S8", T1, T8, U1, U8, V1, "V7:V8", W1, W7, X1, "X6:X7", "Y1:Y2", Y6, "Z1:Z6"]
  - id: cave
    type: darkness
    cells: ["R3:R6", "S2:S6", "T2:T7", "U2:U7", "V2:V6", "W2:W6", "X2:X5", "Y3:Y5"]

lights:
  - { id: burning-cart, at: L7, radius: 5, dimRadius: 10, colour: "#ff9d3c" }

creatures:
  - id: fenn
    name: Fenn
    side: heroes
    at: I4
    ac: 15
    dexBonus: 3
    hp: 27
    skills: { perception: 8, sight: 7, hide: 6, silence: 6 }
    weapons:
      - { name: longbow, kind: ranged, damageType: piercing, bonus: 8, damage: 1d8+2, range: 100 }
      - { name: knife, kind: melee, damageType: piercing, bonus: 5, damage: 1d4+2 }
  - id: isolde
    name: Isolde
    side: heroes
    at: I10
    ac: 18
    hp: 38
    skills: { perception: 5, sight: 3 }
    weapons:
      - { name: longsword, kind: melee, damageType: slashing, bonus: 8, damage: 1d8+4 }
  - id: oswin
    name: Oswin
    side: heroes
    at: G9
    light: { radius: 15, dimRadius: 30 }
    ac: 16
    hp: 30
    skills: { perception: 6, sight: 4 }
    weapons:
      - { name: mace, kind: melee, damageType: bludgeoning, bonus: 6, damage: 1d8+3 }
      - { name: sling, kind: ranged, damageType: bludgeoning, bonus: 4, damage: 1d4+3, range: 50 }

  # Two hexes across, it holds three. It finds its prey by smell.
  - id: troll
    name: Old Gullet
    side: foes
    at: P8
    size: 10
    height: 9
    senses: { vision: true, darkvision: 60, smell: 30 }
    ac: 15
    hp: 45
    skills: { perception: 4, smell: 7, silence: -2 }
    weapons:
      - { name: claws, kind: melee, damageType: slashing, natural: true, bonus: 7, damage: 2d6+3, reach: 10 }
  # Three hexes across, it holds seven.
  - id: wyrm
    name: Wyrm
    side: foes
    at: T3
    size: 15
    height: 7
    speed: 20
    senses: { vision: true, blindsight: 30 }
    ac: 16
    hp: 52
    skills: { perception: 6, hide: 2, silence: 3 }
    weapons:
      - { name: bite, kind: melee, damageType: piercing, natural: true, bonus: 8, damage: 2d8+3, reach: 10 }

# Try:
#   defilade look examples/night-watch.yaml ada snik
#   defilade look examples/night-watch.yaml snik ada
#   defilade render examples/night-watch.yaml watch.png --as ada
version: 1
name: Night watch
description: >-
  A caravan has camped by a ruined toll house. Two fires show the guards to all the night, and show them little of it.
  Raiders close in from the woods, and their hexer has laid a spell of darkness on the road. The guards win if both
  wagons are still theirs after six rounds.
unit: ft
size: [160, 110]
grid: { diagonals: alternating }

terrain:
  # Night in the open partly conceals whoever no light reaches. Under the trees it is pitch dark.
  - { id: night, type: dim }
  - id: dark-under-the-trees
    type: darkness
    polygon:
      [
        [165, -5],
        [108, -5],
        [106.9, 3.4],
        [107, 8.1],
        [108, 11.7],
        [109.8, 15.2],
        [112.2, 18.8],
        [115.1, 21.6],
        [118.4, 23.9],
        [122, 25.5],
        [126, 26.5],
        [129.5, 28.1],
        [132.5, 30.4],
        [135, 33.2],
        [137, 36.8],
        [139.4, 39.6],
        [142.1, 41.9],
        [145.2, 43.5],
        [148.8, 44.5],
        [152.1, 45],
        [155.2, 45],
        [158.8, 44.2],
        [165, 42],
      ]
  # Nobody sees into, out of or through the spell, whatever their eyes or lights.
  - { id: hexers-darkness, type: magical-darkness, circle: [120, 70, 15] }

  # The lie of the land.
  - { type: plains }
  - id: lookout-knoll
    type: hill
    elevation: 5
    polygon:
      [
        [89.3, 17],
        [88.2, 20.1],
        [85.4, 22.8],
        [81.7, 24.9],
        [77.2, 26.2],
        [72.4, 26.5],
        [68, 26.4],
        [63.5, 26.7],
        [58.3, 26.7],
        [53.2, 25.5],
        [50.1, 23],
        [49.2, 19.9],
        [49.1, 17],
        [49.5, 14.1],
        [51.4, 11.4],
        [54.7, 9.3],
        [58.7, 7.6],
        [63, 6.3],
        [68, 5.7],
        [72.8, 6.6],
        [76.6, 8.3],
        [80, 10.1],
        [83.9, 11.7],
        [87.7, 13.9],
      ]
  - id: reed-bed
    type: marsh
    polygon:
      [
        [53.4, 98],
        [49.8, 101.3],
        [44.4, 103.2],
        [40.9, 105.1],
        [37.6, 108],
        [32, 109.9],
        [25.6, 109.4],
        [19.9, 107.7],
        [15.4, 105],
        [14, 101.4],
        [14.7, 98],
        [14.8, 94.8],
        [15.8, 91.2],
        [20.4, 88.8],
        [26.6, 88.4],
        [32, 88.3],
        [37.7, 87.8],
        [43.8, 88.6],
        [48.8, 91],
        [52.4, 94.2],
      ]
  - id: brook
    type: river
    width: 9
    line:
      [
        [22, -5],
        [17.5, 6.8],
        [16.2, 13.4],
        [16.6, 18.8],
        [18.1, 24.2],
        [20.9, 29.8],
        [22.4, 35.4],
        [22.8, 41.1],
        [22, 47],
        [20, 53],
        [18.7, 58.8],
        [18.1, 64.2],
        [18.1, 69.5],
        [18.9, 74.5],
        [20.3, 79.2],
        [22.4, 83.8],
        [25.2, 88],
        [28.8, 92],
        [31.1, 96.1],
        [32.4, 100.2],
        [32.2, 105.4],
        [30, 115],
      ]
  - id: toll-road
    type: road
    width: 10
    line:
      [
        [-5, 67.5],
        [18.1, 67.5],
        [29.8, 68],
        [37.9, 69.1],
        [45, 70.7],
        [51, 72.8],
        [57.5, 74.5],
        [64.5, 75.7],
        [72, 76.4],
        [80, 76.6],
        [87.9, 76.3],
        [95.6, 75.4],
        [103.2, 74],
        [110.8, 72],
        [117.9, 70.7],
        [124.6, 70.1],
        [131, 70.1],
        [137, 70.9],
        [142.7, 72.1],
        [148.1, 73.7],
        [154.3, 76.4],
        [165, 82],
      ]
  - { id: toll-bridge, type: bridge, rect: [10, 62, 18, 11] }

  # Sight reaches 10 ft into woods. Bushes give cover and hide nothing behind them.
  - id: north-wood
    type: woods
    polygon:
      [
        [165, -5],
        [108, -5],
        [106.9, 3.4],
        [107, 8.1],
        [108, 11.7],
        [109.8, 15.2],
        [112.2, 18.8],
        [115.1, 21.6],
        [118.4, 23.9],
        [122, 25.5],
        [126, 26.5],
        [129.5, 28.1],
        [132.5, 30.4],
        [135, 33.2],
        [137, 36.8],
        [139.4, 39.6],
        [142.1, 41.9],
        [145.2, 43.5],
        [148.8, 44.5],
        [152.1, 45],
        [155.2, 45],
        [158.8, 44.2],
        [165, 42],
      ]
  - id: south-copse
    type: woods
    polygon:
      [
        [114.1, 104],
        [116.7, 107.8],
        [113.4, 111.4],
        [106.8, 113.8],
        [99.5, 115],
        [92, 114.7],
        [85.8, 113.1],
        [80.1, 111.9],
        [73.2, 110.5],
        [68.5, 107.6],
        [69.2, 104],
        [71.7, 100.9],
        [73.6, 97.6],
        [77.5, 94.5],
        [84.3, 92.7],
        [92, 92.2],
        [99.6, 92.8],
        [105.2, 95.3],
        [107.3, 98.7],
        [109.4, 101.3],
      ]
  - id: willows
    type: woods
    polygon:
      [
        [10, 34],
        [10.4, 40.6],
        [9.3, 47.8],
        [6, 52.3],
        [2, 54.5],
        [-2, 52.1],
        [-4.7, 46.7],
        [-7.5, 41.5],
        [-8.9, 34],
        [-6.6, 27.3],
        [-4, 22.6],
        [-1.7, 17.2],
        [2, 14.2],
        [6.3, 14.1],
        [10.3, 18.2],
        [11, 26.9],
      ]
  - id: brambles
    type: bushes
    polygon:
      [
        [123, 46.6],
        [119.3, 47.8],
        [116.5, 49.2],
        [112.3, 48.9],
        [108.6, 46.5],
        [105.6, 43.9],
        [104.1, 40.8],
        [103.2, 37.4],
        [104.5, 34.2],
        [109.6, 34.9],
        [113.5, 36.6],
        [117.2, 37.7],
        [120.8, 40],
        [123.7, 43.4],
      ]
  - id: gorse
    type: bushes
    polygon:
      [
        [151.1, 92.5],
        [151.1, 96.1],
        [146.1, 99],
        [140.7, 100.7],
        [135.7, 100.8],
        [130.2, 101.5],
        [123.8, 101],
        [123.2, 97.4],
        [125.3, 94.1],
        [128.3, 91.1],
        [133.2, 89.2],
        [138.7, 87.6],
        [143.8, 88.4],
        [146.8, 90.5],
      ]
  - { id: gallows-oak, type: big-tree, circle: [97.5, 27.5, 3] }
  - { type: tree, cells: [L18, N20, H4, AE12] }
  - id: milestone-rock
    type: boulder
    polygon: [[107.7, 57], [106.9, 60], [103.2, 59.8], [100.2, 58.5], [100.3, 55.5], [103.1, 53.8], [106.5, 54.4]]
  - type: boulder
    polygon: [[81.8, 13], [81.5, 15.6], [78.3, 15.6], [76.1, 14.2], [76, 11.8], [78.2, 10], [81.1, 10.8]]

  # The toll house: full walls stop sight and light, and the fallen corner can be looked and climbed over.
  - { id: toll-house-floor, type: urban, rect: [35, 35, 25, 20] }
  - { id: toll-house, type: wall, line: [[45, 55], [35, 55], [35, 35], [50, 35]] }
  - { type: wall, line: [[50, 55], [60, 55], [60, 50]] }
  - { id: toll-door, type: door, line: [[45, 55], [50, 55]], open: true }
  - { id: toll-window, type: window, line: [[60, 50], [60, 45]] }
  - { id: fallen-corner, type: wall, line: [[50, 35], [60, 35], [60, 45]], height: 3 }
  - id: fallen-stones
    type: rubble
    polygon:
      [
        [67.7, 38.8],
        [64.6, 39.7],
        [61.9, 40.7],
        [58.6, 39.2],
        [56.2, 36.9],
        [54.8, 34.2],
        [54.5, 31.2],
        [56.2, 28.7],
        [60.2, 30.1],
        [63.1, 31.3],
        [66, 33.1],
        [68.3, 36],
      ]

  # The camp. Each wagon throws a shadow that a raider can creep along.
  - { id: wool-wagon, type: wagon, polygon: [[74.3, 37.5], [87, 40.2], [85.7, 46.5], [73, 43.8]] }
  - { id: salt-wagon, type: wagon, polygon: [[83.7, 65.2], [95.2, 59.1], [98.3, 64.8], [86.8, 70.9]] }

# Bright light lifts the night; dim light only turns pitch dark to dim.
lights:
  - { id: camp-fire, at: P11, radius: 20, dimRadius: 35, colour: "#ff9d3c" }
  - { id: bridge-fire, at: I17, radius: 15, dimRadius: 25, colour: "#ffb347" }

creatures:
  - id: ada
    name: Ada
    side: guards
    at: R11
    ac: 15
    dexBonus: 2
    hp: 24
    skills: { perception: 7, sight: 6, hide: 3, silence: 3 }
    weapons:
      - { name: longbow, kind: ranged, damageType: piercing, bonus: 6, damage: 1d8+1, range: 100 }
      - { name: short sword, kind: melee, damageType: piercing, bonus: 4, damage: 1d6+1 }
  - id: borin
    name: Borin
    side: guards
    at: N12
    height: 4.5
    speed: 20
    senses: { vision: true, darkvision: 60 }
    ac: 18
    hp: 31
    skills: { perception: 4, sight: 2, climb: 3 }
    weapons:
      - { name: axe, kind: melee, damageType: slashing, bonus: 6, damage: 1d10+3 }
      - { name: hatchet, kind: thrown, damageType: slashing, bonus: 3, damage: 1d6+3, range: 30 }
  - id: wren
    name: Wren
    side: guards
    at: N4
    # A shuttered lantern, turned on the wood.
    light: { radius: 30, dimRadius: 60, angle: 50, direction: 5, colour: "#fff0b8" }
    ac: 14
    dexBonus: 3
    hp: 17
    skills: { perception: 6, sight: 7, hide: 7, silence: 7, balance: 6 }
    weapons:
      - { name: sling, kind: ranged, damageType: bludgeoning, bonus: 5, damage: 1d4+1, range: 50 }
      - { name: knife, kind: melee, damageType: piercing, bonus: 4, damage: 1d4+1 }
  - id: tansy
    name: Tansy the hound
    side: guards
    at: G16
    height: 2.5
    speed: 40
    # Her nose finds what no eye can.
    senses: { vision: true, smell: 30 }
    conditions: [prone]
    ac: 14
    dexBonus: 2
    hp: 13
    skills: { perception: 8, smell: 10 }
    weapons:
      - { name: bite, kind: melee, damageType: piercing, natural: true, bonus: 3, damage: 1d6+2 }

  - id: snik
    name: Snik
    side: raiders
    at: W9
    height: 3.5
    senses: { vision: true, darkvision: 60 }
    ac: 14
    dexBonus: 2
    hp: 9
    skills: { hide: 8, silence: 8, perception: 3, sight: 3 }
    weapons:
      - { name: shortbow, kind: ranged, damageType: piercing, bonus: 4, damage: 1d6, range: 60 }
      - { name: cleaver, kind: melee, damageType: slashing, bonus: 2, damage: 1d6 }
  - id: grub
    name: Grub
    side: raiders
    at: R20
    height: 3.5
    senses: { vision: true, darkvision: 60 }
    ac: 14
    dexBonus: 2
    hp: 9
    skills: { hide: 8, silence: 8, perception: 3, sight: 3 }
    weapons:
      - { name: shortbow, kind: ranged, damageType: piercing, bonus: 4, damage: 1d6, range: 60 }
      - { name: cleaver, kind: melee, damageType: slashing, bonus: 2, damage: 1d6 }
  - id: nettle
    name: Nettle
    side: raiders
    at: Z5
    height: 3.5
    senses: { vision: true, darkvision: 60 }
    ac: 14
    dexBonus: 2
    hp: 9
    skills: { hide: 8, silence: 8, perception: 3, sight: 3 }
    weapons:
      - { name: shortbow, kind: ranged, damageType: piercing, bonus: 4, damage: 1d6, range: 60 }
      - { name: cleaver, kind: melee, damageType: slashing, bonus: 2, damage: 1d6 }
  - id: hexer
    name: Mother Murk
    side: raiders
    at: X14
    height: 4
    # She is at home in her own darkness.
    senses: { vision: true, darkvision: 60, blindsight: 40 }
    ac: 12
    dexBonus: 1
    hp: 16
    stamina: 12
    skills: { perception: 6, hide: 4, silence: 5 }
    weapons:
      - { name: chill bolt, kind: spell, bonus: 5, damage: 2d4, range: 40 }
      - { name: staff, kind: melee, damageType: bludgeoning, bonus: 1, damage: 1d6 }
  - id: ogre
    name: Big Lob
    side: raiders
    at: AC15
    size: 10
    height: 9
    senses: { vision: true, darkvision: 60 }
    ac: 14
    dexBonus: -1
    hp: 34
    skills: { perception: 1, silence: -4 }
    weapons:
      - { name: club, kind: melee, damageType: bludgeoning, bonus: 7, damage: 2d6+4, reach: 10 }

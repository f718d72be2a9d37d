# Try:
#   defilade look examples/boggy-shore.yaml isolde lurker
#   defilade render examples/boggy-shore.yaml shore.png --players
version: 1
name: The boggy shore
description: >-
  Castaways have dragged themselves up the beach, and must reach the beacon on the hill before the tide turns. The
  causeway is quick and watched; the bog hides them, and hides quicksand. The fen folk win if they stop two of them.
unit: ft
size: [180, 120]
grid: { diagonals: alternating }

terrain:
  # From the sea inland: deep water, surf, sand, grass. A run on sand calls for Balance.
  - { type: plains }
  - id: strand
    type: beach
    polygon:
      [
        [58, -5],
        [66.4, 7.9],
        [69, 15.2],
        [68.5, 21.1],
        [65.9, 27],
        [61.1, 33],
        [57, 39],
        [53.5, 45],
        [50.6, 51],
        [48.4, 57],
        [48, 63],
        [49.5, 69],
        [52.9, 75],
        [58.1, 81],
        [63.9, 86.4],
        [70.1, 91.1],
        [76.9, 95.2],
        [84.1, 98.8],
        [89.6, 102.7],
        [93.4, 107.1],
        [95.4, 113.2],
        [96, 125],
        [76, 125],
        [72.6, 113.2],
        [69.6, 107.1],
        [65.9, 102.7],
        [61, 98.8],
        [55, 95.2],
        [49.5, 91.1],
        [44.5, 86.4],
        [40, 81],
        [36, 75],
        [33.2, 69],
        [31.8, 63],
        [31.5, 57],
        [32.5, 51],
        [34.1, 45],
        [36.4, 39],
        [39.2, 33],
        [42.8, 27],
        [44.8, 21.1],
        [45.2, 15.2],
        [43.6, 7.9],
        [38, -5],
      ]
  - id: surf
    type: coast
    polygon:
      [
        [39, -5],
        [45.2, 7.9],
        [47, 15.2],
        [46.5, 21.1],
        [44.4, 27],
        [40.6, 33],
        [37.5, 39],
        [35, 45],
        [33.1, 51],
        [31.9, 57],
        [32, 63],
        [33.5, 69],
        [36.4, 75],
        [40.6, 81],
        [45.4, 86.4],
        [50.6, 91.1],
        [56.4, 95.2],
        [62.6, 98.8],
        [67.6, 102.7],
        [71.4, 107.1],
        [74.2, 113.2],
        [77, 125],
        [64, 125],
        [60.6, 113.2],
        [57.6, 107.1],
        [53.9, 102.7],
        [49, 98.8],
        [43, 95.2],
        [37.5, 91.1],
        [32.5, 86.4],
        [28, 81],
        [24, 75],
        [21.2, 69],
        [19.8, 63],
        [19.5, 57],
        [20.5, 51],
        [22.1, 45],
        [24.4, 39],
        [27.2, 33],
        [30.8, 27],
        [32.8, 21.1],
        [33.2, 15.2],
        [31.6, 7.9],
        [26, -5],
      ]
  - id: sea
    type: water
    polygon:
      [
        [27, -5],
        [32.6, 7.9],
        [34.2, 15.2],
        [33.8, 21.1],
        [31.8, 27],
        [28.2, 33],
        [25.4, 39],
        [23.1, 45],
        [21.5, 51],
        [20.5, 57],
        [20.8, 63],
        [22.2, 69],
        [25, 75],
        [29, 81],
        [33.5, 86.4],
        [38.5, 91.1],
        [44, 95.2],
        [50, 98.8],
        [54.9, 102.7],
        [58.6, 107.1],
        [61.6, 113.2],
        [65, 125],
        [-5, 125],
        [-5, -5],
      ]
  - id: skerry
    type: rock
    polygon:
      [
        [20.4, 27.7],
        [16.6, 28.5],
        [12.7, 28.6],
        [9.6, 25.7],
        [8.2, 22.4],
        [8.2, 18.3],
        [13.3, 19.7],
        [16.8, 21.1],
        [20.3, 23.9],
      ]
  - type: boulder
    polygon: [[25.1, 32], [23.8, 33.9], [21.5, 33.9], [19, 33.3], [19.6, 31], [21.4, 29.8], [23.7, 30.2]]
  - id: tide-rock
    type: rock
    polygon: [[58.3, 38], [58.4, 40.8], [55, 42.2], [52, 40.5], [49.8, 38], [52.4, 35.9], [55, 34], [59.1, 34.6]]
  - id: wreckage
    type: rubble
    polygon:
      [
        [51.3, 81.1],
        [49.5, 83.1],
        [46.2, 81.6],
        [43.6, 78.8],
        [42.5, 75.8],
        [41.1, 72.6],
        [42.5, 70.7],
        [44.9, 70.2],
        [47.8, 70.4],
        [50.7, 72.9],
        [52.4, 76.2],
        [51.3, 78.5],
      ]

  # In hilly country each step up costs more, each way down calls for Balance, and higher ground helps an attack.
  - id: downs
    type: hilly
    polygon:
      [
        [88, -5],
        [86.9, 6.8],
        [87.5, 13.6],
        [89.5, 19.2],
        [92.8, 25],
        [97.2, 31],
        [102.9, 36],
        [109.6, 40],
        [117.5, 43],
        [126.5, 45],
        [134.9, 46.9],
        [142.6, 48.6],
        [149.8, 50.2],
        [156.2, 51.8],
        [162.3, 52.6],
        [167.9, 52.9],
        [174.3, 52.2],
        [185, 50],
        [185, -5],
      ]
  - id: beacon-hill
    type: hill
    elevation: 5
    polygon:
      [
        [174.3, 20],
        [173.9, 24.2],
        [173.5, 28.8],
        [171.9, 33.8],
        [167.4, 38.4],
        [159.9, 41.1],
        [151.2, 41.6],
        [143, 40.9],
        [135.5, 39.8],
        [128.2, 38.5],
        [121.4, 36.2],
        [116.1, 32.9],
        [112.3, 28.9],
        [109.6, 24.6],
        [107.9, 20],
        [108.4, 15.3],
        [111.7, 11],
        [117, 7.6],
        [122.6, 4.7],
        [128.2, 1.6],
        [134.8, -1.5],
        [143, -3.3],
        [151.7, -2.8],
        [159.2, -0.2],
        [164.9, 3.5],
        [169.4, 7.4],
        [172.6, 11.4],
        [174.2, 15.7],
      ]
  - id: beacon-hill-shoulder
    type: hill
    elevation: 10
    polygon:
      [
        [170.5, 18],
        [171.8, 22.1],
        [169.4, 26],
        [164.4, 28.9],
        [158.6, 30.8],
        [152.2, 31.5],
        [146, 30.7],
        [140.7, 29.2],
        [135.4, 27.6],
        [130.1, 25.5],
        [126.9, 22],
        [127.1, 18],
        [128.9, 14.4],
        [130.8, 10.8],
        [134.1, 7.4],
        [139.4, 5.1],
        [145.7, 4],
        [152.3, 4],
        [158.4, 5.3],
        [162.8, 8.2],
        [165.1, 11.6],
        [167.4, 14.7],
      ]
  - id: beacon-hill-top
    type: hill
    elevation: 15
    polygon:
      [
        [166.1, 17],
        [164.8, 19.9],
        [161.9, 22],
        [158, 23.1],
        [154, 23.2],
        [149.9, 23.3],
        [145.6, 22.3],
        [143.4, 19.8],
        [143, 17],
        [143.7, 14.3],
        [146.3, 12.1],
        [149.8, 10.6],
        [154, 9.9],
        [158, 10.8],
        [161.1, 12.5],
        [164.3, 14.3],
      ]
  - id: dune
    type: hill
    elevation: 5
    polygon:
      [
        [86.7, 18],
        [85.3, 21.7],
        [83.2, 24],
        [81.5, 26.4],
        [79.4, 29],
        [76.5, 29.6],
        [73.8, 28.1],
        [71.5, 25.5],
        [70.4, 21.8],
        [70.5, 18],
        [70.7, 14.3],
        [71.6, 10.6],
        [74, 8.5],
        [76.7, 8.1],
        [79.3, 7.8],
        [82.1, 8.2],
        [84.5, 10.5],
        [86.2, 13.9],
      ]
  - id: heather
    type: shrubland
    polygon:
      [
        [113.7, 43],
        [111.5, 45.3],
        [106.9, 45.8],
        [101.9, 44.1],
        [98, 43.4],
        [92.6, 42.7],
        [88.3, 39.7],
        [87, 36.3],
        [87.3, 33.4],
        [90.1, 31.7],
        [93.6, 30.8],
        [97.4, 29.9],
        [102.4, 31.3],
        [106, 34.2],
        [109.8, 36.6],
        [113.5, 39.8],
      ]

  # Bog is easy to hide in and hard to be silent in. It is the marsh laid over it that slows the going.
  - id: bog
    type: bog
    polygon:
      [
        [153.9, 86.3],
        [150.6, 90.1],
        [148.8, 94.2],
        [147.1, 98.8],
        [143.9, 103.2],
        [138.5, 106.3],
        [131.7, 107.9],
        [124.3, 108.3],
        [116.9, 108.3],
        [109.2, 107.6],
        [101.6, 105.7],
        [94.9, 102.3],
        [89.8, 97.7],
        [85.9, 92.9],
        [82.2, 88.2],
        [77.9, 83.4],
        [73.8, 77.9],
        [72.1, 71.9],
        [74.3, 66.4],
        [80.3, 62.6],
        [87.9, 60.5],
        [95.1, 59.4],
        [101, 58.1],
        [106.4, 56.3],
        [112.3, 54.5],
        [119, 53.6],
        [126.4, 53.9],
        [134, 55],
        [142.2, 56.8],
        [150.5, 59.6],
        [157.7, 64],
        [161.9, 69.9],
        [161.9, 76.3],
        [158.4, 81.9],
      ]
  - id: reed-beds
    type: marsh
    polygon:
      [
        [127.4, 94.3],
        [122.1, 96.8],
        [117.8, 98.9],
        [113.9, 101.7],
        [107.5, 102.4],
        [100.7, 100.2],
        [95, 97.4],
        [89.7, 94.4],
        [85.7, 90.6],
        [83.4, 86.5],
        [81, 81.9],
        [80.8, 76.7],
        [86.4, 74.1],
        [94.8, 75.2],
        [101.3, 76.9],
        [106.8, 77.4],
        [113, 78.6],
        [119, 81.3],
        [124.9, 85],
        [128.8, 89.8],
      ]
  - type: marsh
    polygon:
      [
        [157.3, 76],
        [157.1, 80.1],
        [152.7, 82.7],
        [147.7, 83.9],
        [143, 83.6],
        [138.9, 82.8],
        [133.4, 82.6],
        [128.5, 80.2],
        [129, 76],
        [131.4, 72.7],
        [134, 69.8],
        [138.3, 68.2],
        [143, 67.2],
        [148.2, 67.4],
        [151.6, 70.1],
        [153.8, 72.9],
      ]
  - id: sallows
    type: bushes
    polygon:
      [
        [110.6, 84],
        [110.9, 87],
        [108.8, 90.3],
        [104, 89.9],
        [100.1, 89],
        [97.4, 86.9],
        [96, 84],
        [97.3, 81.1],
        [100.3, 79.2],
        [104, 76.9],
        [108.3, 78.4],
        [110.3, 81.3],
      ]
  - id: black-pool
    type: water
    polygon:
      [
        [144.2, 95.2],
        [145, 97.4],
        [144.8, 100.1],
        [141.8, 102.5],
        [137.7, 104.3],
        [133, 105.2],
        [128.8, 104.5],
        [125.5, 103.1],
        [121.9, 101.8],
        [120.1, 99.5],
        [122.2, 96.6],
        [125, 94.4],
        [127.1, 92.2],
        [130.5, 90.1],
        [135, 88.8],
        [140.2, 88.2],
        [144.3, 89.5],
        [144.9, 92.6],
      ]
  # Players are not shown quicksand until they notice it.
  - id: west-quicksand
    type: quicksand
    polygon:
      [
        [94.6, 77],
        [95.2, 79.7],
        [92.9, 81.9],
        [89.5, 82],
        [86.6, 81.7],
        [84.2, 80.8],
        [81.5, 79.5],
        [79.8, 77],
        [81.6, 74.6],
        [83.9, 73],
        [86.4, 71.6],
        [89.5, 71.8],
        [92.3, 72.7],
        [94, 74.7],
      ]
  - id: east-quicksand
    type: quicksand
    polygon:
      [
        [132, 80],
        [130.9, 82.4],
        [128.7, 83.9],
        [126.1, 84.1],
        [123.8, 84.2],
        [120.9, 84.3],
        [119.1, 82.4],
        [119, 80],
        [119.5, 77.8],
        [121.3, 76.2],
        [123.6, 75.1],
        [126.3, 75.2],
        [128.2, 76.7],
        [130.4, 77.8],
      ]
  - id: marsh-mist
    type: fog
    polygon:
      [
        [177, 88.9],
        [173.9, 94.5],
        [172.3, 99.2],
        [169.8, 104.2],
        [164.8, 109.2],
        [157.9, 114.2],
        [148.9, 118.1],
        [140.2, 117.9],
        [135.2, 113.8],
        [132.2, 109.9],
        [127.9, 106.8],
        [125.8, 102.2],
        [128.5, 96.6],
        [133.3, 91.5],
        [139.1, 86.7],
        [146.6, 83.1],
        [154.5, 81.4],
        [162.7, 80],
        [171.8, 79.3],
        [177.7, 82.6],
      ]
  - id: alders
    type: woods
    polygon:
      [
        [186.6, 76],
        [187.8, 82.2],
        [185.6, 87.7],
        [182, 91],
        [178, 92.2],
        [174.3, 90.4],
        [171.3, 87.9],
        [167.7, 86.1],
        [164.9, 81.9],
        [165.1, 76],
        [166.4, 70.9],
        [167.5, 65.6],
        [170.1, 61],
        [174, 59.1],
        [178.1, 59.1],
        [181.6, 61.8],
        [183.2, 67.2],
        [184.1, 71.7],
      ]
  - { type: tree, cells: [V22, N18, AF13, S23] }

  # On the causeway, the ground beneath does not count.
  - id: causeway
    type: road
    width: 7.5
    line:
      [
        [50, 57.5],
        [61.2, 56.7],
        [67.6, 56.7],
        [72.9, 57.2],
        [78.2, 58.2],
        [83.8, 59.8],
        [89.2, 61.2],
        [94.8, 62.8],
        [100.2, 64.2],
        [105.8, 65.8],
        [110.9, 66.2],
        [115.6, 65.8],
        [120, 64.2],
        [124, 61.8],
        [126.8, 58.8],
        [128.4, 55.2],
        [128.9, 51.2],
        [128.1, 46.8],
        [128.4, 42.6],
        [129.6, 38.9],
        [131.9, 35.5],
        [135.1, 32.5],
        [138.1, 29.8],
        [140.7, 27.2],
        [143.5, 24.5],
        [148, 20],
      ]

lights:
  - { id: beacon, at: AF4, radius: 15, dimRadius: 30 }

creatures:
  - id: isolde
    name: Isolde
    side: castaways
    at: J12
    senses: { vision: true }
    ac: 15
    dexBonus: 2
    hp: 26
    skills: { perception: 5, sight: 6, balance: 8, swim: 6, climb: 5 }
    weapons:
      - { name: cutlass, kind: melee, damageType: slashing, bonus: 6, damage: 1d8+2 }
      - { name: crossbow, kind: ranged, damageType: piercing, bonus: 5, damage: 1d8, range: 80 }
  - id: tam
    name: Tam
    side: castaways
    at: I14
    ac: 13
    dexBonus: 1
    hp: 30
    skills: { perception: 3, sight: 3, balance: 4, swim: 9 }
    weapons:
      - { name: harpoon, kind: thrown, damageType: piercing, underwater: true, bonus: 5, damage: 1d10+3, range: 30 }
      - { name: boat hook, kind: melee, damageType: bludgeoning, bonus: 5, damage: 1d6+3, reach: 10 }
  - id: quill
    name: Quill
    side: castaways
    at: G10
    conditions: [prone]
    ac: 11
    dexBonus: 1
    hp: 15
    stamina: 16
    # The only one who might spot quicksand in time.
    skills: { perception: 8, sight: 16, balance: 2, hide: 3, silence: 3 }
    weapons:
      - { name: spark, kind: spell, bonus: 5, damage: 2d6, range: 60 }

  - id: sedge
    name: Sedge
    side: fen folk
    at: U17
    native: [bog]
    swimSpeed: 20
    senses: { vision: true, smell: 15 }
    ac: 14
    dexBonus: 1
    hp: 14
    skills: { hide: 5, silence: 6, perception: 4, smell: 6, balance: 5 }
    weapons:
      - { name: dart, kind: thrown, damageType: piercing, bonus: 4, damage: 1d4+2, range: 40 }
      - { name: spear, kind: melee, damageType: piercing, bonus: 4, damage: 1d8+2 }
  - id: rush
    name: Rush
    side: fen folk
    at: AE19
    native: [bog]
    swimSpeed: 20
    senses: { vision: true, smell: 15 }
    ac: 14
    dexBonus: 1
    hp: 14
    skills: { hide: 5, silence: 6, perception: 4, smell: 6, balance: 5 }
    weapons:
      - { name: dart, kind: thrown, damageType: piercing, bonus: 4, damage: 1d4+2, range: 40 }
      - { name: spear, kind: melee, damageType: piercing, bonus: 4, damage: 1d8+2 }
  - id: heron
    name: Heron
    side: fen folk
    at: Y5
    native: [bog]
    swimSpeed: 20
    senses: { vision: true, smell: 15 }
    ac: 14
    dexBonus: 1
    hp: 14
    skills: { hide: 5, silence: 6, perception: 4, smell: 6, balance: 5 }
    weapons:
      - { name: dart, kind: thrown, damageType: piercing, bonus: 4, damage: 1d4+2, range: 40 }
      - { name: spear, kind: melee, damageType: piercing, bonus: 4, damage: 1d8+2 }
  - id: lurker
    name: The lurker
    side: fen folk
    at: C15
    size: 10
    speed: 10
    swimSpeed: 40
    # Under murky water, nobody above can see it.
    depth: 10
    traits: [water-breathing]
    senses: { vision: true, tremorsense: 40 }
    ac: 15
    hp: 38
    skills: { hide: 6, perception: 5, swim: 12 }
    weapons:
      - { name: jaws, kind: melee, damageType: piercing, natural: true, bonus: 7, damage: 2d6+4, reach: 10 }

# Try:
#   defilade look examples/farm-skirmish.yaml hale fox
#   defilade render examples/farm-skirmish.yaml farm.png --as hale
version: 1
name: Skirmish at Hollin Farm
description: >-
  Foragers have come for the harvest, and the militia hold the yard. Played without a grid on a table of 36 by 24
  inches. Whichever side has more models within 3 inches of the hay wagon after six turns wins.
unit: in
size: [36, 24]

terrain:
  - { type: plains }

  # A hill hides all that is behind it from those below.
  - id: gibbet-hill
    type: hill
    elevation: 1
    polygon:
      [
        [35.4, 18],
        [35.1, 18.9],
        [34.7, 19.7],
        [34.4, 20.5],
        [33.9, 21.3],
        [33.1, 22],
        [31.9, 22.4],
        [30.8, 22.6],
        [29.7, 22.6],
        [28.7, 22.6],
        [27.7, 22.3],
        [26.9, 21.8],
        [26.3, 21.3],
        [25.6, 20.6],
        [25.2, 19.8],
        [25.3, 18.8],
        [26.2, 18],
        [27.3, 17.4],
        [28.3, 17],
        [29.2, 16.6],
        [30.2, 16.2],
        [31.3, 15.9],
        [32.4, 15.9],
        [33.5, 16.1],
        [34.5, 16.4],
        [35.3, 17.1],
      ]
  - id: gibbet-hill-top
    type: hill
    elevation: 2
    polygon:
      [
        [33.7, 18.7],
        [33.7, 19.3],
        [33.3, 19.9],
        [32.6, 20.3],
        [31.9, 20.6],
        [31.2, 21],
        [30.3, 21.2],
        [29.6, 21],
        [29.1, 20.6],
        [28.8, 20],
        [28.9, 19.5],
        [29.3, 18.9],
        [29.7, 18.4],
        [30.4, 17.9],
        [31.2, 17.8],
        [31.9, 17.9],
        [32.7, 17.9],
        [33.4, 18.2],
      ]
  - id: grey-stones
    type: rock
    polygon:
      [[25.2, 21.6], [25.1, 22.3], [24.2, 22.4], [23.5, 22.1], [23.1, 21.6], [23.4, 21], [24.2, 20.7], [24.9, 21.1]]
  - type: boulder
    polygon: [[26, 22.6], [26, 23], [25.5, 23.1], [25.1, 22.8], [25.2, 22.4], [25.5, 22.1], [26, 22.1]]

  # Slow ground: double in the plough and the marsh, four times in the stream, and neither on the road or bridge.
  - { id: ploughed-field, type: difficult, polygon: [[11.4, 17.2], [20.6, 16.6], [21.2, 22.6], [11.8, 23.2]] }
  - id: water-meadow
    type: marsh
    polygon:
      [
        [9, 22.2],
        [8.1, 22.7],
        [6.9, 22.7],
        [5.7, 22.2],
        [4.8, 21.4],
        [4, 20.8],
        [2.9, 20.1],
        [2.1, 18.9],
        [2.4, 17.9],
        [3.1, 17.2],
        [3.7, 16.6],
        [4.8, 16.5],
        [5.9, 16.7],
        [7, 17.1],
        [7.9, 17.9],
        [8.3, 19],
        [8.6, 19.9],
        [9.1, 21.1],
      ]
  - id: rough-pasture
    type: shrubland
    polygon:
      [
        [34.5, 9.8],
        [34.5, 10.4],
        [34.5, 11.1],
        [33.6, 11.8],
        [32.2, 11.8],
        [30.9, 11.6],
        [29.7, 11.4],
        [28.8, 11],
        [28.3, 10.4],
        [27.9, 9.8],
        [28.1, 9.1],
        [29, 8.7],
        [29.8, 8.3],
        [30.8, 7.7],
        [32.2, 7.6],
        [33.4, 8],
        [34.1, 8.6],
        [34.5, 9.2],
      ]
  - id: mill-stream
    type: river
    width: 1.5
    line:
      [
        [7.5, -1],
        [6.1, 1.5],
        [5.6, 3],
        [5.5, 4.2],
        [5.6, 5.4],
        [6, 6.6],
        [6.2, 7.9],
        [6.1, 9.2],
        [5.8, 10.6],
        [5.3, 11.9],
        [5.1, 13.3],
        [5.1, 14.6],
        [5.3, 15.9],
        [5.7, 17.1],
        [5.9, 18.4],
        [5.8, 19.8],
        [5.2, 21.6],
        [3.6, 25],
      ]
  - id: lane
    type: road
    width: 1.8
    line:
      [
        [-1, 13.6],
        [4.3, 13.6],
        [7.1, 13.7],
        [9.1, 13.9],
        [10.9, 14.2],
        [12.6, 14.7],
        [14.3, 14.9],
        [16.1, 15.1],
        [18, 15],
        [20, 14.9],
        [21.9, 14.6],
        [23.6, 14.3],
        [25.2, 14],
        [26.8, 13.6],
        [28.4, 13.4],
        [30.1, 13.3],
        [32.5, 13.4],
        [37, 14],
      ]
  - { id: farm-track, type: road, width: 1.8, line: [[17.5, 14.6], [17.5, 12]] }
  - { id: plank-bridge, type: bridge, rect: [3.6, 12.6, 3, 2] }

  # More than 2 inches of woods block sight.
  - id: hollin-wood
    type: woods
    polygon:
      [
        [36.9, 2.6],
        [36.5, 3.5],
        [35.7, 4.3],
        [34.7, 4.9],
        [33.7, 5.6],
        [32.3, 6.3],
        [30.6, 6.4],
        [29.1, 5.9],
        [28, 5.1],
        [26.9, 4.5],
        [25.8, 3.6],
        [25.5, 2.6],
        [26, 1.6],
        [26.8, 0.7],
        [27.9, 0],
        [29.4, -0.3],
        [30.8, -0.3],
        [32.2, -0.5],
        [34, -0.8],
        [35.9, -0.5],
        [37, 0.4],
        [37.2, 1.6],
      ]
  - id: alder-carr
    type: woods
    polygon:
      [
        [3.9, 5.5],
        [3.4, 6.9],
        [3, 8.1],
        [2.5, 9.4],
        [1.7, 9.9],
        [0.9, 9.6],
        [0.2, 9.1],
        [-0.5, 8.2],
        [-0.9, 7],
        [-1.3, 5.5],
        [-1.4, 3.7],
        [-0.7, 2.4],
        [0.2, 2.1],
        [1, 1.9],
        [1.7, 1.6],
        [2.5, 1.8],
        [3.2, 2.5],
        [3.9, 3.8],
      ]
  - id: thicket
    type: bushes
    polygon:
      [
        [27.4, 8.8],
        [27.5, 9.4],
        [26.8, 9.8],
        [26, 9.9],
        [25.4, 9.6],
        [24.6, 9.4],
        [24.5, 8.8],
        [24.8, 8.3],
        [25.2, 7.8],
        [26, 7.6],
        [26.8, 7.8],
        [27, 8.4],
      ]
  - type: bushes
    polygon:
      [
        [10.3, 16.4],
        [9.7, 16.8],
        [9.3, 17],
        [8.8, 17.4],
        [8.1, 17.3],
        [7.6, 16.9],
        [7.6, 16.4],
        [7.6, 15.9],
        [8.2, 15.6],
        [8.8, 15.6],
        [9.5, 15.6],
        [10, 15.9],
      ]
  - { id: orchard, type: tree, circle: [9.4, 3, 0.75] }
  - { type: tree, circle: [9.2, 5.4, 0.8] }
  - { type: tree, circle: [9.5, 7.8, 0.7] }
  - { type: tree, circle: [9.1, 10.2, 0.8] }
  - { id: lane-oak, type: big-tree, circle: [24.8, 12, 0.6] }

  # The yard. Its wall is low enough to shoot over from close behind it.
  - { id: yard, type: urban, polygon: [[12, 4], [23, 4], [23, 12], [12, 12]] }
  - { id: west-yard-wall, type: wall, height: 0.6, line: [[16.5, 12], [12, 12], [12, 7]] }
  - { id: east-yard-wall, type: wall, height: 0.6, line: [[18.5, 12], [23, 12], [23, 7.5]] }
  - { id: north-fence, type: railing, line: [[17, 4], [19, 4]] }
  - { id: barn, type: building, polygon: [[19, 2], [24.5, 2], [24.5, 7.5], [21.5, 7.5], [21.5, 5], [19, 5]] }
  - { id: hay-wagon, type: wagon, polygon: [[17.3, 8.2], [19.5, 7.4], [19.9, 8.6], [17.7, 9.4]] }

  # The farmhouse can be entered, so it is walls, a door and windows on a floor of boards.
  - { id: farmhouse-floor, type: floor, rect: [12, 2.5, 5, 4.5] }
  - { id: farmhouse, type: wall, line: [[13, 7], [12, 7], [12, 5.2]] }
  - { type: wall, line: [[12, 4.2], [12, 2.5], [17, 2.5], [17, 4.8]] }
  - { type: wall, line: [[17, 5.8], [17, 7], [16.2, 7]] }
  - { type: wall, line: [[14, 7], [14.8, 7]] }
  - { id: farmhouse-door, type: door, open: true, line: [[14.8, 7], [16.2, 7]] }
  - { id: yard-window, type: window, line: [[13, 7], [14, 7]] }
  - { id: orchard-window, type: window, line: [[12, 4.2], [12, 5.2]] }
  - { id: barn-window, type: window, line: [[17, 4.8], [17, 5.8]] }

  # A hedge blocks sight, but for a shooter who stands at it.
  - { id: lane-hedge, type: hedge, line: [[15, 16.7], [11, 16.8], [11.4, 23.5]] }
  - { id: field-hedge, type: hedge, line: [[17, 16.6], [21, 16.2], [21.6, 23]] }
  - { id: pasture-hedge, type: hedge, line: [[27, 11.9], [29.2, 11.6], [31.4, 11.7], [35.5, 12.3]] }
  - { id: drain, type: trench, line: [[22.8, 16.4], [23.2, 17.6], [23.3, 18.4], [23.2, 19.8]] }

# Bases are an inch across, models 1.2 inches tall, and a move is 6 inches, unless they say otherwise.
creatures:
  - id: hale
    name: Sergeant Hale
    side: militia
    at: [22.2, 10.6]
    senses: { vision: true }
    ac: 15
    dexBonus: 1
    hp: 14
    skills: { perception: 4, sight: 4, climb: 3 }
    weapons:
      - { name: crossbow, kind: ranged, damageType: piercing, bonus: 5, damage: 1d8, range: 24 }
      - { name: sword, kind: melee, damageType: slashing, bonus: 5, damage: 1d8+2 }
  - id: joan
    name: Joan
    side: militia
    at: [16.1, 5.3]
    ac: 12
    dexBonus: 1
    hp: 8
    skills: { perception: 2, sight: 3, hide: 2 }
    weapons:
      - { name: bow, kind: ranged, damageType: piercing, bonus: 3, damage: 1d6, range: 18 }
      - { name: knife, kind: melee, damageType: piercing, bonus: 1, damage: 1d4 }
  - id: piers
    name: Piers
    side: militia
    at: [20.3, 18.6]
    ac: 12
    dexBonus: 1
    hp: 8
    skills: { perception: 2, sight: 3, hide: 2 }
    weapons:
      - { name: bow, kind: ranged, damageType: piercing, bonus: 3, damage: 1d6, range: 18 }
      - { name: knife, kind: melee, damageType: piercing, bonus: 1, damage: 1d4 }
  - id: odo
    name: Odo
    side: militia
    at: [17.5, 11.4]
    ac: 14
    hp: 10
    skills: { perception: 1, climb: 2 }
    weapons:
      - { name: billhook, kind: melee, damageType: slashing, bonus: 3, damage: 1d10+1, reach: 2 }
  - id: maud
    name: Maud
    side: militia
    at: [14.6, 9.6]
    ac: 14
    hp: 10
    skills: { perception: 1, climb: 2 }
    weapons:
      - { name: billhook, kind: melee, damageType: slashing, bonus: 3, damage: 1d10+1, reach: 2 }

  - id: rook
    name: Captain Rook
    side: foragers
    at: [34.4, 14]
    # Mounted.
    size: 1.6
    height: 1.8
    speed: 10
    senses: { vision: true }
    ac: 16
    hp: 18
    skills: { perception: 3, sight: 3, balance: 4 }
    weapons:
      - { name: lance, kind: melee, damageType: piercing, bonus: 6, damage: 1d10+3, reach: 2 }
  - id: fox
    name: Fox
    side: foragers
    at: [28.4, 4]
    ac: 13
    dexBonus: 2
    hp: 8
    skills: { perception: 4, sight: 5, hide: 6, silence: 5 }
    weapons:
      - { name: bow, kind: ranged, damageType: piercing, bonus: 4, damage: 1d6, range: 18 }
      - { name: knife, kind: melee, damageType: piercing, bonus: 2, damage: 1d4 }
  - id: kite
    name: Kite
    side: foragers
    at: [31.2, 19.7]
    ac: 13
    dexBonus: 2
    hp: 8
    skills: { perception: 4, sight: 5, hide: 6, silence: 5 }
    weapons:
      - { name: bow, kind: ranged, damageType: piercing, bonus: 4, damage: 1d6, range: 18 }
      - { name: knife, kind: melee, damageType: piercing, bonus: 2, damage: 1d4 }
  - id: brock
    name: Brock
    side: foragers
    at: [31.4, 10.4]
    ac: 14
    hp: 11
    skills: { perception: 1, climb: 4, hide: 2 }
    weapons:
      - { name: axe, kind: melee, damageType: slashing, bonus: 4, damage: 1d8+2 }
      - { name: javelin, kind: thrown, damageType: piercing, bonus: 2, damage: 1d6+2, range: 6 }
  - id: stoat
    name: Stoat
    side: foragers
    at: [27, 22.9]
    ac: 14
    hp: 11
    skills: { perception: 1, climb: 4, hide: 2 }
    weapons:
      - { name: axe, kind: melee, damageType: slashing, bonus: 4, damage: 1d8+2 }
      - { name: javelin, kind: thrown, damageType: piercing, bonus: 2, damage: 1d6+2, range: 6 }

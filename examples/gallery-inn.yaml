# Try:
#   defilade look examples/gallery-inn.yaml wren sniper
#   defilade route examples/gallery-inn.yaml brand O5@gallery
#   defilade render examples/gallery-inn.yaml inn.png --level gallery --look sniper wren
version: 1
name: The Gallery Inn
description: >-
  For D&D 5e, on three levels. Robbers hold an inn, with crossbows on the gallery, an imp under the rafters, and the
  innkeeper in the cellar. Take the stairs, shelter under the gallery, or send the owl. The heroes win when he is free.
system: 5e
unit: ft
size: [110, 80]
grid: {}
levels:
  - { id: hall, name: Hall, elevation: 0 }
  - { id: gallery, name: Gallery, elevation: 10 }
  - { id: cellar, name: Cellar, elevation: -10 }

rules:
  - name: furniture
    terrain:
      table:
        summary: Hides what is lower than its top, and can be climbed over.
        form: area
        look: { texture: furniture, colour: "#7d4f2a" }
        settings:
          height: { kind: length, default: 0.6, min: 0, summary: How high its top is. }
        effects:
          top:
            {
              does: blocks,
              stops: [sight, effects],
              height: { setting: height },
              lookOver: true,
              rule: furniture,
              text: "{piece} blocks sight.",
            }
          crossing:
            {
              does: obstructs,
              height: { setting: height },
              rule: furniture,
              text: "{piece} is an obstacle of {height}.",
            }

terrain:
  # With no shape and no level, the dusk is everywhere.
  - { id: dusk, type: dim }

  # The yard.
  - { type: plains, level: hall }
  - { id: highway, type: road, width: 9, line: [[-3, 74], [30, 72], [70, 73], [113, 69]] }
  - { type: road, width: 6, line: [[32.5, 72], [32.5, 60]] }
  - { id: yard, type: road, polygon: [[80, 25], [98, 27], [100, 50], [94, 72], [84, 72], [80, 60]] }
  - { id: stable, type: building, height: 10, cells: ["R2:U5"] }
  - { id: dray, type: wagon, height: 5, rect: [96, 40, 5, 10] }
  - { type: tree, cells: [A2, V13, A13] }
  - { type: bushes, cells: ["D13:E13", "I13:J13"] }

  # The ground floor. A wall with no height reaches up to the next level.
  - { type: floor, cells: ["C3:P12"] }
  - { type: wall, line: [[30, 60], [25, 60]] }
  - { type: window, line: [[25, 60], [20, 60]] }
  - { type: wall, line: [[20, 60], [10, 60], [10, 10], [80, 10], [80, 25]] }
  - { id: kitchen-door, type: door, line: [[80, 25], [80, 30]] }
  - { type: wall, line: [[80, 30], [80, 60], [45, 60]] }
  - { type: window, line: [[45, 60], [40, 60]] }
  - { type: wall, line: [[40, 60], [35, 60]] }
  - { id: front-door, type: door, open: true, line: [[30, 60], [35, 60]] }
  - { type: wall, line: [[60, 10], [60, 15]] }
  - { type: curtain, line: [[60, 15], [60, 20]] }
  - { type: wall, line: [[60, 20], [60, 50]] }
  - { id: snug-door, type: door, line: [[60, 50], [60, 55]] }
  - { type: wall, line: [[60, 55], [60, 60]] }
  - { type: wall, line: [[60, 40], [80, 40]] }
  - { id: chimney, type: wall, height: 25, rect: [10, 40, 3, 10] }
  - { id: bar, type: table, height: 3.5, rect: [51.5, 25, 3.5, 20] }
  - { id: long-table, type: table, rect: [25.5, 40.5, 14, 4] }
  - { type: table, circle: [27.5, 27.5, 2.4] }
  - { type: table, circle: [42.5, 32.5, 2.4] }
  - { type: table, circle: [42.5, 52.5, 2.4] }
  - { type: table, circle: [72.5, 52.5, 2.4] }
  - { type: table, rect: [65.5, 25.5, 9, 4] }
  - { id: pipe-smoke, type: fog, altitude: 16, height: 8, circle: [22, 50, 7] }
  - { id: stairs, type: stairs, to: gallery, cells: ["C5:C7"] }
  - { id: trapdoor, type: ladder, to: cellar, cells: [P3] }
  - { id: cellar-steps, type: stairs, to: cellar, cells: ["Q10:Q11"] }

  # The gallery runs along two sides of the hall, and leads to the bedrooms and a balcony.
  - { type: floor, level: gallery, cells: ["C3:P4", "K5:P12", "K13:N13"] }
  - { id: gallery-rail, type: railing, level: gallery, height: 3, line: [[15, 20], [50, 20], [50, 60]] }
  - { type: railing, level: gallery, height: 3, line: [[50, 60], [50, 65], [70, 65], [70, 60]] }
  - { type: wall, level: gallery, line: [[55, 60], [10, 60], [10, 10], [80, 10], [80, 45]] }
  - { type: window, level: gallery, line: [[80, 45], [80, 50]] }
  - { type: wall, level: gallery, line: [[80, 50], [80, 60], [60, 60], [60, 45]] }
  - { id: balcony-door, type: door, level: gallery, line: [[55, 60], [60, 60]] }
  - { type: door, level: gallery, line: [[60, 45], [60, 40]] }
  - { type: wall, level: gallery, line: [[60, 40], [60, 25]] }
  - { type: door, level: gallery, open: true, line: [[60, 25], [60, 20]] }
  - { type: wall, level: gallery, line: [[60, 20], [60, 10]] }
  - { type: wall, level: gallery, line: [[60, 35], [80, 35]] }
  - { type: table, level: gallery, circle: [72.5, 17.5, 2.4] }
  - { type: table, level: gallery, rect: [65.5, 55.5, 9, 4] }

  # The cellar is cut from the rock, and one lantern burns in it.
  - id: bedrock
    type: rock
    level: cellar
    polygon: [[0, 0], [110, 0], [110, 80], [0, 80]]
    holes: [[[40, 10], [80, 10], [80, 45], [85, 45], [85, 55], [55, 55], [55, 35], [40, 35]]]
  - { type: darkness, level: cellar }
  - { type: wall, level: cellar, line: [[55, 10], [55, 20]] }
  - { id: cage, type: door, level: cellar, seeThrough: true, line: [[55, 20], [55, 25]] }
  - { type: wall, level: cellar, line: [[55, 25], [55, 35]] }
  - { id: piers, type: wall, level: cellar, cells: [N5, N9] }
  - { id: crates, type: table, level: cellar, height: 4, cells: ["P6:P7", "L10:L11"] }
  - { type: rubble, level: cellar, cells: [I7, "M11:N11"] }

lights:
  - { id: hearth, at: [14.5, 45], radius: 10, dimRadius: 20, colour: "#ff9d3c" }
  - { id: chandelier, at: [32.5, 35], altitude: 14, radius: 25, dimRadius: 40 }
  - { id: stove, at: [77, 37], radius: 10, dimRadius: 20, colour: "#ff9d3c" }
  - { id: porch-lamp, at: [37.5, 61.5], altitude: 7, radius: 10, dimRadius: 20 }
  - { id: candle, level: gallery, at: [72.5, 17.5], altitude: 3.5, radius: 5, dimRadius: 15 }
  - { id: lantern, level: cellar, at: [62.5, 17.5], altitude: 6, radius: 10, dimRadius: 20 }

creatures:
  - id: wren
    name: Wren
    side: heroes
    at: G10
    height: 3.5
    traits: [cunning-action]
    senses: { vision: true, darkvision: 60 }
    ac: 16
    hp: 33
    saves: { dex: 7, con: 1, int: 4 }
    skills: { initiative: 4, perception: 4, stealth: 10, acrobatics: 7 }
    weapons:
      - { name: shortbow, kind: ranged, damageType: piercing, bonus: 7, damage: 1d6+4, range: 80, longRange: 320 }
      - { name: shortsword, kind: melee, damageType: piercing, bonus: 7, damage: 1d6+4 }
  - id: brand
    name: Brand
    side: heroes
    at: G12
    ac: 18
    hp: 44
    attacks: 2
    saves: { str: 7, dex: 1, con: 5 }
    skills: { initiative: 1, perception: 4, athletics: 7 }
    weapons:
      - { name: longsword, kind: melee, damageType: slashing, bonus: 7, damage: 1d8+4 }
      - { name: javelin, kind: thrown, damageType: piercing, bonus: 7, damage: 1d6+4, range: 30, longRange: 120 }
  - id: ilse
    name: Ilse
    side: heroes
    at: R12
    light: { radius: 20, dimRadius: 40 }
    ac: 13
    hp: 27
    saves: { dex: 2, int: 7, wis: 4 }
    skills: { initiative: 2, perception: 1, stealth: 2 }
    weapons:
      - { name: fire bolt, kind: spell, damageType: fire, bonus: 7, damage: 2d10, range: 120 }
      - { name: staff, kind: melee, damageType: bludgeoning, bonus: 3, damage: 1d6 }
  - id: owl
    name: Owl
    side: heroes
    at: H11
    altitude: 15
    height: 1.5
    speed: 5
    flySpeed: 60
    senses: { vision: true, darkvision: 120 }
    ac: 12
    hp: 7
    saves: { dex: 2 }
    skills: { initiative: 2, perception: 5, stealth: 5 }
    weapons:
      - { name: talons, kind: melee, damageType: slashing, natural: true, bonus: 4, damage: 1d4 }
  - id: captain
    name: Captain
    side: foes
    at: H6
    ac: 15
    hp: 52
    attacks: 2
    saves: { str: 4, dex: 5, wis: 2 }
    skills: { initiative: 3, perception: 0, athletics: 4 }
    weapons:
      - { name: scimitar, kind: melee, damageType: slashing, bonus: 5, damage: 1d6+3 }
      - { name: dagger, kind: thrown, damageType: piercing, bonus: 5, damage: 1d4+3, range: 20, longRange: 60 }
  - id: goblin
    name: Goblin
    side: foes
    at: L8
    height: 4
    senses: { vision: true, darkvision: 60 }
    ac: 14
    hp: 10
    saves: { dex: 2 }
    skills: { initiative: 2, perception: -1, stealth: 6 }
    weapons:
      - { name: sling, kind: ranged, damageType: bludgeoning, bonus: 4, damage: 1d4+2, range: 30, longRange: 120 }
      - { name: scimitar, kind: melee, damageType: slashing, bonus: 4, damage: 1d6+2 }
  - id: imp
    name: Imp
    side: foes
    at: D8
    altitude: 15
    height: 2
    speed: 20
    flySpeed: 40
    senses: { vision: true, darkvision: 120 }
    ac: 13
    hp: 21
    saves: { dex: 3 }
    skills: { initiative: 3, perception: 1, stealth: 5 }
    weapons:
      - { name: sting, kind: melee, damageType: piercing, natural: true, bonus: 5, damage: 1d6+3 }
  - id: sniper
    name: Sniper
    side: foes
    level: gallery
    at: F3
    ac: 12
    hp: 11
    saves: { dex: 1 }
    skills: { initiative: 1, perception: 2, stealth: 3 }
    weapons:
      - { name: crossbow, kind: ranged, damageType: piercing, bonus: 3, damage: 1d8+1, range: 80, longRange: 320 }
      - { name: scimitar, kind: melee, damageType: slashing, bonus: 3, damage: 1d6+1 }
  - id: lookout
    name: Lookout
    side: foes
    level: gallery
    at: K10
    ac: 12
    hp: 11
    saves: { dex: 1 }
    skills: { initiative: 1, perception: 2, stealth: 3 }
    weapons:
      - { name: crossbow, kind: ranged, damageType: piercing, bonus: 3, damage: 1d8+1, range: 80, longRange: 320 }
      - { name: scimitar, kind: melee, damageType: slashing, bonus: 3, damage: 1d6+1 }
  - id: jailer
    name: Jailer
    side: foes
    level: cellar
    at: M6
    ac: 12
    hp: 32
    saves: { str: 2, con: 2 }
    skills: { initiative: 1, perception: 0 }
    weapons:
      - { name: mace, kind: melee, damageType: bludgeoning, bonus: 4, damage: 1d6+2 }
  - { id: innkeeper, name: Innkeeper, side: captives, level: cellar, at: J4, ac: 10, hp: 4 }

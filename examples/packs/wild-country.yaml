# yaml-language-server: $schema=../../schemas/pack.schema.json
# A house pack. List it under a scene's `rules`, or drop it on the table. Lengths are in squares.
version: 2
name: wild-country
summary: Ice, tall grass and marsh gas.

senses:
  heat-sight: { channel: sound }

skills:
  skating: {}

terrain:
  ice:
    summary: Crossing it calls for Balance. Whoever fails falls where they stand.
    form: area
    bridgeable: true
    look: { texture: crosshatch, colour: "#bfe3ee" }
    settings:
      dc: { kind: number, default: 15, summary: How slippery it is. }
    effects:
      slip:
        does: callsCheck
        when: { lacksTrait: skates }
        skill: balance
        dc: { setting: dc }
        fail: fall
        rule: wild-country.ice
        text: "{piece} is slippery: {skill} at DC {dc}, or fall."
      glide:
        does: modifiesCheck
        skills: [skating]
        modifier: 4
        rule: wild-country.ice
        text: "{who} is on {piece}: {modifier} to {skill}."

  tall-grass:
    summary: Seen three squares into, and easy to hide in.
    form: area
    look: { texture: reeds, colour: "#c2b65a" }
    effects:
      depth:
        does: hidesPastDepth
        depth: 3
        rule: wild-country.grass
        text: The line runs {length} through {piece}; more than {depth} blocks sight.
      hide:
        does: modifiesCheck
        skills: [hide]
        modifier: 5
        rule: wild-country.grass
        text: "{who} is in {piece}: {modifier} to {skill}."

  marsh-gas:
    summary: Masks every scent in it or beyond it.
    form: area
    look: { texture: mist, colour: "#b5c96a" }
    effects:
      reek:
        does: conceals
        grade: total
        senses: [smell]
        blocking: true
        rule: wild-country.gas
        text: "{target} is in {piece}, which masks all scent: {grade} concealment from {sense}."

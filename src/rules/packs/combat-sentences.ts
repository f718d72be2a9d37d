import type { Sentence } from "../pack.ts";

export const combatSentences = {
  perceivesOwnSquare: { rule: "blindfight.when", text: "{who} perceives its own {cell}, and is not blinded." },
  blinded: { rule: "blindfight.when", text: "No sense of {who}'s perceives its own {cell}, so it is blinded." },
  caughtIn: { rule: "step", text: "{who} is in {piece}, and faces the hazard {hazard}." },

  sheltered: {
    rule: "desert.hide",
    text: "An obstruction, a rise or a dip lies within {within} of {who}, so {skill} is possible.",
  },
  plainCheck: { rule: "roll", text: "Nothing here bears on {who}'s {skill}." },
  outweighed: {
    rule: "stacking",
    text: "Of {type} modifiers only the best bonus and the worst penalty count, which leaves out {modifier}.",
  },
  worstMissChance: { rule: "stacking", text: "Miss chances do not add up: the worst counts, which is {chance}." },
  checkOdds: { rule: "roll", text: "d{die} {bonus} against DC {dc}: {chance} to pass." },

  noLine: { rule: "roll", text: "An attack needs a line that is not blocked." },
  outOfReach: { rule: "roll", text: "{target} is {distance} away, and the {weapon} reaches {limit}." },
  coverAc: { rule: "skirmish.cover", text: "{target} has {cover} cover: {modifier} to Armor Class." },
  noCoverInMelee: { rule: "skirmish.cover", text: "{target}'s {cover} cover does not count against melee." },
  attackOdds: {
    rule: "roll",
    text: "d{die} {bonus} against Armor Class {ac} hits on {needed} or more: {chance} in all.",
  },
  wildSwing: {
    rule: "blindfight.wild",
    text: "With no pinpoint the dice pick one of {count} {cells}: {chance} to hit {target}, {anyone} to hit anyone.",
  },
  wildShot: {
    rule: "blindfight.wild",
    text: "With no pinpoint the dice pick one of {count} directions: {chance} to hit {target}, {anyone} to hit anyone.",
  },

  noListening: {
    rule: "blindfight.listen",
    text: "Listening belongs to the blindfight pack, which this scene leaves out.",
  },
  standsStill: { rule: "blindfight.listen", text: "{target} stands absolutely still, and cannot be heard." },
  unhearable: { rule: "blindfight.listen", text: "{target} is totally concealed from {sense}." },
  listenDc: {
    rule: "blindfight.listen",
    text: "{skill} at DC {dc}: {base}, and {extra} for a distance of {distance}.",
  },
  listenDcAgainstStealth: {
    rule: "blindfight.listen",
    text: "{skill} at DC {dc}: {target}'s Stealth of {base}, and {extra} for a distance of {distance}.",
  },
  hintSquares: {
    rule: "blindfight.hint",
    text: "A success gives the direction, and narrows {target}'s place to 1 of {squares} {cells}.",
  },
  hintOneSquare: { rule: "blindfight.hint", text: "A success gives {target}'s very {cell}." },
  hintDirection: { rule: "blindfight.hint", text: "From this far, a success gives only the direction." },
  pinpointDc: { rule: "blindfight.pinpoint", text: "A result of {dc} pinpoints {target}." },
} satisfies Record<string, Sentence>;

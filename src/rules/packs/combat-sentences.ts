import type { Sentence } from "../pack.ts";

export const combatSentences = {
  perceivesOwnSquare: { rule: "blindfight.when", text: "{who} perceives its own square, and is not blinded." },
  blinded: { rule: "blindfight.when", text: "No sense of {who}'s perceives its own square, so it is blinded." },
  blindedSpeed: { rule: "blindfight.speed", text: "Blinded, {who} moves {speed}, and cannot {paces}." },
  caughtIn: { rule: "step", text: "{who} is in {piece}, and faces the hazard {hazard}." },

  blindedSkill: { rule: "blindfight.skills", text: "{who} is blinded: {modifier} to {skill}." },
  needsEyes: { rule: "blindfight.sight", text: "{skill} needs eyes, and {who} cannot see {what}." },
  sheltered: {
    rule: "desert.hide",
    text: "An obstruction, a rise or a dip lies within {within} of {who}, so {skill} is possible.",
  },
  plainCheck: { rule: "roll", text: "Nothing here bears on {who}'s {skill}." },
  checkOdds: { rule: "roll", text: "d{die} {bonus} against DC {dc}: {chance} to pass." },

  noLine: { rule: "roll", text: "An attack needs a line that is not blocked." },
  outOfReach: { rule: "roll", text: "{target} is {distance} away, and the {weapon} reaches {limit}." },
  noGaze: { rule: "blindfight.gaze", text: "A gaze needs each to see the other, and {who} cannot see {other}." },
  noOpportunity: {
    rule: "blindfight.limits",
    text: "{attacker} cannot perceive {target}, so makes no attack of opportunity.",
  },
  noPrecision: {
    rule: "blindfight.limits",
    text: "{attacker} cannot perceive {target}, so deals no precision damage.",
  },
  partialMiss: { rule: "concealment.miss", text: "{target} is partly concealed: a {chance} miss chance." },
  totalMiss: { rule: "blindfight.miss", text: "{attacker} cannot perceive {target}: a {chance} miss chance." },
  unseenAttacker: {
    rule: "blindfight.defence",
    text: "{target} cannot perceive {attacker}: {modifier} to Armor Class.",
  },
  losesDexterity: { rule: "blindfight.defence", text: "{target} also loses its Dexterity bonus of {bonus}." },
  coverAc: { rule: "skirmish.cover", text: "{target} has {cover} cover: {modifier} to Armor Class." },
  noCoverInMelee: { rule: "skirmish.cover", text: "{target}'s {cover} cover does not count against melee." },
  attackOdds: {
    rule: "roll",
    text: "d{die} {bonus} against Armor Class {ac} hits on {needed} or more: {chance} in all.",
  },
  wildSwing: {
    rule: "blindfight.wild",
    text: "With no pinpoint the dice pick one of {count} squares: {chance} to hit {target}, {anyone} to hit anyone.",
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
    text: "A success gives the direction, and narrows {target}'s place to 1 of {squares} squares.",
  },
  hintOneSquare: { rule: "blindfight.hint", text: "A success gives {target}'s very square." },
  hintDirection: { rule: "blindfight.hint", text: "From this far, a success gives only the direction." },
  pinpointDc: { rule: "blindfight.pinpoint", text: "A result of {dc} pinpoints {target}." },
} satisfies Record<string, Sentence>;

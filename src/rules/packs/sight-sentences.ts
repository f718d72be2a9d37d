import type { Sentence } from "../pack.ts";

export const sightSentences = {
  distance: { rule: "distance", text: "{target} is {distance} from {observer}." },
  distanceWithHeight: { rule: "distance", text: "{target} is {distance} from {observer}, counting {rise} of height." },
  inTheOpen: { rule: "width", text: "{target} is in plain view." },
  nothingExposed: { rule: "width", text: "No part of {target} is exposed." },
  partlyExposed: { rule: "width", text: "{share} of {target}'s width is exposed." },
  offCentre: {
    rule: "sight-line",
    text: "The line between their centres is stopped, so sight runs to the part that shows.",
  },
  corner: { rule: "skirmish.corner", text: "{piece} hides part of {target}: {cover} cover." },
  screen: { rule: "width", text: "{piece} hides part of {target}, but gives no cover." },
  effectsPass: { rule: "effect", text: "What blocks sight here stops no attack or spell." },
  groundBlocks: { rule: "high-ground", text: "Ground blocks a line that it rises above." },
  partOfDepth: { rule: "skirmish.woods-depth", text: "The line runs through {piece}." },
  senseStopped: { rule: "concealment.senses", text: "What blocks the line stops {observer}'s {sense} too." },
  stopsLine: { rule: "effect", text: "{piece} stops the line." },
  barsWay: { rule: "effect", text: "{piece} bars the way." },
  oneWay: { rule: "one-way", text: "{piece} acts only on lines from {observer}'s side." },
  looksOver: {
    rule: "skirmish.look-over",
    text: "{who} has a ranged weapon, is at {piece} and is taller than it, so sees and is seen over it.",
  },
  bothLookOver: { rule: "skirmish.look-over", text: "Both are at {piece} and taller than it, so they see over it." },
  overlooks: {
    rule: "high-ground",
    text: "{who} stands at least as high as the top of {piece}, and the line clears it.",
  },
  groundRises: { rule: "high-ground", text: "{piece} rises to {height}, above the line between the two." },
  thinEnough: {
    rule: "skirmish.woods-depth",
    text: "The line runs {length} through {piece}; up to {depth} is seen through.",
  },
  seenFrom: {
    rule: "concealment.blocking",
    text: "{observer} is in {piece}, which gives all outside it {grade} concealment from {sense}.",
  },
  seenThrough: {
    rule: "concealment.blocking",
    text: "The line passes through {piece}: {grade} concealment from {sense}.",
  },
  notBlocking: { rule: "concealment.non-blocking", text: "{piece} conceals only those in it, and {target} is not." },
  farEnough: {
    rule: "concealment.distance",
    text: "{piece} has effect from {least}, and the two are {distance} apart.",
  },
  tooClose: {
    rule: "concealment.distance",
    text: "{piece} has effect only from {least}, and the two are {distance} apart.",
  },
  brightLight: { rule: "concealment.light", text: "{light} shines on {target}, lifting {piece}." },
  dimLight: {
    rule: "concealment.light",
    text: "{light} falls dimly on {target}, so {piece} gives only {grade} concealment.",
  },
  seesInDark: { rule: "concealment.senses", text: "{observer}'s {sense} ignores {piece}." },
  otherSense: { rule: "concealment.senses", text: "{observer} perceives {target} by {sense}." },
  outOfRange: { rule: "concealment.senses", text: "{observer}'s {sense} reaches only {range}." },
  noSenses: { rule: "concealment.senses", text: "{observer} has no sense that can locate anything." },
  eyesBlinded: { rule: "blindfight.when", text: "{observer} is blinded, and has no use of {sense}." },
  worstConcealment: { rule: "stacking", text: "Concealment does not add up: the worst counts, which is {grade}." },
  bestCover: { rule: "stacking", text: "Cover does not add up: the best counts, which is {cover}." },
  ruled: { rule: "ruling", text: "The game master rules that {target} has {grade} {what}." },
  exposedOn: { rule: "concealment.senses", text: "At least one of {side} perceives {who} on {seen} of the map." },
  uncoveredOn: { rule: "skirmish.cover", text: "On {open} of the map, {who} also has no cover from one who does." },
} satisfies Record<string, Sentence>;

import type { Sentence } from "../../pack.ts";

export const gameSightSentences = {
  lowCover: { rule: "cover.low", text: "{piece} hides {share} of {target}'s height: {cover} cover." },
  cornerLines: {
    rule: "cover.corner",
    text: "{piece} is in the way, with {stopped} of the {lines} lines from {observer}'s best corner stopped: {cover} cover.",
  },
  centreLine: { rule: "cover.corner", text: "{piece} stops the line between the centres: {cover} cover." },
  hiddenShare: { rule: "cover.corner", text: "Behind {piece}, {share} of {target} is hidden: {cover} cover." },
  creatureCover: { rule: "cover.creature", text: "{piece} is in the way: {cover} cover." },
  ignoresCover: { rule: "cover.ignored", text: "{observer} ignores {cover} cover." },
  pierces: { rule: "senses", text: "{observer}'s {sense} sees clearly in {piece}." },
  partlyPierces: { rule: "senses", text: "{observer}'s {sense} sees dimly in {piece}: only partial concealment." },
  invisible: { rule: "senses.invisible", text: "{target} is invisible to ordinary eyes." },
  imprecise: { rule: "senses.acuity", text: "{observer} knows where {target} is by {sense}, but does not see it." },
  vague: { rule: "senses.acuity", text: "{observer} can tell by {sense} that {target} is about, but not where." },
} satisfies Record<string, Sentence>;

export type GameSightSentence = keyof typeof gameSightSentences;

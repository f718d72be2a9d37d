import type { Sentence } from "../pack.ts";

export const combatSentences = {
  partialMiss: { rule: "concealment.miss", text: "{target} is partly concealed: a {chance} miss chance." },
} satisfies Record<string, Sentence>;

import type { Sentence } from "../pack.ts";

export const movementSentences = {
  budget: { rule: "pace", text: "At a {pace}, {who} has {budget} to spend." },
} satisfies Record<string, Sentence>;

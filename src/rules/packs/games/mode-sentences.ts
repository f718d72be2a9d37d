import type { Sentence } from "../../pack.ts";

/** What the procedures of `movement.modes` say. */
export const modeSentences = {
  slowGround: { rule: "pace", text: "At a {pace}, {who} cannot enter difficult terrain." },
  dryGround: { rule: "move.swim", text: "At a {pace}, {who} keeps to the water." },
  sharedSpace: { rule: "others", text: "Another creature's space is difficult terrain for {who}." },
} satisfies Record<string, Sentence>;

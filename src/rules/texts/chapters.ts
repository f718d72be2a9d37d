// The built-in packs' rules in words. Only the reference reads them, so the engine ships without.
import { biomesText } from "./biomes.ts";
import { blindfightText } from "./blindfight.ts";
import { concealmentText } from "./concealment.ts";
import { coreText } from "./core.ts";
import { skirmishText } from "./skirmish.ts";

export interface RuleParagraph {
  /** Absent for a remark between rules. */
  readonly rule?: string;
  /** Markdown. A bold "Ruling:" runs to the end of the passage, or of its parentheses. */
  readonly text: string;
}

export interface Chapter {
  readonly title: string;
  /** The source rules say nothing of this: all of it is this project's. */
  readonly allRulings: boolean;
  readonly passages: readonly RuleParagraph[];
}

export const CHAPTERS_BY_PACK: Readonly<Record<string, readonly Chapter[]>> = {
  core: coreText,
  concealment: concealmentText,
  biomes: biomesText,
  blindfight: blindfightText,
  skirmish: skirmishText,
};

/** Each built-in rule's words by its id, with rulings marked. */
export const RULE_TEXTS: ReadonlyMap<string, string> = new Map(
  Object.values(CHAPTERS_BY_PACK)
    .flat()
    .flatMap(({ allRulings, passages }) =>
      passages.flatMap(({ rule, text }) => (rule ? [[rule, allRulings ? `**Ruling:** ${text}` : text] as const] : [])),
    ),
);

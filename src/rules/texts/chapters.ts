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

/** Each rule's words by its id, with rulings marked. Passages with one id are joined. */
export function textsIn(chapters: readonly Chapter[]): ReadonlyMap<string, string> {
  const texts = new Map<string, string>();
  for (const { allRulings, passages } of chapters) {
    for (const { rule, text } of passages) {
      const marked = allRulings ? `**Ruling:** ${text}` : text;
      if (rule) texts.set(rule, texts.has(rule) ? `${texts.get(rule)} ${marked}` : marked);
    }
  }
  return texts;
}

/** The rules of d20. */
export const RULE_TEXTS = textsIn(Object.values(CHAPTERS_BY_PACK).flat());

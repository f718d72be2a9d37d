/** What a reader or writer tells its user: all that it assumed, approximated or left behind. */
export interface FormatNotes {
  /** Says a sentence once, however often it is added. `{n}` in it becomes the count. */
  add(sentence: string, count?: number): void;
  /** Counts things that have no counterpart. They share one sentence. */
  leave(things: string, count?: number): void;
  list(): string[];
}

export function takeNotes(): FormatNotes {
  const sentences = new Map<string, number>();
  const left = new Map<string, number>();
  const counter =
    (counts: Map<string, number>) =>
    (key: string, count = 1): void => {
      if (count > 0) counts.set(key, (counts.get(key) ?? 0) + count);
    };
  return {
    add: counter(sentences),
    leave: counter(left),
    list() {
      const said = [...sentences].map(([sentence, count]) => sentence.replace("{n}", String(count)));
      const things = [...left].map(([what, count]) => `${what} (${count})`);
      return things.length > 0 ? [...said, `Left behind: ${things.join(", ")}.`] : said;
    },
  };
}

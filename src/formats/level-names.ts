// The order of a building's levels, told from the names of their files.
import { slugOf } from "./importing.ts";
import type { Level } from "./reading.ts";

/** Words that give a level's rank, from the bottom up. The first pattern that matches counts. */
const RANKS: readonly (readonly [words: RegExp, rank: number])[] = [
  [/\b(sub ?(basement|cellar))\b/, -3],
  [/\b(basements?|cellars?|underground|dungeons?|crypts?|sewers?|catacombs?|b(?= \d))\b|-\d/, -2],
  [/\b(roofs?|rooftops?)\b/, 5],
  [/\b(attic|loft)\b/, 4],
  [/\btop\b/, 3],
  [/\b(upper|upstairs|gallery|balcony)\b/, 2],
  [/\b(lower|downstairs|bottom)\b/, -1],
  [/\b(ground|main|gf)\b|^$/, 0],
];
const [CELLAR, GROUND, UNTOLD] = [-2, 0, 1];
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

const wordsOf = (file: string): string[] =>
  file
    .replace(/^.*[/\\]|\.[^.]*$/g, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .match(/(?<=^|[ _-])-\d+|\d+(?:st|nd|rd|th)\b|\p{N}+|[\p{L}\p{M}'’]+/gu) ?? [];

/** How many words all the lists start with. */
function sharedStart([first, ...others]: readonly string[][]): number {
  const differs = first.findIndex((word, i) => others.some((words) => words[i]?.toLowerCase() !== word.toLowerCase()));
  return differs < 0 ? first.length : differs;
}

function rankOf(words: readonly string[]): readonly [rank: number, storey: number] {
  const text = words.join(" ").toLowerCase();
  const rank = RANKS.find(([pattern]) => pattern.test(text))?.[1] ?? UNTOLD;
  const ordinal = ORDINALS.findIndex((word) => text.split(" ").includes(word)) + 1;
  // Cellars are counted downwards. Other plain numbers may run either way, so they keep the order given.
  if (rank <= CELLAR) return [rank, -(ordinal || Number(/\d+/.exec(text)?.[0] ?? 0))];
  return [rank, ordinal || Number(/(\d+)(st|nd|rd|th)/.exec(text)?.[1] ?? 0)];
}

const idOf = (name: string): string => slugOf(name.replace(/-(?=\d)/, "minus "));

export interface NamedLevel extends Level {
  /** Its place among the files. */
  readonly file: number;
  /** 0 for the ground, and below 0 under it. */
  readonly storey: number;
}

/** The words that the files' names start with, and a level for each file, lowest first. */
export function levelsNamedBy(files: readonly string[]): { name: string | undefined; levels: NamedLevel[] } {
  const words = files.map(wordsOf);
  const start = sharedStart(words);
  const rests = words.map((each) => each.slice(start));
  const end = sharedStart(rests.map((rest) => rest.toReversed()));
  const title = words[0].slice(0, start).join(" ");
  // The numbered levels of a dungeon go down.
  const below = rankOf([title])[0] <= CELLAR ? ["cellar"] : [];
  const ranked = rests
    .map((rest, file) => ({ file, own: rest.slice(0, rest.length - end) }))
    .map((level) => ({
      ...level,
      rank: rankOf(/^\D*$/.test(level.own.join("")) ? level.own : [...below, ...level.own]),
    }))
    .sort((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1]);
  const named = ranked.findIndex(({ rank }) => rank[0] === GROUND);
  const cellars = ranked.filter(({ rank }) => rank[0] <= CELLAR).length;
  const ground = named >= 0 ? named : Math.min(cellars, ranked.length - 1);
  const ids = new Set<string>();
  const levels = ranked.map(({ file, own }, i): NamedLevel => {
    const text = own.join(" ") || "Ground";
    const stem = /^-?\d+$/.test(text) ? `Level ${Number(text)}` : text[0].toUpperCase() + text.slice(1);
    let name = stem;
    for (let copy = 2; ids.has(idOf(name)); copy++) name = `${stem.slice(0, 40)} ${copy}`;
    ids.add(idOf(name));
    return { id: idOf(name), name, file, storey: i - ground };
  });
  return { name: title.replace(/ ?\b(level|lvl|floor|l|f)$/i, "") || undefined, levels };
}

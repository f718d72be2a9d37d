// Whether each `{placeholder}` in a house pack's sentences is one that gets filled.
import type { EffectName } from "./effects.ts";
import { type Fault, type Path, unknownName } from "./faults.ts";
import type { Pack, Rulebook, TerrainType } from "./pack.ts";
import { playPhrases } from "./packs/play-sentences.ts";
import { entryOf, openRulebook } from "./rulebook.ts";
import { COMMON_WORDS, SUPPLIED_WORDS } from "./supplied-words.ts";

/** One word in braces, however it is typed. Braces round anything else are plain text. */
const placeholdersIn = (text: string): string[] =>
  [...text.matchAll(/\{( *[\p{L}\p{N}_-]+ *)\}/gu)].map(([, name]) => name);

const settingsOf = ({ settings = {} }: TerrainType): string[] => Object.keys(settings);

const suppliedTo = (table: "sentences" | "phrases", name: string): string[] =>
  entryOf<string>(SUPPLIED_WORDS[table], name)?.split(" ") ?? [];

/** The built-in wording counts too: a sentence that is passed around as data leaves no trace in the types. */
function wordsOfEffect(does: EffectName): string[] {
  const builtIn = Object.values(openRulebook().terrain).flatMap((type) =>
    Object.values(type.effects ?? {})
      .flatMap((effect) => (effect.does === does ? placeholdersIn(effect.text) : []))
      .filter((name) => !settingsOf(type).includes(name)),
  );
  return ["piece", ...builtIn, ...(entryOf(SUPPLIED_WORDS.effects, does) ?? COMMON_WORDS).split(" ")];
}

function faultsIn(text: string, words: readonly string[], settings: readonly string[], path: Path): Fault[] {
  const offered = [...new Set(words)];
  const known = [...offered, ...settings];
  return [...new Set(placeholdersIn(text))]
    .filter((name) => !known.includes(name))
    .map((name) => ({ path, message: unknownName("placeholder", name, known, offered) }));
}

function effectFaults(pack: Pack, rules: Rulebook): Fault[] {
  return Object.entries(pack.terrain ?? {}).flatMap(([name, written]) => {
    const type = entryOf(rules.terrain, name.toLowerCase());
    return Object.entries(type?.effects ?? {}).flatMap(([key, { does, text }]) =>
      type && written?.effects?.[key]?.text === text
        ? faultsIn(text, [...wordsOfEffect(does), ...settingsOf(type)], [], ["terrain", name, "effects", key, "text"])
        : [],
    );
  });
}

/** A phrase must be one that is said. */
export const unknownPhrases = (phrases: object): Fault[] =>
  Object.keys(phrases)
    .filter((name) => !Object.hasOwn(playPhrases, name))
    .map((name) => ({
      path: ["encounter", "phrases", name],
      message: unknownName("phrase", name, Object.keys(playPhrases)),
    }));

/**
 * The placeholders of `pack` that would be read out as typed, under the `rules` that it is part of. A scene still
 * plays with them, so `createScene` does not ask, and a stored game opens.
 */
export function unfilledPlaceholders(pack: Pack, rules: Rulebook): Fault[] {
  const { sentences } = openRulebook();
  const anySetting = Object.values(rules.terrain).flatMap(settingsOf);
  return [
    ...effectFaults(pack, rules),
    ...Object.entries(pack.sentences ?? {}).flatMap(([name, written]) => {
      const words = [...placeholdersIn(sentences[name].text), ...suppliedTo("sentences", name)];
      const settings = words.includes("piece") ? anySetting : [];
      return faultsIn(written?.text ?? "", words, settings, ["sentences", name, "text"]);
    }),
    ...unknownPhrases(pack.encounter?.phrases ?? {}),
    ...Object.entries(pack.encounter?.phrases ?? {}).flatMap(([name, text]) => {
      const usual = entryOf<string>(playPhrases, name);
      const path = ["encounter", "phrases", name];
      return usual === undefined
        ? []
        : faultsIn(text ?? "", [...placeholdersIn(usual), ...suppliedTo("phrases", name)], ["cell", "cells"], path);
    }),
  ];
}

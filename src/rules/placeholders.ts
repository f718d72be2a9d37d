// Whether each `{placeholder}` in a house pack's sentences is one that gets filled.
import type { EffectData } from "./effects.ts";
import { type Fault, type Path, unknownName } from "./faults.ts";
import type { Modifier, Selector } from "./modifiers.ts";
import type { Pack, Rulebook, TerrainType } from "./pack.ts";
import { playPhrases } from "./packs/play-sentences.ts";
import { entryOf, openRulebook } from "./rulebook.ts";
import { COMMON_WORDS, SUPPLIED_WORDS } from "./supplied-words.ts";
import { modifiersWordedBy } from "./version-1.ts";

/** One word in braces, however it is typed. Braces round anything else are plain text. */
const placeholdersIn = (text: string): string[] =>
  [...text.matchAll(/\{( *[\p{L}\p{N}_-]+ *)\}/gu)].map(([, name]) => name);

const settingsOf = ({ settings = {} }: TerrainType): string[] => Object.keys(settings);

const suppliedTo = (table: "sentences" | "phrases", name: string): string[] =>
  entryOf<string>(SUPPLIED_WORDS[table], name)?.split(" ") ?? [];

/** The built-in wording counts too: a sentence that is passed around as data leaves no trace in the types. */
function wordsOfEffect(does: EffectData["does"]): string[] {
  const builtIn = Object.values(openRulebook().terrain).flatMap((type) =>
    Object.values(type.effects ?? {})
      .flatMap((effect) => (effect.does === does ? placeholdersIn(effect.text) : []))
      .filter((name) => !settingsOf(type).includes(name)),
  );
  const compiled = does === "blocks" ? ["hides", "bars"] : [does];
  const supplied = compiled.flatMap((name) => (entryOf(SUPPLIED_WORDS.effects, name) ?? COMMON_WORDS).split(" "));
  return ["piece", ...builtIn, ...supplied];
}

function faultsIn(text: string, words: readonly string[], settings: readonly string[], path: Path): Fault[] {
  const offered = [...new Set(words)];
  const known = [...offered, ...settings];
  return [...new Set(placeholdersIn(text))]
    .filter((name) => !known.includes(name) && name !== "cell" && name !== "cells")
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

const ATTACK_WORDS = "who other attacker target observer weapon";

/** What fills a modifier's sentence. */
export const MODIFIER_WORDS: Readonly<Record<Selector, string>> = {
  attack: `${ATTACK_WORDS} modifier chance`,
  defence: `${ATTACK_WORDS} modifier chance bonus`,
  precision: ATTACK_WORDS,
  check: "who skill what modifier observer target",
  move: "who speed paces multiplier observer target",
};

function modifierFaults(written: Pack["modifiers"], inForce: Record<string, Modifier> = {}, path: Path): Fault[] {
  return Object.entries(inForce).flatMap(([name, { on, text }]) =>
    written?.[name]?.text === text ? faultsIn(text, MODIFIER_WORDS[on].split(" "), [], [...path, name, "text"]) : [],
  );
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
    ...modifierFaults(pack.modifiers, rules.modifiers, ["modifiers"]),
    ...Object.entries(pack.conditions ?? {}).flatMap(([name, written]) =>
      modifierFaults(written?.modifiers, entryOf(rules.conditions, name.toLowerCase())?.modifiers, [
        "conditions",
        name,
        "modifiers",
      ]),
    ),
    ...Object.entries(pack.sentences ?? {}).flatMap(([name, written]) => {
      if (modifiersWordedBy(pack, name).length > 0)
        return modifierFaults({ [name]: written }, rules.modifiers, ["sentences"]);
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
        : faultsIn(text ?? "", [...placeholdersIn(usual), ...suppliedTo("phrases", name)], [], path);
    }),
  ];
}

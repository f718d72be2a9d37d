// Whether each `{placeholder}` in a house pack's sentences is one that gets filled.
import type { EffectData } from "./effects.ts";
import { type Fault, type Path, unknownName } from "./faults.ts";
import type { Modifier, Selector } from "./modifiers.ts";
import type { Pack, Rulebook, TerrainType } from "./pack.ts";
import { playPhrases } from "./packs/play-sentences.ts";
import { entryOf, openRulebook } from "./rulebook.ts";
import { COMMON_WORDS, SUPPLIED_WORDS } from "./supplied-words.ts";
import { loadedSystems } from "./systems.ts";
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

/** What only a modifier with this field or test is given. */
const WORDS_BY_FIELD = { increments: "increment", flanked: "ally", foeWithin: "foe" };

/** What fills a modifier's sentence. */
export const MODIFIER_WORDS: Readonly<Record<Selector, string>> = {
  attack: `${ATTACK_WORDS} modifier chance`,
  defence: `${ATTACK_WORDS} modifier chance bonus`,
  precision: ATTACK_WORDS,
  check: "who skill what modifier observer target",
  move: "who speed paces multiplier observer target",
};

function modifierFaults(written: Pack["modifiers"], inForce: Record<string, Modifier> = {}, path: Path): Fault[] {
  return Object.entries(inForce).flatMap(([name, modifier]) => {
    const fields = { ...modifier, ...modifier.when };
    const extra = Object.entries(WORDS_BY_FIELD).filter(([field]) => field in fields && modifier.on !== "check");
    const words = [...MODIFIER_WORDS[modifier.on].split(" "), ...extra.map(([, word]) => word)];
    const own: { text?: unknown; label?: unknown } | null | undefined = written?.[name];
    return (["text", "label"] as const).flatMap((field) => {
      const text = own?.[field];
      const isInForce = typeof text === "string" && text === (modifier as { text: string; label?: string })[field];
      return isInForce ? faultsIn(text, words, [], [...path, name, field]) : [];
    });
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
  const builtIn = loadedSystems().map((system) => openRulebook([], system).sentences);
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
      const usual = [openRulebook().sentences, ...builtIn].flatMap((each) =>
        placeholdersIn(entryOf(each, name)?.text ?? ""),
      );
      const words = [...usual, ...suppliedTo("sentences", name)];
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

import type { Command } from "commander";
import { isPackFile, openPackFile } from "../../formats/index.ts";
import type { Rulebook, TerrainType } from "../../rules/index.ts";
import {
  BUILT_IN_PACK_NAMES,
  coverGrades,
  damageTypeNames,
  describeType,
  entryOf,
  foldName,
  openRulebook,
  paceNames,
  refuse,
  unknownName,
} from "../../rules/index.ts";
import { openSource, readSource } from "../open-scene.ts";
import { printable } from "../printable.ts";

type Texts = ReadonlyMap<string, string>;

const ruleLine = (texts: Texts, rule: string): string => `${rule}: ${texts.get(rule)?.replaceAll("**", "")}`;

function listSummaries(table: Readonly<Record<string, { readonly summary: string }>>): string[] {
  const names = Object.keys(table).sort();
  const width = Math.max(...names.map((name) => name.length));
  return names.map((name) => `${name.padEnd(width)}  ${table[name].summary}`);
}

function listRules(rules: Rulebook): string[] {
  return [
    ...listSummaries(rules.terrain),
    "",
    "Conditions:",
    ...listSummaries(rules.conditions),
    "",
    `Cover, from least to most: ${coverGrades(rules).join(", ")}.`,
    `Paces: ${paceNames(rules).join(", ")}.`,
    `Damage types: ${damageTypeNames(rules).join(", ") || "none"}.`,
  ];
}

function explainType(name: string, type: TerrainType, texts: Texts): string[] {
  const cited = [...new Set(Object.values(type.effects ?? {}).map(({ rule }) => rule))].filter((rule) =>
    texts.has(rule),
  );
  return [
    `${name}: ${type.summary}`,
    ...describeType(type).map((line) => `  - ${line}`),
    ...(cited.length > 0
      ? ["", "The built-in rules that it cites:", ...cited.map((rule) => `  - ${ruleLine(texts, rule)}`)]
      : []),
  ];
}

/** A pack on its own is read over the built-in packs. */
async function rulesOf(file: string): Promise<Rulebook> {
  const source = await readSource(file);
  if (await isPackFile(source)) return openRulebook([...BUILT_IN_PACK_NAMES, await openPackFile(source)]);
  return (await openSource(source, { quiet: true })).scene.board.rules;
}

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("list the terrain types, conditions and cover grades, or say what a type does")
    .argument("[type]", "a terrain type such as woods, or the id of a rule that an answer cited")
    .option("--scene <file>", "use this scene's rule packs, or this pack")
    .option("--json", "print the type, or all the rules, as a pack would write them")
    .action(async (typed: string | undefined, options: { scene?: string; json?: boolean }) => {
      const rules = options.scene ? await rulesOf(options.scene) : openRulebook();
      const { RULE_TEXTS: texts } = await import("../../rules/texts/index.ts");
      const explain = (name: string): string[] => {
        const type = entryOf(rules.terrain, name);
        if (type) return options.json ? [JSON.stringify(type, null, 2)] : explainType(name, type, texts);
        if (texts.has(name)) return [ruleLine(texts, name)];
        refuse([], unknownName("terrain or rule", name, [...Object.keys(rules.terrain), ...texts.keys()]));
      };
      const everything = (): string[] => (options.json ? [JSON.stringify(rules, null, 2)] : listRules(rules));
      console.log(printable((typed === undefined ? everything() : explain(foldName(typed))).join("\n")));
    });
}

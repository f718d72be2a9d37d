import type { Command } from "commander";
import { isPackFile, openPackFile } from "../../formats/index.ts";
import {
  BUILT_IN_PACK_NAMES,
  coverGrades,
  damageTypeNames,
  describeType,
  entryOf,
  foldName,
  openRulebook,
  paceNames,
  packsOf,
  type Rulebook,
  refuse,
  type TerrainType,
  unknownName,
} from "../../rules/index.ts";
import type { SystemName } from "../../systems/index.ts";
import { systemOption } from "../arguments.ts";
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

/** What a system other than d20 has besides. */
function listOwn(system: SystemName = "d20", texts: Texts): string[] {
  if (system === "d20") return [];
  const options = packsOf(system).map(({ name }) => name);
  return [`Optional packs: ${options.join(", ") || "none"}.`, `Rules: ${[...texts.keys()].sort().join(", ")}.`];
}

function explainType(rules: Rulebook, name: string, type: TerrainType, texts: Texts): string[] {
  const cited = [...new Set(Object.values(type.effects ?? {}).map(({ rule }) => rule))].filter((rule) =>
    texts.has(rule),
  );
  return [
    `${name}: ${type.summary}`,
    ...describeType(type, rules).map((line) => `  - ${line}`),
    ...(cited.length > 0
      ? ["", "The built-in rules that it cites:", ...cited.map((rule) => `  - ${ruleLine(texts, rule)}`)]
      : []),
  ];
}

interface RulesOptions {
  readonly scene?: string;
  readonly system?: SystemName;
  readonly json?: boolean;
}

/** A pack on its own is read over the system's. */
async function rulesOf({
  scene: file,
  system,
}: RulesOptions): Promise<{ rules: Rulebook; system: SystemName | undefined }> {
  if (file === undefined) return { rules: openRulebook(undefined, system), system };
  const source = await readSource(file);
  if (await isPackFile(source))
    return { rules: openRulebook([...BUILT_IN_PACK_NAMES, await openPackFile(source, system)], system), system };
  const { board, data } = (await openSource(source, { quiet: true, system })).scene;
  return { rules: board.rules, system: data.system };
}

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("list the terrain types, conditions and cover grades, or say what a type does")
    .argument("[type]", "a terrain type such as woods, or the id of a rule that an answer cited")
    .option("--scene <file>", "use this scene's rule packs, or this pack")
    .addOption(systemOption("the game whose rules to tell; by default the scene's, or d20"))
    .option("--json", "print the type, or all the rules, as a pack would write them")
    .action(async (typed: string | undefined, options: RulesOptions) => {
      const { rules, system } = await rulesOf(options);
      const texts = (await import("../../rules/texts/index.ts")).ruleTextsOf(system);
      const explain = (name: string): string[] => {
        const type = entryOf(rules.terrain, name);
        if (type) return options.json ? [JSON.stringify(type, null, 2)] : explainType(rules, name, type, texts);
        if (texts.has(name)) return [ruleLine(texts, name)];
        refuse([], unknownName("terrain or rule", name, [...Object.keys(rules.terrain), ...texts.keys()]));
      };
      const everything = (): string[] =>
        options.json ? [JSON.stringify(rules, null, 2)] : [...listRules(rules), ...listOwn(system, texts)];
      console.log(printable((typed === undefined ? everything() : explain(foldName(typed))).join("\n")));
    });
}

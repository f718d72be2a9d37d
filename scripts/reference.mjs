// The rule reference, docs/rules.md and a page for each other system, made from the packs. `npm run generate` writes it.
import { isDeepStrictEqual } from "node:util";
import "../src/systems/preloaded.ts";
import { describeModifier, describeType } from "../src/rules/describe.ts";
import { core } from "../src/rules/packs/core.ts";
import { BUILT_IN_PACKS, openRulebook, packsOf } from "../src/rules/rulebook.ts";
import { CHAPTERS_BY_PACK } from "../src/rules/texts/chapters.ts";
import { chaptersOf, SYSTEM_TEXTS } from "../src/rules/texts/systems.ts";

const GENERATED = "<!-- Made from the packs by `npm run generate`. Edit src/rules, not this file. -->";

const ON_RULINGS = `**Ruling** marks a point that the source rules leave open and that Defilade settles. It runs to the end of its item, or
of its parentheses. A [house pack](writing-packs.md) can change any number, ruling or not.`;

const INTRODUCTION = `# Rules

${GENERATED}

These are the rules of \`d20\`, the default system. The others are [5e](rules-5e.md), [5e-2014](rules-5e-2014.md) and
[pf2e](rules-pf2e.md).

Four rule packs stand on one core, and a scene may mix them all. Every answer cites these ids, and
\`defilade rules woods\` prints the entry for one terrain type.

${ON_RULINGS}`;

function chapter({ title, allRulings, passages }) {
  const text = passages.map(({ rule, text }) => (rule ? `- \`${rule}\` ${text}\n` : `\n${text}\n\n`)).join("");
  return `### ${title}${allRulings ? " (all rulings)" : ""}\n\n${text}`;
}

function table(title, heads, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return rows.length === 0
    ? ""
    : [`### ${title}`, "", ...[heads, heads.map(() => "---"), ...rows].map(line)].join("\n");
}

/** A row for each entry of one of a pack's tables: its name, then what `cellsOf` makes of it. */
const rowsOf = (entries, cellsOf) =>
  Object.entries(entries ?? {}).map(([name, entry]) => [`\`${name}\``, ...cellsOf(entry)]);

const FORMS = { area: "area", line: "line", either: "line or area" };

const TERRAIN_HEADS = ["type", "drawn as", "effects and settings"];
const terrainRows = (terrain, rules) =>
  rowsOf(terrain, (type) => [FORMS[type.form], describeType(type, rules).join("<br>") || type.summary]);

const tablesOf = ({ name, cover, conditions, modifiers, terrain }) => [
  table(
    `Cover of \`${name}\``,
    ["grade", "rank", "Armor Class"],
    rowsOf(cover?.grades, ({ rank, ac }) => [rank, `+${ac}`]),
  ),
  table(
    `Conditions of \`${name}\``,
    ["condition", "meaning"],
    rowsOf(conditions, ({ summary }) => [summary]),
  ),
  modifierTable(modifiers, `Modifiers of \`${name}\``),
  table(`Terrain of \`${name}\``, TERRAIN_HEADS, terrainRows(terrain)),
];

const pageOf = (blocks) =>
  `${blocks
    .join("\n\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()}\n`;

export function ruleReference() {
  const packs = [core, ...BUILT_IN_PACKS].flatMap((pack) => [
    `## The pack \`${pack.name}\``,
    pack.summary,
    ...CHAPTERS_BY_PACK[pack.name].map(chapter),
    ...tablesOf(pack),
  ]);
  return pageOf([INTRODUCTION, ...packs]);
}

const SYSTEM_TITLES = { "5e": "5e (SRD 5.2.1)", "5e-2014": "5e of 2014 (SRD 5.1)", pf2e: "Pathfinder, remastered" };

const bonuses = ({ saves = {}, stealth }) =>
  Object.entries({ ...saves, ...(stealth && { stealth }) })
    .map(([name, bonus]) => `+${bonus} ${name}`)
    .join(", ");

const costOf = (cost = {}) =>
  Object.entries(cost)
    .map(([budget, amount]) => `${amount} ${budget}`)
    .join(", ");

/** The tables of a system: whole, or only the entries that differ from the system that it is laid on. */
function systemTables(rules, under) {
  const own = (pick) =>
    Object.fromEntries(
      Object.entries(pick(rules)).filter(([name, entry]) => !(under && isDeepStrictEqual(entry, pick(under)[name]))),
    );
  const conditionCell = ({ summary, modifiers = {} }) =>
    [summary, ...Object.values(modifiers).map(describeModifier)].join("<br>");
  return [
    table(
      "Cover",
      ["grade", "Armor Class", "other bonuses"],
      rowsOf(
        own(({ cover }) => cover.grades),
        (grade) => [`+${grade.ac}`, bonuses(grade)],
      ),
    ),
    table(
      "Conditions",
      ["condition", "meaning"],
      rowsOf(
        own(({ conditions }) => conditions),
        (condition) => [conditionCell(condition)],
      ),
    ),
    modifierTable(own(({ modifiers }) => modifiers)),
    table(
      "Actions",
      ["action", "cost"],
      rowsOf(
        own(({ actions }) => actions),
        ({ cost }) => [costOf(cost)],
      ),
    ),
    table(
      "Terrain",
      TERRAIN_HEADS,
      terrainRows(
        own(({ terrain }) => terrain),
        rules,
      ),
    ),
  ];
}

const modifierTable = (modifiers, title = "Modifiers") =>
  table(
    title,
    ["modifier", "what it does to a creature"],
    rowsOf(modifiers, (modifier) => [describeModifier(modifier)]),
  );

/** The page of a system other than d20. */
export function systemReference(system) {
  const { under, chapters } = SYSTEM_TEXTS[system];
  const scope = under
    ? `All is as in [${under}](rules-${under}.md), but for what is here.`
    : `Every answer cites these ids, and \`defilade rules --system ${system} woods\` prints the entry for one terrain type.`;
  return pageOf([
    `# Rules: ${SYSTEM_TITLES[system]}`,
    GENERATED,
    `The rules of a scene with \`system: ${system}\`. ${scope} Their sources are credited in [NOTICE.md](../NOTICE.md).`,
    ON_RULINGS,
    "## The rules",
    ...(under ? chapters : chaptersOf(system)).map(chapter),
    "## The tables",
    ...systemTables(openRulebook([], system), under && openRulebook([], under)),
    ...(under ? [] : packsOf(system)).flatMap(({ name, summary, modifiers }) => [
      `## The optional pack \`${name}\``,
      `${summary} List it in the scene's \`rules\` to turn it on.`,
      modifierTable(modifiers, `Modifiers of \`${name}\``),
    ]),
  ]);
}

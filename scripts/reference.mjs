// The rule reference, docs/rules.md, made from the packs. `npm run generate` writes it.
import { describeModifier, describeType } from "../src/rules/describe.ts";
import { core } from "../src/rules/packs/core.ts";
import { BUILT_IN_PACKS } from "../src/rules/rulebook.ts";
import { CHAPTERS_BY_PACK } from "../src/rules/texts/chapters.ts";

const INTRODUCTION = `# Rules

<!-- Made from the packs by \`npm run generate\`. Edit src/rules, not this file. -->

Four rule packs stand on one core, and a scene may mix them all. Every answer cites these ids, and
\`defilade rules woods\` prints the entry for one terrain type.

**Ruling** marks a point that the source rules leave open and that Defilade settles. It runs to the end of its item, or
of its parentheses. A [house pack](writing-packs.md) can change any number, ruling or not.`;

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
  table(
    `Modifiers of \`${name}\``,
    ["modifier", "what it does to a creature"],
    rowsOf(modifiers, (modifier) => [describeModifier(modifier)]),
  ),
  table(
    `Terrain of \`${name}\``,
    ["type", "drawn as", "effects and settings"],
    rowsOf(terrain, (type) => [FORMS[type.form], describeType(type).join("<br>") || type.summary]),
  ),
];

export function ruleReference() {
  const packs = [core, ...BUILT_IN_PACKS].flatMap((pack) => [
    `## The pack \`${pack.name}\``,
    pack.summary,
    ...CHAPTERS_BY_PACK[pack.name].map(chapter),
    ...tablesOf(pack),
  ]);
  return `${[INTRODUCTION, ...packs]
    .join("\n\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()}\n`;
}

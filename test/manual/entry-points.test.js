import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const manual = readdirSync("docs")
  .filter((file) => file.endsWith(".md") && file !== "architecture.md")
  .map((file) => readFileSync(`docs/${file}`, "utf8"))
  .join("");
const named = new Set(manual.match(/```[\s\S]*?```|`[^`]+`/g).flatMap((code) => code.match(/\w+/g) ?? []));

test.each(Object.entries(exports).filter(([, entry]) => entry.default))(
  "the manual names all that %s exports",
  async (_, entry) => {
    const names = Object.keys(await import(`../../${entry.default}`));
    expect(names).not.toEqual([]);
    expect(names.filter((name) => !named.has(name))).toEqual([]);
  },
);

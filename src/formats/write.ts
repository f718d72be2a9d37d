// A scene as text that a person can edit: a line for each piece, light and creature.

import { refuse } from "../rules/faults.ts";
import { describeBytes, LIMITS } from "../scene/limits.ts";
import type { SceneData } from "../scene/schema.ts";

const LISTS = ["rules", "levels", "terrain", "lights", "creatures"];

/** A field's value on one line, or for a list, each entry on its own. The picture goes last, as it may be huge. */
function linesByField(data: SceneData, inline: (value: unknown) => string): [string, string | string[]][] {
  const { picture, ...rest } = data;
  return Object.entries({ ...rest, picture })
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => {
      const isList = LISTS.includes(field) && Array.isArray(value) && value.length > 0;
      return [field, isList ? value.map((entry) => inline(entry)) : inline(value)];
    });
}

export function writeSceneJson(data: SceneData): string {
  const fields = linesByField(data, JSON.stringify).map(
    ([field, lines]) => `  "${field}": ${typeof lines === "string" ? lines : `[\n    ${lines.join(",\n    ")}\n  ]`}`,
  );
  return `{\n${fields.join(",\n")}\n}\n`;
}

export async function writeSceneYaml(data: SceneData): Promise<string> {
  const fields = linesByField(data, (await import("./yaml.ts")).inlineYaml).map(
    ([field, lines]) => `${field}:${typeof lines === "string" ? ` ${lines}` : `\n  - ${lines.join("\n  - ")}`}\n`,
  );
  const text = fields.join("");
  if (text.length > LIMITS.yamlBytes)
    refuse([], `as YAML this scene is past the limit of ${describeBytes(LIMITS.yamlBytes)}: write it as JSON`);
  return text;
}

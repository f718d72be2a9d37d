import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, stringify } from "yaml";
import type { Path } from "../rules/faults.ts";
import { FileError } from "./file-error.ts";
import type { Source } from "./source.ts";

function parseWithLines(text: string): { document: Document; lineAt: (offset: number) => number } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: "silent" });
  return { document, lineAt: (offset) => lineCounter.linePos(offset).line };
}

export function parseYaml({ name, text }: Source): unknown {
  const { document, lineAt } = parseWithLines(text);
  const faults = document.errors.map(({ message, pos }) => ({
    file: name,
    line: lineAt(pos[0]),
    path: [],
    message: `not valid YAML: ${message}`,
  }));
  if (faults.length > 0) throw new FileError(faults);
  return document.toJS();
}

function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (isSeq(node) && typeof step === "number") return offsetOf(node.items[step], rest) ?? node.range?.[0];
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
  if (pair) return (rest.length > 0 ? offsetOf(pair.value, rest) : undefined) ?? offsetOf(pair.key, []);
  return isNode(node) ? node.range?.[0] : undefined;
}

/** The line of each path, or for a field that is missing, of the nearest thing that holds it. */
export function linesOf(text: string, paths: readonly Path[]): (number | undefined)[] {
  const { document, lineAt } = parseWithLines(text);
  return paths.map((path) => lineAt(offsetOf(document.contents, path) ?? 0));
}

/** A value on one line. */
export function inlineYaml(value: unknown): string {
  return stringify(value, {
    collectionStyle: "flow",
    flowCollectionPadding: false,
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
  }).trimEnd();
}

import {
  CORE_SCHEMA,
  dump,
  EVENT_ID,
  type Event,
  getScalarValue,
  loadAll,
  mergeTag,
  parseEvents,
  YAMLException,
} from "js-yaml";
import type { Path } from "../rules/faults.ts";
import { describeBytes, LIMITS, measureData } from "../scene/limits.ts";
import { blamingFile, refuseFile } from "./file-error.ts";
import { lineFinder } from "./line-finder.ts";
import type { Source } from "./source.ts";

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** The parser's words for the commonest slips, and what to do about each. */
const FIXES: readonly (readonly [RegExp, string])[] = [
  [/\btab\b/, "indent with spaces"],
  [/duplicate/, "this field is given twice: keep one, or join the two"],
  [/null byte|non-printable/, "save the file as UTF-8 text"],
  [/maxDepth/, `the limit is ${LIMITS.nesting} deep`],
  [/flow collection|deficient indentation/, "is a comma, `]`, `}` or quote missing here or just above?"],
  [
    /indentation|multiline key|mapping|end of the stream/,
    "line this up with its neighbours, put a space after `:`, and quote text that holds one",
  ],
];

function loadDocuments({ name, text }: Source): unknown[] {
  try {
    return loadAll(text, { schema: SCHEMA, maxDepth: LIMITS.nesting, maxTotalMergeKeys: LIMITS.values });
  } catch (error) {
    const { reason, mark } = error instanceof YAMLException ? error : { reason: String(error), mark: undefined };
    const noBreak = text.search(/(^|[:,-]) *\u00a0/m);
    if (noBreak >= 0)
      refuseFile(
        name,
        "not valid YAML: type a plain space in place of each no-break space",
        lineCounter(text)(noBreak),
      );
    const fix = FIXES.find(([pattern]) => pattern.test(reason))?.[1];
    refuseFile(name, `not valid YAML: ${reason}${fix ? ` (${fix})` : ""}`, mark && mark.line + 1);
  }
}

export function parseYaml(source: Source): unknown {
  if (source.text.length > LIMITS.yamlBytes)
    refuseFile(source.name, `the limit for YAML is ${describeBytes(LIMITS.yamlBytes)}: write a larger scene as JSON`);
  const documents = loadDocuments(source).filter((document) => document !== null);
  if (documents.length > 1) refuseFile(source.name, "this holds several documents, parted by `---`: give each a file");
  // Aliases share their data, so a short file can stand for a vast or endless one.
  blamingFile(source.name, () => measureData(documents[0]));
  return documents[0];
}

/** Gives the line at each offset, which must not be less than the one before. */
function lineCounter(text: string): (offset: number) => number {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  let next = breaks.exec(text);
  return (offset) => {
    for (; next && next.index < offset; next = breaks.exec(text)) line++;
    return line;
  };
}

function offsetOf(event: Event): number {
  if ("start" in event) return event.start;
  return "valueStart" in event ? event.valueStart : "anchorStart" in event ? event.anchorStart : 0;
}

export function linesOf(text: string, paths: readonly Path[]): (number | undefined)[] {
  const finder = lineFinder(paths);
  const lineAt = lineCounter(text);
  const events = parseEvents(text, {});
  // The first event opens the document.
  let next = 1;
  const hasMore = (): boolean => events[next].type !== EVENT_ID.POP;
  /** Without a path, the node is only stepped over. */
  const visit = (path?: Path): void => {
    const event = events[next++];
    const inside = path && finder.pass(path, lineAt(offsetOf(event))) ? path : undefined;
    if (!("start" in event)) return;
    for (let i = 0; hasMore(); i++) {
      const key = events[next];
      const step = event.type === EVENT_ID.SEQUENCE ? i : key.type === EVENT_ID.SCALAR ? getScalarValue(text, key) : "";
      const entry = inside && [...inside, step];
      // A field is two nodes, its name and its value.
      if (event.type === EVENT_ID.MAPPING) visit(entry);
      visit(entry);
    }
    next++;
  };
  if (next < events.length) visit([]);
  return finder.lines();
}

/** A value on one line. */
export function inlineYaml(value: unknown): string {
  // In a list, so that text with a line break is quoted too.
  const options = { flowLevel: 0, lineWidth: -1, noRefs: true, skipInvalid: true, schema: SCHEMA };
  return dump([value], { ...options, quoteStyle: "double" })
    .trimEnd()
    .slice(1, -1);
}

// `JSON.parse` does the reading. This finds where in the text something is wrong.
import { printParseErrorCode, visit } from "jsonc-parser";
import type { Path } from "../rules/faults.ts";
import type { FileFault } from "./file-error.ts";
import type { Source } from "./source.ts";

const FIXES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'names and text go in straight double quotes, "like this"',
  InvalidNumberFormat: "write numbers as in 12.5",
  PropertyNameExpected: "a field's name should come here: is there a comma too many?",
  ValueExpected: "a value should come here: is there a comma too many?",
  ColonExpected: "a `:` is missing after the field's name",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a `}` is missing: was the file cut short?",
  CloseBracketExpected: "a `]` is missing: was the file cut short?",
  EndOfFileExpected: "there is more after the closing bracket: remove it",
  InvalidCommentToken: "JSON has no comments: remove this one, or write the file as YAML",
  UnexpectedEndOfString: "a closing quote is missing: was the file cut short?",
  InvalidEscapeCharacter: "write a backslash in text as `\\\\`",
  InvalidCharacter: "text holds a tab or another control character: remove it",
};

export function syntaxFault({ name, text }: Source): FileFault {
  let first: { line: number; fix: string } | undefined;
  visit(
    text,
    {
      onError(code, _offset, _length, line) {
        first ??= { line: line + 1, fix: FIXES[printParseErrorCode(code)] ?? "check this line" };
      },
    },
    { disallowComments: true },
  );
  return { file: name, line: first?.line, path: [], message: `not valid JSON: ${first?.fix}` };
}

/** The line of each path, or for a field that is missing, of the nearest thing that holds it. */
export function linesOf(text: string, paths: readonly Path[]): (number | undefined)[] {
  const keysOf = (path: Path): string[] => [0, ...path].map((_, steps) => JSON.stringify(path.slice(0, steps)));
  const wanted = new Set(paths.flatMap(keysOf));
  const lines = new Map<string, number>();
  const mark = (path: Path, line: number): boolean => {
    const key = JSON.stringify(path);
    if (wanted.has(key) && !lines.has(key)) lines.set(key, line + 1);
    return wanted.has(key);
  };
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => mark(path(), line),
    onArrayBegin: (_offset, _length, line, _column, path) => mark(path(), line),
    // A list or set of fields that is not wanted is passed over, up to its end: the visitor needs these to find that.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
    onObjectProperty: (field, _offset, _length, line, _column, path) => void mark([...path(), field], line),
    onLiteralValue: (_value, _offset, _length, line, _column, path) => void mark(path(), line),
  });
  return paths.map((path) => lines.get(keysOf(path).findLast((key) => lines.has(key)) ?? ""));
}

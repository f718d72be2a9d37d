// `JSON.parse` does the reading. This finds where in the text something is wrong.
import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { type Path, shorten } from "../rules/faults.ts";
import { LIMITS } from "../scene/limits.ts";
import { type FileFault, refuseFile } from "./file-error.ts";
import { lineFinder } from "./line-finder.ts";
import type { Source } from "./source.ts";

const FIXES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'use a number, true, false, or text in straight double quotes, "like this"',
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

/** Stops at the first fault, since those after it are mostly its echoes. */
export function refuseSyntax({ name, text }: Source): never {
  const onError: JSONVisitor["onError"] = (code, offset, length, line) => {
    const found = length > 0 ? ` at \`${shorten(text.slice(offset, offset + length).split("\n")[0])}\`` : "";
    refuseFile(name, `not valid JSON${found}: ${FIXES[printParseErrorCode(code)] ?? "check this line"}`, line + 1);
  };
  visit(text, { onError }, { disallowComments: true });
  refuseFile(name, "not valid JSON");
}

export function linesOf(text: string, paths: readonly Path[]): (number | undefined)[] {
  const { pass, lines } = lineFinder(paths);
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => pass(path(), line + 1),
    onArrayBegin: (_offset, _length, line, _column, path) => pass(path(), line + 1),
    // A list or set of fields that is not sought is passed over, up to its end: the visitor needs these to find that.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
    onObjectProperty: (field, _offset, _length, line, _column, path) => void pass([...path(), field], line + 1),
    onLiteralValue: (_value, _offset, _length, line, _column, path) => void pass(path(), line + 1),
  });
  return lines();
}

export function repeatedFields({ name, text }: Source): FileFault[] {
  const faults: FileFault[] = [];
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(field, _offset, _length, line, _column, path) {
      const message = "this field is given twice: keep one, or join the two";
      if (open.at(-1)?.has(field) && faults.length < LIMITS.faults)
        faults.push({ file: name, line: line + 1, path: [...path(), field], message });
      open.at(-1)?.add(field);
    },
  });
  return faults;
}

import { keepShallow, keepValuesFew } from "../scene/limits.ts";

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN, CLOSE] = [...'"\\,:{}'].map((mark) => mark.charCodeAt(0));
/** With this bit set, a square bracket is the matching brace. */
const BRACE = 0x20;

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let escapes = 0;
    while (text.charCodeAt(end - 1 - escapes) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return end;
  }
  return text.length;
}

/** Counts the fields in JSON text, and refuses what is too deep or too large before `JSON.parse` builds any of it. */
export function scanJson(text: string): number {
  let depth = 0;
  let values = 0;
  let fields = 0;
  for (let i = 0; i < text.length; i++) {
    const mark = text.charCodeAt(i);
    if (mark === QUOTE) i = endOfString(text, i);
    else if (mark === COMMA) keepValuesFew(++values);
    else if (mark === COLON) fields++;
    else if ((mark | BRACE) === CLOSE) depth--;
    else if ((mark | BRACE) === OPEN) {
      keepShallow(++depth);
      keepValuesFew(++values);
    }
  }
  return fields;
}

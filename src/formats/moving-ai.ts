// The Moving AI pathfinding benchmarks: a header, then a character for each square.

import { keepWithin } from "../scene/limits.ts";
import { labelOf } from "../scene/space/labels.ts";
import { blamingFile, refuseFile } from "./file-error.ts";
import { plainReading, type Reading } from "./reading.ts";
import type { Source } from "./source.ts";

/** In lines, with room for blank ones. */
const LONGEST_HEADER = 50;
const SOLID_RUNS = /[^.GS]+/g;

export function isMovingAi({ text }: Source): boolean {
  return /^\s*type[ \t]+octile\s/i.test(text);
}

/** Each run of solid squares in a row is joined to the same run in the rows below it. */
function solidRanges(rows: readonly string[]): string[] {
  const blocks: { left: number; right: number; top: number; bottom: number }[] = [];
  const lastAt = new Map<number, (typeof blocks)[number]>();
  rows.forEach((squares, row) => {
    for (const { 0: run, index: left } of squares.matchAll(SOLID_RUNS)) {
      const right = left + run.length - 1;
      const above = lastAt.get(left);
      if (above?.right === right && above.bottom === row - 1) above.bottom = row;
      else lastAt.set(left, blocks[blocks.push({ left, right, top: row, bottom: row }) - 1]);
    }
    keepWithin("points", blocks.length, [], "blocks of solid squares or more");
  });
  return blocks.map(({ left, right, top, bottom }) =>
    left === right && top === bottom ? labelOf(left, top) : `${labelOf(left, top)}:${labelOf(right, bottom)}`,
  );
}

export function readMovingAi({ name, text }: Source): Reading<"moving-ai"> {
  const firstLines = (count: number): string[] => text.trimEnd().split(/\r\n?|\n/, count);
  const opening = firstLines(LONGEST_HEADER);
  const headerLines = opening.findIndex((line) => line.trim().toLowerCase() === "map") + 1;
  if (headerLines === 0) refuseFile(name, "the line `map` is missing: it goes between the header and the rows", 1);
  const header = opening.slice(0, headerLines).join("\n");
  const [width, height] = ["width", "height"].map(
    (field) =>
      Number(new RegExp(`^[ \\t]*${field}[ \\t]+(\\d+)[ \\t]*$`, "im").exec(header)?.[1]) ||
      refuseFile(name, `the header needs a line such as \`${field} 50\``, 1),
  );
  blamingFile(name, () => keepWithin("squares", width * height, []));
  const lines = firstLines(headerLines + height + 1);
  const rows = lines.slice(headerLines).map((row) => row.trimEnd());
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0)
    refuseFile(name, `this row has ${rows[odd].length} squares, but \`width\` is ${width}`, headerLines + odd + 1);
  if (rows.length !== height) {
    const count = rows.length > height ? "more" : `only ${rows.length}`;
    refuseFile(name, `\`height\` is ${height}, but the map has ${count} rows`, lines.length);
  }
  const cells = blamingFile(name, () => solidRanges(rows));
  return plainReading("moving-ai", {
    unit: "square",
    size: [width, height],
    grid: { diagonals: "euclidean" },
    terrain: cells.length > 0 ? [{ type: "rock", cells }] : [],
  });
}

import type { Path } from "../rules/faults.ts";

/** Follows a parser through a document, to find the lines of some paths. */
export interface LineFinder {
  /** Notes that what is at `path` starts on `line`. Says whether anything inside it is sought. */
  pass(path: Path, line: number): boolean;
  /** The line of each path, or for a field that is missing, of the nearest thing that holds it. */
  lines(): (number | undefined)[];
}

/** In lower case, because a fault may name in that case what the file wrote in another. */
const keyOf = (path: Path): string => JSON.stringify(path).toLowerCase();
const keysDownTo = (path: Path): string[] => [0, ...path].map((_, steps) => keyOf(path.slice(0, steps)));

export function lineFinder(paths: readonly Path[]): LineFinder {
  const sought = new Set(paths.flatMap(keysDownTo));
  const found = new Map<string, number>();
  const exact = new Set(paths.map((path) => JSON.stringify(path)));
  return {
    pass(path, line) {
      const key = keyOf(path);
      if (!sought.has(key)) return false;
      if (exact.delete(JSON.stringify(path)) || !found.has(key)) found.set(key, line);
      return true;
    },
    lines: () => paths.map((path) => found.get(keysDownTo(path).findLast((key) => found.has(key)) ?? "")),
  };
}

// Things that name levels as the true scene does, as a seat is sent them.

import { hasOwnSetting } from "../../scene/kinds.ts";
import { withoutGaps } from "../records.ts";
import { cached } from "../sharing.ts";
import type { KnownLevels } from "./known-levels.ts";

interface OnLevel {
  readonly type?: string;
  readonly level?: string | undefined;
  readonly to?: string | undefined;
}

/** Its levels come last among its fields, however they were written. */
export function renamed<T extends OnLevel>(thing: T, known: KnownLevels): T {
  if ((thing.level === undefined && !known.data.levels) || hasOwnSetting(known.board, thing.type, "level"))
    return thing;
  return cached(thing, "renamed", [known], () => {
    const { level, to, ...rest } = thing;
    const leadsTo = to === undefined || hasOwnSetting(known.board, thing.type, "to") ? to : known.idOf(to);
    return withoutGaps({ ...rest, level: known.idOf(level), to: leadsTo }) as T;
  });
}

/** They all name a level, or none does. */
export function allRenamed<T extends OnLevel>(things: readonly T[], known: KnownLevels): readonly T[] {
  if (things[0]?.level === undefined) return things;
  return cached(things, "renamed", [known], () => things.map((thing) => renamed(thing, known)));
}

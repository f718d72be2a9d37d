// What it costs to get to each place in reach, laid out as on the map.
import type { ReachedCell } from "../index.ts";
import type { Places, Position } from "../scene/index.ts";
import { positionOfPlace, type Setting } from "./places.ts";
import { lettersOf, linesOf, staggerLegend } from "./text-map.ts";

interface Reached extends Position {
  readonly cost: number;
  readonly isStart: boolean;
}

const ALOFT = "^";

/** A place is given at its least cost. */
function costMap(places: Places, reached: readonly Reached[]): string[] {
  const entries = reached
    .toSorted((a, b) => b.cost - a.cost || b.altitude - a.altitude)
    .map(({ at, altitude, cost, isStart }) => ({
      ...places.nearest(at),
      text: isStart ? "@" : String(Math.round(cost * 10) / 10) + (altitude > 0 ? ALOFT : ""),
    }));
  const [columns, rows] = (["column", "row"] as const).map((axis) =>
    [...new Set(entries.map((entry) => entry[axis]))].sort((a, b) => a - b),
  );
  const texts = new Map(entries.map(({ column, row, text }) => [`${column},${row}`, text]));
  const { stagger } = places;
  const least =
    entries.reduce((most, { text, column }) => Math.max(most, text.length, lettersOf(column).length), 1) + 1;
  const width = stagger[0] === 0 ? least : least + (least % 2);
  const marginOf = (row?: number): string => String(row === undefined ? "" : row + 1).padStart(5);
  const markAt = (column: number, row: number): string =>
    (texts.get(`${column},${row}`) ?? (places.holds(column, row) ? "·" : "")).padStart(width);
  return [
    marginOf() + columns.map((column) => lettersOf(column).padStart(width)).join(""),
    ...linesOf({ columns, rows, stagger, width, markAt, marginOf }),
  ];
}

/** One map for each level in reach, from the top down; or for the one that is picked. */
export function costMaps({ scene, picked }: Setting, who: string, cells: readonly ReachedCell[]): string[] {
  const { board, creatureById } = scene;
  const reached = cells.map((cell, i) => ({ ...positionOfPlace(scene, who, cell), cost: cell.cost, isStart: i === 0 }));
  const places = board.space.placesFor({ at: reached[0].at, size: creatureById.get(who)?.size ?? 0 });
  const maps = (picked ? [picked] : board.levels.toReversed()).flatMap((level) => {
    const there = reached.filter((each) => each.level === level);
    if (there.length === 0) return picked ? [`${level.name}: nowhere.`] : [];
    return [...(board.levels.length > 1 ? [`${level.name}:`] : []), ...costMap(places, there)];
  });
  const isAloft = maps.some((line) => /\d\^/.test(line));
  return [
    ...maps,
    ...staggerLegend(board, places.stagger),
    ...(isAloft ? [`${ALOFT} is above the ground. \`--json\` gives the altitudes.`] : []),
  ];
}

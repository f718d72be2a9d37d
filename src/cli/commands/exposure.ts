import type { Command } from "commander";
import { type ExposureAnswer, exposure, type Scene } from "../../index.ts";
import { describeHeight, type Height, heightOf, isSupported, type Places } from "../../scene/index.ts";
import { parseNumber } from "../arguments.ts";
import { openSetting } from "../places.ts";
import { type AnswerOptions, lengthSpoken, printAnswer, questionCommand } from "../print.ts";
import { hasLabels, lettersOf, linesOf, staggerLegend } from "../text-map.ts";

interface ExposureOptions extends AnswerOptions {
  readonly size?: number;
  readonly altitude?: number;
}

/** A wider map would wrap in a terminal. */
const MOST_COLUMNS = 100;
const COVERED = "abcdefghi";

function markFor(count: number, covered: boolean): string {
  if (count === 0) return ".";
  return covered ? COVERED[Math.min(count, 9) - 1] : String(Math.min(count, 9));
}

/** A character for each place, under the grid's own letters and beside its numbers. */
function chart(
  scene: Scene,
  { seenBy, cover, cell, stagger }: ExposureAnswer,
  places: Places,
  height: Height,
): string[] {
  const { board } = scene;
  // On hexes the answer has room for places where a large creature does not fit.
  const [allColumns, allRows] = [seenBy[0] ?? [], seenBy].map((list) => [...list.keys()]);
  const columns = allColumns.filter((column) => allRows.some((row) => places.holds(column, row)));
  const rows = allRows.filter((row) => columns.some((column) => places.holds(column, row)));
  const width = 2 * columns.length <= MOST_COLUMNS || stagger[0] !== 0 ? 2 : 1;
  if (width * columns.length > MOST_COLUMNS)
    return ["The map is too wide to print: draw it with `defilade render --exposure`."];
  const isLabelled = hasLabels(board);
  const marginOf = (row?: number): string => (isLabelled ? `${row === undefined ? "" : row + 1} `.padStart(5) : "");
  const heading = (columns.length > 26 ? [0, 1] : [1]).map(
    (line) => marginOf() + columns.map((column) => lettersOf(column).padStart(2)[line]).join(" ".repeat(width - 1)),
  );
  const hasRoom = (column: number, row: number): boolean =>
    places.holds(column, row) &&
    (height.altitude > 0 || isSupported(scene, { ...height, at: places.centreOf(column, row) }));
  const where = describeHeight(board, height).slice(2, -1);
  const markAt = (column: number, row: number): string =>
    hasRoom(column, row) ? markFor(seenBy[row][column], cover[row][column] !== "none") : "";
  return [
    ...(where ? [`${where}:`] : []),
    ...(isLabelled ? heading : []),
    ...linesOf({ columns, rows, stagger, width, markAt, marginOf }),
    "",
    ...staggerLegend(board, stagger),
    `Each mark is ${lengthSpoken(scene, cell)} across. 1 to 9: perceived by so many (9 or more).`,
    "a to i: the same, with cover from them all. A dot: unperceived.",
  ];
}

/** Where the creature in question fits. */
function placesFor({ board, creatureById }: Scene, who: string | undefined, size: number | undefined): Places {
  const usual = (who !== undefined && creatureById.get(who)) || board.rules.creature;
  return board.space.placesFor({ ...usual, size: size === undefined ? usual.size : size / board.scale });
}

export function addExposure(program: Command): void {
  questionCommand(program, "exposure")
    .summary("where a side would perceive a creature, and with what cover")
    .description("For every square or hex, count how many of a side would perceive a creature that stood there.")
    .argument("<side>", "the side that is watching")
    .argument("[who]", "the creature that would stand there; by default an ordinary one")
    .option("--size <length>", "the width of its base, if not its own; 0 is a point", parseNumber)
    .option("--altitude <length>", "how high it would fly, if not as it does", parseNumber)
    .action(async (file: string, side: string, who: string | undefined, options: ExposureOptions) => {
      const setting = await openSetting(file, options);
      const { scene } = setting;
      const { size, altitude } = options;
      const asked = { level: setting.picked?.id, altitude };
      const answer = exposure(scene, { side, who, size, ...asked });
      const height = heightOf(scene.board, { at: answer.origin, ...asked }, [], scene.creatureById.get(who ?? ""));
      const watching = `Watching: ${answer.observers.join(", ") || "nobody"}.`;
      printAnswer(
        answer,
        [...chart(scene, answer, placesFor(scene, who, size), height), "", watching].join("\n"),
        options,
      );
    });
}

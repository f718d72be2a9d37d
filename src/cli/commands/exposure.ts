import type { Command } from "commander";
import { type ExposureAnswer, exposure } from "../../referee/sight/exposure.ts";
import { labelOf } from "../../scene/grid.ts";
import type { Scene } from "../../scene/scene.ts";
import { parseNumber } from "../arguments.ts";
import { openScene } from "../open-scene.ts";
import { type AnswerOptions, lengthSpoken, printAnswer, questionCommand } from "../print.ts";

interface ExposureOptions extends AnswerOptions {
  readonly size?: number;
}

/** A wider map would wrap in a terminal. */
const MOST_COLUMNS = 100;
const COVERED = "abcdefghi";

function markFor(count: number, covered: boolean): string {
  if (count === 0) return ".";
  return covered ? COVERED[Math.min(count, 9) - 1] : String(Math.min(count, 9));
}

/** A character for each place, under the grid's own letters and beside its numbers. */
function chart(scene: Scene, { seenBy, cover, cell }: ExposureAnswer): string[] {
  const { board } = scene;
  const columns = seenBy[0]?.length ?? 0;
  if (columns > MOST_COLUMNS) return ["The map is too wide to print: draw it with `defilade render --exposure`."];
  const gap = 2 * columns <= MOST_COLUMNS ? " " : "";
  const margin = (label: number | string): string => (board.grid ? `${label} `.padStart(5) : "");
  const letters = Array.from({ length: columns }, (_, column) => labelOf(column, 0).slice(0, -1).padStart(2));
  const heading = (columns > 26 ? [0, 1] : [1]).map((line) => margin("") + letters.map((pair) => pair[line]).join(gap));
  return [
    ...(board.grid ? heading : []),
    ...seenBy.map(
      (counts, row) => margin(row + 1) + counts.map((count, i) => markFor(count, cover[row][i] !== "none")).join(gap),
    ),
    "",
    `Each mark is ${lengthSpoken(scene, cell)} across. 1 to 9: perceived by so many (9 or more).`,
    "a to i: the same, with cover from them all. A dot: unperceived.",
  ];
}

export function addExposure(program: Command): void {
  questionCommand(program, "exposure")
    .summary("where a side would perceive a creature, and with what cover")
    .description("For every square, count how many of a side would perceive a creature that stood there.")
    .argument("<side>", "the side that is watching")
    .argument("[who]", "the creature that would stand there; by default an ordinary one")
    .option("--size <length>", "the width of its base, if not its own; 0 is a point", parseNumber)
    .action(async (file: string, side: string, who: string | undefined, options: ExposureOptions) => {
      const { scene } = await openScene(file, options);
      const answer = exposure(scene, { side, who, size: options.size });
      const watching = `Watching: ${answer.observers.join(", ") || "nobody"}.`;
      printAnswer(answer, [...chart(scene, answer), "", watching].join("\n"), options);
    });
}

import { type Command, Option } from "commander";
import type { Point } from "../../geometry/point.ts";
import { move } from "../../referee/movement/move.ts";
import type { MoverQuestion } from "../../referee/movement/mover.ts";
import { type ReachAnswer, reach } from "../../referee/movement/reach.ts";
import { type FoundRoute, route } from "../../referee/movement/route.ts";
import { PACES } from "../../rules/terms.ts";
import { describePlace, inSquares } from "../../scene/board.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { parseNumber, parsePlace } from "../arguments.ts";
import { openScene } from "../open-scene.ts";
import { type AnswerOptions, lengthSpoken, nameFor, printAnswer, questionCommand } from "../print.ts";

export type MoverOptions = AnswerOptions &
  Omit<MoverQuestion, "who"> & { climb?: boolean; via?: Place[]; budget?: number };

const addPlace = (typed: string, before: Place[] = []): Place[] => [...before, parsePlace(typed)];

export function moverCommand(program: Command, name: string): Command {
  return questionCommand(program, name)
    .argument("<who>", "the creature that moves")
    .option("--from <place>", "start here, not where it stands", parsePlace)
    .addOption(new Option("--pace <pace>", "how fast it goes").choices(PACES))
    .option("--spent <length>", "movement already used this turn", parseNumber);
}

export const moverIn = (who: string, { from, pace, spent }: MoverOptions): MoverQuestion => ({
  who,
  from,
  pace,
  spent,
});

export function placeSpoken({ board, creatureById }: Scene, who: string, at: Point): string {
  return describePlace(board, inSquares(board, at), creatureById.get(who)?.size);
}

/** The places at which a route bends, and where its turns end. */
export function routeLines(scene: Scene, who: string, { start, path, turns }: FoundRoute): string[] {
  const bends = [start, ...path].filter((at, i, all) => {
    const [before, after] = [all[i - 1], all[i + 1]];
    return !before || !after || [0, 1].some((axis) => Math.abs(before[axis] + after[axis] - 2 * at[axis]) > 1e-6);
  });
  const listed = (places: readonly Point[], joint: string): string =>
    places.map((at) => placeSpoken(scene, who, at)).join(joint);
  return [
    `  ${listed(bends, " → ")}`,
    ...(turns.ends.length > 1 ? [`  Turns end at ${listed(turns.ends, ", ")}.`] : []),
  ];
}

/** The cost of each place in reach, laid out as on the map. */
function costMap(scene: Scene, who: string, cells: NonNullable<ReachAnswer["cells"]>): string[] {
  const entries = cells.map(({ at, cost }, i) => {
    const [, letters, row] = /(\D+)(\d+)/.exec(placeSpoken(scene, who, at)) ?? [];
    return { at, letters, row, text: i === 0 ? "@" : String(Math.round(cost * 10) / 10) };
  });
  const along = (axis: 0 | 1, name: "letters" | "row"): string[] => [
    ...new Set(entries.toSorted((a, b) => a.at[axis] - b.at[axis]).map((entry) => entry[name])),
  ];
  const texts = new Map(entries.map(({ letters, row, text }) => [letters + row, text]));
  const width = entries.reduce((most, { text, letters }) => Math.max(most, text.length, letters.length), 1) + 1;
  const line = (head: string, items: string[]): string =>
    head.padStart(5) + items.map((item) => item.padStart(width)).join("");
  const columns = along(0, "letters");
  const rows = along(1, "row").map((row) =>
    line(
      row,
      columns.map((letters) => texts.get(letters + row) ?? "·"),
    ),
  );
  return [line("", columns), ...rows];
}

export function addMove(program: Command): void {
  moverCommand(program, "move")
    .description("say what a move along a path costs and meets, and whether it fits in a turn")
    .argument("<path...>", "the places after the start", addPlace)
    .action(async (file: string, who: string, path: Place[], options: MoverOptions) => {
      const { scene } = await openScene(file, options);
      const answer = move(scene, { ...moverIn(who, options), path });
      const end = placeSpoken(scene, who, answer.end);
      const headline = answer.possible
        ? `${nameFor(scene, who)} gets to ${end} for ${lengthSpoken(scene, answer.cost)}, which ${answer.fits ? "fits" : "does not fit"} in a turn.`
        : `${nameFor(scene, who)} cannot make that move.`;
      printAnswer(answer, headline, options);
    });
}

export function addRoute(program: Command): void {
  moverCommand(program, "route")
    .description("find the cheapest way to a place, and how many turns it takes")
    .argument("<to>", "a place", parsePlace)
    .option("--via <place>", "pass through this place; repeat it for more", addPlace)
    .option("--climb", "take cliffs too")
    .action(async (file: string, who: string, to: Place, options: MoverOptions) => {
      const { scene } = await openScene(file, options);
      const answer = route(scene, { ...moverIn(who, options), to, via: options.via, climb: options.climb });
      const lines = answer.possible
        ? [
            `The cheapest route costs ${nameFor(scene, who)} ${lengthSpoken(scene, answer.cost)}.`,
            ...routeLines(scene, who, answer),
          ]
        : [`${nameFor(scene, who)} cannot get there.`];
      printAnswer(answer, lines.join("\n"), options);
    });
}

export function addReach(program: Command): void {
  moverCommand(program, "reach")
    .description("show everywhere that a creature can end a move")
    .option("--budget <length>", "spend this, not what the pace gives", parseNumber)
    .option("--climb", "take cliffs too")
    .action(async (file: string, who: string, options: MoverOptions) => {
      const { scene } = await openScene(file, options);
      const answer = reach(scene, { ...moverIn(who, options), budget: options.budget, climb: options.climb });
      const lines = answer.cells
        ? [
            `What it costs ${nameFor(scene, who)} (@) to get to each place in reach:`,
            ...costMap(scene, who, answer.cells),
          ]
        : [
            `${nameFor(scene, who)}'s reach is an area: \`--json\` gives its outline, and \`defilade render --reach\` draws it.`,
          ];
      printAnswer(answer, lines.join("\n"), options);
    });
}

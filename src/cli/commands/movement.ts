import type { Command } from "commander";
import type { Point } from "../../geometry/index.ts";
import {
  type FoundRoute,
  type MoverQuestion,
  move,
  type Place,
  pointOfPlace,
  type ReachAnswer,
  reach,
  route,
  type Scene,
} from "../../index.ts";
import { describePlace, inSquares } from "../../scene/index.ts";
import { parseNumber, parsePlace } from "../arguments.ts";
import { openScene } from "../open-scene.ts";
import { type AnswerOptions, lengthSpoken, nameFor, printAnswer, questionCommand } from "../print.ts";
import { lettersOf, linesOf, staggerLegend } from "../text-map.ts";

export type MoverOptions = AnswerOptions &
  Omit<MoverQuestion, "who"> & { climb?: boolean; via?: Place[]; budget?: number };

const addPlace = (typed: string, before: Place[] = []): Place[] => [...before, parsePlace(typed)];

export function moverCommand(program: Command, name: string): Command {
  return questionCommand(program, name)
    .argument("<who>", "the creature that moves")
    .option("--from <place>", "start here, not where it stands", parsePlace)
    .option("--pace <pace>", "how fast it goes: walk, run, dash, stride… `defilade rules` lists a game's")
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
  const bends = [start, ...path].map(pointOfPlace).filter((at, i, all) => {
    const [before, after] = [all[i - 1], all[i + 1]];
    return !before || !after || [0, 1].some((axis) => Math.abs(before[axis] + after[axis] - 2 * at[axis]) > 1e-6);
  });
  const listed = (places: readonly Point[], joint: string): string =>
    places.map((at) => placeSpoken(scene, who, at)).join(joint);
  return [
    `  ${listed(bends, " → ")}`,
    ...(turns.ends.length > 1 ? [`  Turns end at ${listed(turns.ends.map(pointOfPlace), ", ")}.`] : []),
  ];
}

/** The cost of each place in reach, laid out as on the map. */
function costMap({ board, creatureById }: Scene, who: string, cells: NonNullable<ReachAnswer["cells"]>): string[] {
  const places = board.space.placesFor({ at: inSquares(board, cells[0].at), size: creatureById.get(who)?.size ?? 0 });
  const entries = cells.map(({ at, cost }, i) => ({
    ...places.nearest(inSquares(board, at)),
    text: i === 0 ? "@" : String(Math.round(cost * 10) / 10),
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
    ...staggerLegend(board, stagger),
  ];
}

export function addMove(program: Command): void {
  moverCommand(program, "move")
    .description("say what a move along a path costs and meets, and whether it fits in a turn")
    .argument("<path...>", "the places after the start", addPlace)
    .action(async (file: string, who: string, path: Place[], options: MoverOptions) => {
      const { scene } = await openScene(file, options);
      const answer = move(scene, { ...moverIn(who, options), path });
      const end = placeSpoken(scene, who, pointOfPlace(answer.end));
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

import type { Command } from "commander";
import { type FoundRoute, type MoverQuestion, move, reach, route, type Scene } from "../../index.ts";
import { PLACE, parseNumber } from "../arguments.ts";
import { costMaps } from "../cost-maps.ts";
import { openSetting, placeSpoken, placeTyped, type Setting, waySpoken } from "../places.ts";
import { type AnswerOptions, lengthSpoken, nameFor, printAnswer, questionCommand } from "../print.ts";

export type MoverOptions = AnswerOptions &
  Pick<MoverQuestion, "pace" | "spent"> & { from?: string; climb?: boolean; via?: string[]; budget?: number };

export function moverCommand(program: Command, name: string): Command {
  return questionCommand(program, name)
    .argument("<who>", "the creature that moves")
    .option("--from <place>", "start here, not where it stands")
    .option("--pace <pace>", "how fast it goes: walk, run, dash, stride… `defilade rules` lists a game's")
    .option("--spent <length>", "movement already used this turn", parseNumber);
}

export const moverIn = (setting: Setting, who: string, { from, pace, spent }: MoverOptions): MoverQuestion => ({
  who,
  from: from === undefined ? undefined : placeTyped(setting, from, "--from"),
  pace,
  spent,
});

/** The places at which a route bends, and where its turns end. */
export function routeLines(scene: Scene, who: string, { start, path, turns }: FoundRoute): string[] {
  const ends = turns.ends.map((end) => placeSpoken(scene, who, end));
  return [
    `  ${waySpoken(scene, who, [start, ...path])}`,
    ...(ends.length > 1 ? [`  Turns end at ${ends.join(", ")}.`] : []),
  ];
}

export function addMove(program: Command): void {
  moverCommand(program, "move")
    .description("say what a move along a path costs and meets, and whether it fits in a turn")
    .argument("<path...>", `after the start, each ${PLACE}`)
    .action(async (file: string, who: string, typed: string[], options: MoverOptions) => {
      const setting = await openSetting(file, options);
      const { scene } = setting;
      const path = typed.map((place) => placeTyped(setting, place, "path"));
      const answer = move(scene, { ...moverIn(setting, who, options), path });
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
    .argument("<to>", PLACE)
    .option("--via <place>", "pass through this place; repeat it for more", (typed, before: string[] = []) => [
      ...before,
      typed,
    ])
    .option("--climb", "take cliffs too")
    .action(async (file: string, who: string, typed: string, options: MoverOptions) => {
      const setting = await openSetting(file, options);
      const { scene } = setting;
      const to = placeTyped(setting, typed, "to");
      const via = options.via?.map((place) => placeTyped(setting, place, "--via"));
      const answer = route(scene, { ...moverIn(setting, who, options), to, via, climb: options.climb });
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
      const setting = await openSetting(file, options);
      const { scene } = setting;
      const answer = reach(scene, { ...moverIn(setting, who, options), budget: options.budget, climb: options.climb });
      const lines = answer.cells
        ? [
            `What it costs ${nameFor(scene, who)} (@) to get to each place in reach:`,
            ...costMaps(setting, who, answer.cells),
          ]
        : [
            `${nameFor(scene, who)}'s reach is an area: \`--json\` gives its outline, and \`defilade render --reach\` draws it.`,
          ];
      printAnswer(answer, lines.join("\n"), options);
    });
}

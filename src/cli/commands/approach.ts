import type { Command } from "commander";
import { coveredRoute, percent, vantage } from "../../index.ts";
import { PLACE, parseNumber } from "../arguments.ts";
import { openSetting, placeSpoken, placeTyped } from "../places.ts";
import { lengthSpoken, nameFor, printAnswer } from "../print.ts";
import { type MoverOptions, moverCommand, moverIn, routeLines } from "./movement.ts";

const MOST_LISTED = 10;

export function addCovered(program: Command): void {
  moverCommand(program, "covered")
    .description("find a route that keeps out of a side's sight, beside the cheapest")
    .argument("<to>", PLACE)
    .argument("<side>", "the side to keep from being perceived by")
    .option("--caution <number>", "how much further to go to save one length in their sight", parseNumber)
    .option("--climb", "take cliffs too")
    .action(
      async (file: string, who: string, typed: string, side: string, options: MoverOptions & { caution?: number }) => {
        const setting = await openSetting(file, options);
        const { scene } = setting;
        const { caution, climb } = options;
        const to = placeTyped(setting, typed, "to");
        const answer = coveredRoute(scene, { ...moverIn(setting, who, options), to, side, caution, climb });
        const lines = answer.possible
          ? [
              "Covered:",
              ...routeLines(scene, who, answer.covered),
              "Cheapest:",
              ...routeLines(scene, who, answer.shortest),
            ]
          : [`${nameFor(scene, who)} cannot get there.`];
        printAnswer(answer, lines.join("\n"), options);
      },
    );
}

export function addVantage(program: Command): void {
  moverCommand(program, "vantage")
    .description("list the places in reach from which a target can be attacked, best odds and cover first")
    .argument("<target>", `a creature, or ${PLACE}`)
    .argument("[weapon]", "one of the creature's weapons; by default its first")
    .option("--budget <length>", "spend this, not what the pace gives", parseNumber)
    .option("--climb", "take cliffs too")
    .action(async (file: string, who: string, typed: string, weapon: string | undefined, options: MoverOptions) => {
      const setting = await openSetting(file, options);
      const { scene } = setting;
      const { budget, climb } = options;
      const target = placeTyped(setting, typed, "target");
      const answer = vantage(scene, { ...moverIn(setting, who, options), target, weapon, budget, climb });
      const rows = answer.places.slice(0, MOST_LISTED).map((place) => {
        const { cost, hitChance, cover, concealment } = place;
        const shelter = `${cover === "none" ? "no" : cover} cover${concealment === "none" ? "" : `, ${concealment} concealment`}`;
        return `  ${placeSpoken(scene, who, place)}: ${percent(hitChance)} to hit, ${shelter}, ${lengthSpoken(scene, cost)} away`;
      });
      const headline =
        rows.length > 0
          ? `The best places for ${nameFor(scene, who)}:`
          : `${nameFor(scene, who)} cannot get to anywhere to attack from.`;
      printAnswer(answer, [headline, ...rows].join("\n"), options);
    });
}

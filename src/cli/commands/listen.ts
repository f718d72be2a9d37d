import type { Command } from "commander";
import { listen, type Place, percent } from "../../index.ts";
import { parseNumber, parsePlace } from "../arguments.ts";
import { openScene } from "../open-scene.ts";
import { type AnswerOptions, nameFor, printAnswer, questionCommand } from "../print.ts";

export function addListen(program: Command): void {
  questionCommand(program, "listen")
    .description("say what it takes for one creature to hear where another is")
    .argument("<who>", "the listener")
    .argument("<to>", "a creature or a place", parsePlace)
    .option("--stealth <result>", "the other's Stealth result", parseNumber)
    .action(async (file: string, who: string, to: Place, options: AnswerOptions & { stealth?: number }) => {
      const { scene } = await openScene(file, options);
      const answer = listen(scene, { who, to, stealth: options.stealth });
      const headline = answer.possible
        ? `${nameFor(scene, who)} hears ${nameFor(scene, to)} at DC ${answer.dc} (${percent(answer.chance)}), and pinpoints at DC ${answer.pinpointDc} (${percent(answer.pinpointChance)}).`
        : `${nameFor(scene, who)} cannot hear ${nameFor(scene, to)}.`;
      printAnswer(answer, headline, options);
    });
}

import type { Command } from "commander";
import { listen, percent } from "../../index.ts";
import { PLACE, parseNumber } from "../arguments.ts";
import { openSetting, placeTyped } from "../places.ts";
import { type AnswerOptions, namesFor, printAnswer, questionCommand } from "../print.ts";

export function addListen(program: Command): void {
  questionCommand(program, "listen")
    .description("say what it takes for one creature to hear where another is")
    .argument("<who>", "the listener")
    .argument("<to>", `a creature, or ${PLACE}`)
    .option("--stealth <result>", "the other's Stealth result", parseNumber)
    .action(async (file: string, who: string, typed: string, options: AnswerOptions & { stealth?: number }) => {
      const setting = await openSetting(file, options);
      const { scene } = setting;
      const to = placeTyped(setting, typed, "to");
      const answer = listen(scene, { who, to, stealth: options.stealth });
      const [listener, other] = namesFor(scene, who, to);
      const headline = answer.possible
        ? `${listener} hears ${other} at DC ${answer.dc} (${percent(answer.chance)}), and pinpoints at DC ${answer.pinpointDc} (${percent(answer.pinpointChance)}).`
        : `${listener} cannot hear ${other}.`;
      printAnswer(answer, headline, options);
    });
}

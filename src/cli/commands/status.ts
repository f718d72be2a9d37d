import type { Command } from "commander";
import { status } from "../../index.ts";
import { openSetting } from "../places.ts";
import { type AnswerOptions, lengthSpoken, nameFor, printAnswer, questionCommand } from "../print.ts";

export function addStatus(program: Command): void {
  questionCommand(program, "status")
    .description("say whether a creature is blinded, how fast it moves, and what hazards it faces")
    .argument("<who>", "a creature")
    .action(async (file: string, who: string, options: AnswerOptions) => {
      const { scene } = await openSetting(file, options);
      const answer = status(scene, { who });
      const speed = lengthSpoken(scene, answer.speed);
      const hazards = answer.hazards.join(", ") || "no hazard";
      printAnswer(
        answer,
        `${nameFor(scene, who)} is ${answer.blinded ? "" : "not "}blinded, moves ${speed}, and faces ${hazards}.`,
        options,
      );
    });
}

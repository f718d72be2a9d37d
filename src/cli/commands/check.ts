import type { Command } from "commander";
import { type CheckAnswer, check } from "../../referee/combat/check.ts";
import { percent, signed, skillTitle } from "../../referee/reasons.ts";
import type { Place } from "../../scene/schema.ts";
import { parseNumber, parsePlace } from "../arguments.ts";
import { openScene } from "../open-scene.ts";
import { type AnswerOptions, printAnswer, questionCommand } from "../print.ts";

function headline(who: string, skill: string, answer: CheckAnswer): string {
  if (!answer.possible) return `${who} cannot try ${skill} here.`;
  const odds = answer.chance === undefined ? "" : `: ${percent(answer.chance)} to pass`;
  return `${who} rolls ${skill} at ${signed(answer.bonus + answer.modifier)}, of which ${signed(answer.modifier)} is the situation${odds}.`;
}

export function addCheck(program: Command): void {
  questionCommand(program, "check")
    .description("say whether a creature can try a skill where it stands, and at what modifier")
    .argument("<who>", "a creature")
    .argument("<skill>", "a skill, such as hide")
    .argument("[to]", "the creature or place that the check is aimed at", parsePlace)
    .option("--dc <number>", "also give the chance to pass against this DC", parseNumber)
    .action(
      async (
        file: string,
        who: string,
        skill: string,
        to: Place | undefined,
        options: AnswerOptions & { dc?: number },
      ) => {
        const { scene } = await openScene(file, options);
        const answer = check(scene, { who, skill, to, dc: options.dc });
        printAnswer(answer, headline(who, skillTitle(skill), answer), options);
      },
    );
}

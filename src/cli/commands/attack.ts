import type { Command } from "commander";
import type { Place } from "../../index.ts";
import { type AttackAnswer, attack, percent } from "../../index.ts";
import { parsePlace } from "../arguments.ts";
import { openScene } from "../open-scene.ts";
import { type AnswerOptions, nameFor, printAnswer, questionCommand } from "../print.ts";

function headline(from: string, to: string, cell: string, answer: AttackAnswer): string {
  if (!answer.possible) return `${from} cannot make that attack on ${to}.`;
  const damage =
    answer.expectedDamage === null ? "" : `, for ${answer.expectedDamage.toFixed(1)} damage an attack on average`;
  return `${from} hits ${to} ${percent(answer.hitChance)} of the time${answer.wild ? `, given the right ${cell}` : ""}${damage}.`;
}

export function addAttack(program: Command): void {
  questionCommand(program, "attack")
    .description("say whether an attack can be made, with every modifier and its odds")
    .argument("<from>", "the attacker")
    .argument("<to>", "a creature or a place", parsePlace)
    .argument("[weapon]", "one of the attacker's weapons; by default its first")
    .option("--opportunity", "as an attack of opportunity")
    .action(
      async (
        file: string,
        from: string,
        to: Place,
        weapon: string | undefined,
        options: AnswerOptions & { opportunity?: boolean },
      ) => {
        const { scene } = await openScene(file, options);
        const answer = attack(scene, { from, to, weapon, opportunity: options.opportunity });
        const [cell] = scene.board.space.cells.names;
        printAnswer(answer, headline(nameFor(scene, from), nameFor(scene, to), cell, answer), options);
      },
    );
}

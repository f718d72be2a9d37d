import type { Command } from "commander";
import { type AttackAnswer, attack, percent, type Scene } from "../../index.ts";
import { PLACE, parseNumber } from "../arguments.ts";
import { openSetting, placeTyped } from "../places.ts";
import { type AnswerOptions, namesFor, printAnswer, questionCommand } from "../print.ts";

/** What a system's summary leaves out. Under degrees of success it has the criticals already. */
function detailsOf(
  { board }: Scene,
  { critChance, expectedDamage }: Extract<AttackAnswer, { possible: true }>,
): string {
  const critical =
    critChance && board.rules.combat.rolls?.margin === undefined ? ` ${percent(critChance)} to crit.` : "";
  return expectedDamage === null ? critical : `${critical} Average damage: ${expectedDamage.toFixed(1)}.`;
}

function headline(scene: Scene, from: string, to: string, answer: AttackAnswer): string {
  const [cell] = scene.board.space.cells.names;
  if (!answer.possible) return `${from} cannot make that attack on ${to}.`;
  if (answer.summary !== undefined) return `${from} attacks ${to}. ${answer.summary}${detailsOf(scene, answer)}`;
  const damage =
    answer.expectedDamage === null ? "" : `, for ${answer.expectedDamage.toFixed(1)} damage an attack on average`;
  return `${from} hits ${to} ${percent(answer.hitChance)} of the time${answer.wild ? `, given the right ${cell}` : ""}${damage}.`;
}

export function addAttack(program: Command): void {
  questionCommand(program, "attack")
    .description("say whether an attack can be made, with every modifier and its odds")
    .argument("<from>", "the attacker")
    .argument("<to>", `a creature, or ${PLACE}`)
    .argument("[weapon]", "one of the attacker's weapons; by default its first")
    .option("--opportunity", "as an attack of opportunity")
    .option("--nth <number>", "which attack of the turn it is, from 1", parseNumber)
    .action(
      async (
        file: string,
        from: string,
        typed: string,
        weapon: string | undefined,
        options: AnswerOptions & { opportunity?: boolean; nth?: number },
      ) => {
        const setting = await openSetting(file, options);
        const { scene } = setting;
        const to = placeTyped(setting, typed, "to");
        const answer = attack(scene, { from, to, weapon, opportunity: options.opportunity, nth: options.nth });
        printAnswer(answer, headline(scene, ...namesFor(scene, from, to), answer), options);
      },
    );
}

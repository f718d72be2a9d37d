import type { Command } from "commander";
import { type CheckAnswer, check, percent, type Scene, signed, skillTitle } from "../../index.ts";
import { entryOf, unknownName } from "../../rules/index.ts";
import { skillNamed } from "../../scene/index.ts";
import { parseNumber } from "../arguments.ts";
import { printNotes } from "../open-scene.ts";
import { openSetting, placeTyped } from "../places.ts";
import { type AnswerOptions, nameFor, printAnswer, questionCommand } from "../print.ts";

function headline(who: string, skill: string, answer: CheckAnswer): string {
  if (!answer.possible) return `${who} cannot try ${skill} here.`;
  const odds = answer.chance === undefined ? "" : `: ${percent(answer.chance)} to pass`;
  const roll = answer.roll && answer.roll !== "normal" ? ` with ${answer.roll}` : "";
  return `${who} rolls ${skill}${roll} at ${signed(answer.bonus + answer.modifier)}, of which ${signed(answer.modifier)} is the situation${odds}.`;
}

/** Any skill may be tried, so a mistyped one would pass for one that nothing bears on. */
function doubtsAbout({ board: { rules }, creatureById }: Scene, who: string, typed: string): string[] {
  const known = new Set([...Object.keys(rules.skills), ...(creatureById.get(who)?.skills.keys() ?? [])]);
  return known.has(skillNamed(rules, typed)) ? [] : [unknownName("skill", typed, known)];
}

export function addCheck(program: Command): void {
  questionCommand(program, "check")
    .description("say whether a creature can try a skill where it stands, and at what modifier")
    .argument("<who>", "a creature")
    .argument("<skill>", "a skill or a save, such as hide, stealth, dex or reflex")
    .argument("[to]", "the creature or place that the check is aimed at, or that a save is against")
    .option("--dc <number>", "also give the chance to pass against this DC", parseNumber)
    .action(
      async (
        file: string,
        who: string,
        skill: string,
        typed: string | undefined,
        options: AnswerOptions & { dc?: number },
      ) => {
        const setting = await openSetting(file, options);
        const { scene } = setting;
        const to = typed === undefined ? undefined : placeTyped(setting, typed, "to");
        const answer = check(scene, { who, skill, to, dc: options.dc });
        printNotes(doubtsAbout(scene, who, skill), options);
        const { rules } = scene.board;
        const name = rules.combat.rolls ? skillNamed(rules, skill) : skill;
        const title = entryOf(rules.skills, name)?.save ?? skillTitle(name);
        printAnswer(answer, headline(nameFor(scene, who), title, answer), options);
      },
    );
}

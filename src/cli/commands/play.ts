import { randomUUID } from "node:crypto";
import type { Command } from "commander";
import { creatureNamed } from "../../index.ts";
import type { Action, LogEntry, Outcome } from "../../play/index.ts";
import { InputError } from "../../rules/index.ts";
import { parseLine, replyToLines } from "../json-lines.ts";
import { openScene, sceneCommand } from "../open-scene.ts";
import type { AnswerOptions } from "../print.ts";
import { printable } from "../printable.ts";

interface PlayOptions extends AnswerOptions {
  readonly seed?: string;
  readonly as?: string;
}

const EXAMPLE = '{"do": "move", "who": "ada", "to": "C4"}';

const HELP = `
Example:
  defilade play cave.yaml < script.jsonl

with lines such as:
  {"do": "start-encounter"}
  ${EXAMPLE}
  {"do": "attack", "who": "ada", "target": "orc"}
  {"do": "end-turn"}

docs/encounters.md lists every action.`;

function sentenceOf({ text, rolls = [] }: LogEntry): string {
  const shown = rolls.map(({ label, dice, value }) => `${label} ${dice}: ${value}`);
  return printable(shown.length > 0 ? `${text} (${shown.join(", ")})` : text);
}

function faultOf(outcome: Exclude<Outcome, { status: "done" }>): string {
  if (outcome.status === "refused") return outcome.reason;
  return `give these in \`rolls\`: ${outcome.rolls.map(({ key, dice }) => `\`${key}\` (${dice})`).join(", ")}`;
}

export function addPlay(program: Command): void {
  sceneCommand(program, "play")
    .summary("play an encounter from a script of actions")
    .description("Read one JSON action a line from standard input, take it as the game master, and print the events.")
    .option("--seed <seed>", "fixes the dice: the same seed and actions give the same game (default: a random one)")
    .option("--as <creature>", "print only what that creature's side is told")
    .option("--json", "print each event as a line of JSON")
    .addHelpText("after", HELP)
    .action(async (file: string, options: PlayOptions) => {
      const { scene } = await openScene(file, options);
      const { act, eventsFor, GAME_MASTER, startGame } = await import("../../play/index.ts");
      const reader =
        options.as === undefined ? GAME_MASTER : { creatures: [creatureNamed(scene, options.as, ["--as"]).id] };
      const seed = options.seed ?? randomUUID();
      if (options.seed === undefined && !options.quiet)
        console.error(`note: to repeat these dice, give --seed ${seed}`);
      let game = startGame(scene, { seed });

      const attempt = (line: string): Outcome => {
        try {
          return act(game, parseLine<Action>(line, "action", EXAMPLE));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          return { status: "refused", code: "badInput", reason: error.message };
        }
      };
      await replyToLines((line, number) => {
        const outcome = attempt(line);
        if (outcome.status === "done") {
          game = outcome.game;
          return eventsFor(game, outcome.events, reader).map((entry) =>
            options.json ? JSON.stringify(entry) : sentenceOf(entry),
          );
        }
        // A refusal is for the script's author, and is no part of any side's story.
        process.exitCode = 1;
        if (options.json && reader === GAME_MASTER) return [JSON.stringify({ error: faultOf(outcome), line: number })];
        console.error(printable(`line ${number}: ${faultOf(outcome)}`));
        return [];
      });
    });
}

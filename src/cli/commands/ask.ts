import type { Command } from "commander";
import { ask, type Question, type Scene } from "../../index.ts";
import { InputError } from "../../rules/index.ts";
import { parseLine, replyToLines } from "../json-lines.ts";
import { openScene, type SceneOptions, sceneCommand } from "../open-scene.ts";

const EXAMPLE = '{"ask": "look", "from": "ada", "to": "orc"}';

function answerLine(scene: Scene, line: string): object {
  try {
    return ask(scene, parseLine<Question>(line, "question", EXAMPLE));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    process.exitCode = 1;
    return { error: error.message };
  }
}

export function addAsk(program: Command): void {
  sceneCommand(program, "ask")
    .summary("answer questions for another program, as JSON lines")
    .description("Read one JSON question a line from standard input, and print one answer a line.")
    .action(async (file: string, options: SceneOptions) => {
      const { scene } = await openScene(file, options);
      await replyToLines((line) => [JSON.stringify(answerLine(scene, line))]);
    });
}

import { once } from "node:events";
import type { Command } from "commander";
import { ask, type Question } from "../../referee/ask.ts";
import { InputError, refuse } from "../../rules/faults.ts";
import type { Scene } from "../../scene/scene.ts";
import { openScene, type SceneOptions, sceneCommand } from "../open-scene.ts";

function parseQuestion(line: string): Question {
  try {
    return JSON.parse(line);
  } catch {
    refuse([], 'not valid JSON: write one question a line, as in {"ask": "look", "from": "ada", "to": "orc"}');
  }
}

function answerLine(scene: Scene, line: string): object {
  try {
    return ask(scene, parseQuestion(line));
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
      const { createInterface } = await import("node:readline");
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
        const question = line.trim();
        if (question === "") continue;
        if (!process.stdout.write(`${JSON.stringify(answerLine(scene, question))}\n`))
          await once(process.stdout, "drain");
      }
    });
}

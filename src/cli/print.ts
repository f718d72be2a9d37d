import type { Command } from "commander";
import { type Answer, type Place, type Scene, subjectOf } from "../index.ts";
import { describeLength, hasHeight } from "../scene/index.ts";
import { type SceneOptions, sceneCommand } from "./open-scene.ts";
import { printable } from "./printable.ts";

export interface AnswerOptions extends SceneOptions {
  readonly json?: boolean;
}

/** A command that asks one question of a scene. */
export function questionCommand(program: Command, name: string): Command {
  return sceneCommand(program, name).option("--json", "print the answer as JSON");
}

/** What the reasons call a creature or a place. `field` is blamed if there is none such. */
export const nameFor = (scene: Scene, who: Place, field = "who"): string => subjectOf(scene, who, field).name;

/** The id of the level that a creature is on, or that a place names. */
export function levelOf({ creatureById }: Scene, named: Place): string | undefined {
  return hasHeight(named) ? named.level : creatureById.get(String(named))?.level.id;
}

/** What they call the two ends of a line, where a place that names no level is on that of the other end. */
export function namesFor(scene: Scene, from: Place, to: Place): [string, string] {
  const nameOn = (end: Place, level: string | undefined, field: string): string =>
    nameFor(scene, levelOf(scene, end) ? end : { ...(hasHeight(end) ? end : { at: end }), level }, field);
  return [nameOn(from, levelOf(scene, to), "from"), nameOn(to, levelOf(scene, from), "to")];
}

/** A length of an answer, which is in the scene's unit. */
export const lengthSpoken = ({ board }: Scene, length: number): string =>
  describeLength(length / board.scale, board.unit);

/** The headline, then each reason with the rule that it cites; or with `--json`, the answer alone. */
export function printAnswer(answer: Answer, headline: string, { json }: AnswerOptions): void {
  const reasons = answer.reasons.map(({ text, rule }) => `  - ${text} [${rule}]`);
  console.log(json ? JSON.stringify(answer) : printable([headline, ...reasons].join("\n")));
}

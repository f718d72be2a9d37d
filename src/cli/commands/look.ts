import type { Command } from "commander";
import { creatureNamed, type LookAnswer, look, type Place, type Scene } from "../../index.ts";
import { refuse } from "../../rules/index.ts";
import { describeHeight } from "../../scene/index.ts";
import { PLACE } from "../arguments.ts";
import { openSetting, placeTyped, type Setting } from "../places.ts";
import { type AnswerOptions, lengthSpoken, nameFor, namesFor, printAnswer, questionCommand } from "../print.ts";
import { printable } from "../printable.ts";
import { hasLabels } from "../text-map.ts";

type NamedLook = { from: Place; to: string } & LookAnswer;

/** All that makes a sighting other than plain sight of someone in the open. */
function qualifiers({ board }: Scene, answer: LookAnswer): string[] {
  const { perceives, sense, concealment, cover, blocked, lineOfEffect } = answer;
  return [
    perceives && sense !== board.rules.creature.sense && `by ${sense}`,
    perceives && concealment !== "none" && `${concealment} concealment`,
    cover !== "none" && `${cover} cover`,
    !blocked && !lineOfEffect && "no line of effect",
  ].filter((words) => words !== false);
}

export function headline(scene: Scene, from: Place, to: Place, answer: LookAnswer): string {
  const [observer, target] = namesFor(scene, from, to);
  const start = observer.replace(/^the spot/, "The spot");
  const concealed = answer.lineOfEffect ? "total concealment" : "total concealment, no line of effect";
  if (!answer.perceives)
    return `${start} does not perceive ${target}: ${answer.blocked ? "the line is blocked" : concealed}.`;
  return `${start} perceives ${target}: ${qualifiers(scene, answer).join(", ") || "no concealment, no cover"}.`;
}

function sightingsFrom(scene: Scene, from: Place): NamedLook[] {
  return scene.creatures
    .filter(({ id }) => id !== from)
    .map(({ id: to }) => ({ from, to, ...look(scene, { from, to }) }))
    .sort((a, b) => a.distance - b.distance);
}

/** A line for each creature, nearest first, and for one that is missed, why. */
function describeView(scene: Scene, from: Place): string[] {
  const observer = nameFor(scene, from, "from");
  const sightings = sightingsFrom(scene, from);
  const row = (sighting: NamedLook): string => {
    const other = creatureNamed(scene, sighting.to, ["to"]);
    const away = `  ${sighting.to}${describeHeight(scene.board, other)}, ${lengthSpoken(scene, sighting.distance)} away`;
    if (sighting.perceives) return [away, ...qualifiers(scene, sighting)].join(", ");
    const why = sighting.reasons.filter(({ rule }) => rule !== "distance").map(({ text }) => text);
    return `${away}: ${why.join(" ")}`;
  };
  const perceived = sightings.filter(({ perceives }) => perceives).map(row);
  const missed = sightings.filter(({ perceives }) => !perceives).map(row);
  return [
    perceived.length > 0 ? `${observer} perceives:` : `${observer} perceives nobody.`,
    ...perceived,
    ...(missed.length > 0 ? [`${observer} does not perceive:`, ...missed] : []),
  ];
}

function describeBriefly(scene: Scene, from: string): string {
  const perceived = sightingsFrom(scene, from)
    .filter(({ perceives }) => perceives)
    .map((sighting) => {
      const words = qualifiers(scene, sighting).join(", ");
      return words ? `${sighting.to} (${words})` : sighting.to;
    });
  return `${from} perceives ${perceived.join(", ") || "nobody"}.`;
}

function printSurvey({ scene, picked }: Setting, from: Place | undefined, { json }: AnswerOptions): void {
  if (scene.creatures.length === 0)
    refuse(
      [],
      `this scene has no creatures: name two places, such as \`${hasLabels(scene.board) ? "B2 F5" : "5,5 20,10"}\``,
    );
  const ids = scene.creatures.filter(({ level }) => level === (picked ?? level)).map(({ id }) => id);
  if (json)
    console.log(JSON.stringify((from === undefined ? ids : [from]).flatMap((who) => sightingsFrom(scene, who))));
  else if (from !== undefined) console.log(printable(describeView(scene, from).join("\n")));
  else for (const id of ids) console.log(printable(describeBriefly(scene, id)));
}

export function addLook(program: Command): void {
  questionCommand(program, "look")
    .summary("who perceives whom, what cover they have, and why")
    .description("Rule on what one creature perceives of another. Name one for all that it perceives, or none for all.")
    .argument("[from]", `a creature's id, or ${PLACE}`)
    .argument("[to]", "the same")
    .action(async (file: string, first: string | undefined, second: string | undefined, options: AnswerOptions) => {
      const setting = await openSetting(file, options);
      const { scene } = setting;
      const from = first === undefined ? undefined : placeTyped(setting, first, "from");
      const to = second === undefined ? undefined : placeTyped(setting, second, "to");
      if (from === undefined || to === undefined) return printSurvey(setting, from, options);
      const answer = look(scene, { from, to });
      printAnswer(answer, headline(scene, from, to, answer), options);
    });
}

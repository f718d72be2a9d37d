import type { Command } from "commander";
import { FileError, isPackFile, openPackFile } from "../../formats/index.ts";
import { LIMITS } from "../../index.ts";
import { picturesIn } from "../../scene/index.ts";
import { openSource, readSource, type SceneOptions, sceneCommand } from "../open-scene.ts";
import { printable } from "../printable.ts";

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** What a sound file holds. */
async function summarise(file: string, options: SceneOptions): Promise<string> {
  const source = await readSource(file);
  if (await isPackFile(source)) return `the rule pack "${(await openPackFile(source, options.system)).name}"`;
  const { scene, readPicture } = await openSource(source, { ...options, strict: true });
  for (const src of picturesIn(scene.data)) await readPicture(src);
  const { size, unit, terrain, lights, creatures, levels = [] } = scene.data;
  const contents = [
    ...(levels.length > 1 ? [counted(levels.length, "level")] : []),
    counted(terrain.length, "piece"),
    counted(lights.length, "light"),
    counted(creatures.length, "creature"),
  ];
  return `${size.join(" × ")} ${unit === "square" ? "squares" : unit}, ${contents.join(", ")}`;
}

export function addValidate(program: Command): void {
  sceneCommand(program, "validate")
    .description("check a scene, map or rule pack, and list all its faults")
    .action(async (file: string, options: SceneOptions) => {
      try {
        console.log(printable(`${file}: no faults (${await summarise(file, options)}).`));
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        const { messages } = error;
        const more = messages.length >= LIMITS.faults ? ", and checking stopped there" : "";
        console.error(printable([...messages, `${counted(messages.length, "fault")}${more}.`].join("\n")));
        process.exitCode = 1;
      }
    });
}

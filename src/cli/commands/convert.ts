import type { Command } from "commander";
import { writeOutput } from "../files.ts";
import { openScene, type SceneOptions, sceneCommand } from "../open-scene.ts";

export function addConvert(program: Command): void {
  sceneCommand(program, "convert")
    .description("write a map as a scene file")
    .argument("<out>", "the file to write")
    .action(async (file: string, out: string, options: SceneOptions) => {
      const { scene, inputs } = await openScene(file, options);
      await writeOutput(out, JSON.stringify(scene.data), inputs);
    });
}

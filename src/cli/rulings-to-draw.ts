// Asks the questions that `render` is to draw.
import { look } from "../referee/sight/look.ts";
import type { Overlay } from "../render/overlays.ts";
import type { SheetOptions } from "../render/sheet.ts";
import { refuse } from "../rules/faults.ts";
import type { Scene } from "../scene/scene.ts";
import { parsePlace } from "./arguments.ts";

export interface RulingOptions {
  readonly look?: readonly string[];
}

export function rulingsToDraw(scene: Scene, options: RulingOptions): Partial<SheetOptions> {
  const overlays: Overlay[] = [];
  if (options.look) {
    if (options.look.length !== 2) refuse(["--look"], "takes two creatures or places, as in `--look ada C4`");
    const [from, to] = options.look.map(parsePlace);
    overlays.push({ show: "line", ...look(scene, { from, to }).line });
  }
  return { overlays };
}

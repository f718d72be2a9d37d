// Asks the questions that `render` is to draw.

import { exposure, heatOf } from "../referee/sight/exposure.ts";
import { fieldOfView } from "../referee/sight/field.ts";
import { look } from "../referee/sight/look.ts";
import { stanceOf } from "../referee/stance.ts";
import type { SheetOptions } from "../render/sheet.ts";
import { refuse } from "../rules/faults.ts";
import { inUnits } from "../scene/board.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import type { Place } from "../scene/schema.ts";
import { parsePlace } from "./arguments.ts";
import { headline, nameFor } from "./commands/look.ts";

export interface RulingOptions {
  readonly as?: Place;
  readonly exposure?: readonly string[];
  readonly look?: readonly string[];
  readonly players?: boolean;
}

type Drawing = Partial<SheetOptions>;

function pairFor(option: string, typed: readonly string[], wanted: string): Place[] {
  if (typed.length !== 2) refuse([option], `takes ${wanted}, as in \`${option} ada C4\``);
  return typed.map(parsePlace);
}

function viewOf(scene: Scene, who: Place, { players }: RulingOptions): Drawing {
  const observer = stanceOf(scene, who, "observer", ["--as"]);
  const perceived = scene.creatures.filter(({ id }) => id === who || look(scene, { from: who, to: id }).perceives);
  const name = nameFor(scene, who, "--as");
  const isPlace = observer.body.id === "";
  return {
    captions: [isPlace ? `What someone at ${name.replace("the spot at ", "")} perceives.` : `What ${name} perceives.`],
    field: fieldOfView(scene, { who }),
    unseen: players ? 1 : undefined,
    only: new Set(perceived.map(({ id }) => id)),
    selected: new Set([observer.body.id]),
    overlays: isPlace ? [{ show: "viewpoint", at: inUnits(scene.board, observer.at) }] : [],
  };
}

function sightLine(scene: Scene, typed: readonly string[]): Drawing {
  const [from, to] = pairFor("--look", typed, "two creatures or places");
  const answer = look(scene, { from, to });
  return { captions: [headline(scene, from, to, answer)], overlays: [{ show: "line", ...answer.line }] };
}

function heatMap(scene: Scene, [side, who, ...more]: readonly string[], { players }: RulingOptions): Drawing {
  if (more.length > 0) refuse(["--exposure"], "takes a side and at most one creature, as in `--exposure orcs ada`");
  const creatures = scene.data.creatures.filter(({ id, hidden }) => !(players && hidden) || id === who);
  const answer = exposure(reviseScene(scene, { creatures }), { side, who });
  return { captions: [answer.reasons[0].text], overlays: [{ show: "heat", counts: "watching", ...heatOf(answer) }] };
}

export function rulingsToDraw(scene: Scene, options: RulingOptions): Drawing {
  const view = options.as === undefined ? {} : viewOf(scene, options.as, options);
  const drawings = [
    view,
    options.exposure ? heatMap(scene, options.exposure, options) : {},
    options.look ? sightLine(scene, options.look) : {},
  ];
  return {
    ...view,
    captions: drawings.flatMap(({ captions = [] }) => captions),
    overlays: drawings.flatMap(({ overlays = [] }) => overlays),
  };
}

// Asks the questions that `render` is to draw.

import {
  coveredRoute,
  creatureNamed,
  exposure,
  fieldOfView,
  heatOf,
  look,
  type Pace,
  type Place,
  reach,
  reviseScene,
  route,
  type Scene,
  subjectOf,
  vantage,
} from "../index.ts";
import type { SheetOptions } from "../render/index.ts";
import { refuse } from "../rules/index.ts";
import { centreAt, flatPlaceOf, inUnits, isHiddenHazard } from "../scene/index.ts";
import { parsePlace } from "./arguments.ts";
import { headline } from "./commands/look.ts";
import { lengthSpoken } from "./print.ts";

export interface RulingOptions {
  readonly as?: Place;
  readonly exposure?: readonly string[];
  readonly look?: readonly string[];
  readonly route?: readonly string[];
  readonly covered?: readonly string[];
  readonly vantage?: readonly string[];
  readonly reach?: string;
  readonly pace?: Pace;
  readonly climb?: boolean;
  readonly players?: boolean;
}

type Drawing = Partial<SheetOptions>;

function viewOf(scene: Scene, who: Place, { players }: RulingOptions): Drawing {
  const observer = subjectOf(scene, who, "--as");
  const perceived = scene.creatures.filter(({ id }) => id === who || look(scene, { from: who, to: id }).perceives);
  const { name } = observer;
  const isPlace = observer.id === "";
  return {
    captions: [isPlace ? `What someone at ${name.replace("the spot at ", "")} perceives.` : `What ${name} perceives.`],
    field: fieldOfView(scene, { who }),
    unseen: players ? 1 : undefined,
    only: new Set(perceived.map(({ id }) => id)),
    selected: new Set([observer.id]),
    overlays: isPlace ? [{ show: "viewpoint", at: observer.at }] : [],
  };
}

function sightLine(scene: Scene, typed: readonly string[]): Drawing {
  if (typed.length !== 2) refuse(["--look"], "takes two creatures or places, as in `--look ada C4`");
  const [from, to] = typed.map(parsePlace);
  for (const end of [from, to]) subjectOf(scene, end, "--look");
  const answer = look(scene, { from, to });
  return {
    captions: [headline(scene, from, to, answer)],
    overlays: [{ show: "line", ...answer.line, coverLines: answer.coverLines }],
  };
}

function heatMap(scene: Scene, [side, who, ...more]: readonly string[]): Drawing {
  if (more.length > 0) refuse(["--exposure"], "takes a side and at most one creature, as in `--exposure orcs ada`");
  const answer = exposure(scene, { side, who });
  return { captions: [answer.reasons[0].text], overlays: [{ show: "heat", counts: "watching", ...heatOf(answer) }] };
}

function routeOf(scene: Scene, typed: readonly string[], { pace, climb }: RulingOptions): Drawing {
  const [who, ...stops] = typed;
  const via = stops.map(parsePlace);
  const to = via.pop() ?? refuse(["--route"], "takes a creature and a place, as in `--route ada C4`");
  const { name, at, size } = creatureNamed(scene, who, ["--route"]);
  const answer = route(scene, { who, to, via, pace, climb });
  if (!answer.possible) {
    const points = [at, centreAt(scene.board, flatPlaceOf(to), size, ["--route"])].map((point) =>
      inUnits(scene.board, point),
    );
    return { captions: answer.reasons.map(({ text }) => text), overlays: [{ show: "route", style: "barred", points }] };
  }
  const { start, path, turns, cost, summary } = answer;
  const inTurns = turns.count !== null && turns.count > 1 ? `, ${turns.count} turns` : "";
  return {
    captions: [
      `${name}'s route: ${summary}`,
      ...(turns.count === null ? answer.reasons.slice(-1).map(({ text }) => text) : []),
    ],
    overlays: [
      { show: "route", points: [start, ...path], turnEnds: turns.ends, label: lengthSpoken(scene, cost) + inTurns },
    ],
  };
}

function reachOf(scene: Scene, who: string, { pace, climb }: RulingOptions): Drawing {
  const { name } = creatureNamed(scene, who, ["--reach"]);
  const { cells, area, budget } = reach(scene, { who, pace, climb });
  return {
    captions: [`Where ${name} can get to for ${lengthSpoken(scene, budget)}.`],
    overlays: [{ show: "reach", cells, area }],
  };
}

function coveredOf(scene: Scene, typed: readonly string[], { pace, climb }: RulingOptions): Drawing {
  if (typed.length !== 3) refuse(["--covered"], "takes a creature, a place and a side, as in `--covered ada C4 orcs`");
  const [who, to, side] = typed;
  const answer = coveredRoute(scene, { who, to: parsePlace(to), side, pace, climb });
  const captions = answer.reasons.map(({ text }) => text);
  if (!answer.possible) return { captions };
  const { shortest, covered } = answer;
  const label = `${lengthSpoken(scene, covered.cost)}, ${lengthSpoken(scene, covered.inSight)} seen`;
  return {
    captions,
    overlays: [
      ...(heatMap(scene, [side, who]).overlays ?? []),
      { show: "route", style: "other", points: [shortest.start, ...shortest.path] },
      { show: "route", points: [covered.start, ...covered.path], turnEnds: covered.turns.ends, label },
    ],
  };
}

function vantageOf(scene: Scene, typed: readonly string[], { pace, climb }: RulingOptions): Drawing {
  const [who, target, weapon] = typed;
  if (typed.length < 2 || typed.length > 3) {
    refuse(["--vantage"], "takes a creature, a target and at most one weapon, as in `--vantage ada orc bow`");
  }
  const { places, cell, reasons } = vantage(scene, { who, target: parsePlace(target), weapon, pace, climb });
  const cells = places.map(({ at, hitChance }) => ({ at, value: Math.round(100 * hitChance) }));
  const best = places.length > 0 ? route(scene, { who, to: places[0].at, pace, climb }) : undefined;
  return {
    captions: reasons.map(({ text }) => text),
    overlays: [
      { show: "heat", cells, cell, most: 100, counts: "in 100 to hit" },
      ...(best?.possible ? [{ show: "route" as const, points: [best.start, ...best.path], label: "best" }] : []),
    ],
  };
}

/** A route that bent round hidden quicksand would give it away. */
function withoutSecrets(scene: Scene, options: RulingOptions): Scene {
  const askedAbout = [
    options.as,
    options.reach,
    options.route?.[0],
    options.covered?.[0],
    options.vantage?.[0],
    options.exposure?.[1],
    options.look?.[0],
  ];
  return reviseScene(scene, {
    terrain: scene.terrain.pieces.filter(({ kind }) => !isHiddenHazard(kind)).map(({ data }) => data),
    creatures: scene.data.creatures.filter(({ id, hidden }) => !hidden || askedAbout.includes(id)),
  });
}

export function rulingsToDraw(whole: Scene, options: RulingOptions): Drawing {
  const scene = options.players ? withoutSecrets(whole, options) : whole;
  const view = options.as === undefined ? {} : viewOf(scene, options.as, options);
  const drawings = [
    view,
    options.exposure ? heatMap(scene, options.exposure) : {},
    options.reach === undefined ? {} : reachOf(scene, options.reach, options),
    options.route ? routeOf(scene, options.route, options) : {},
    options.vantage ? vantageOf(scene, options.vantage, options) : {},
    options.covered ? coveredOf(scene, options.covered, options) : {},
    options.look ? sightLine(scene, options.look) : {},
  ];
  return {
    ...view,
    captions: drawings.flatMap(({ captions = [] }) => captions),
    overlays: drawings.flatMap(({ overlays = [] }) => overlays),
  };
}

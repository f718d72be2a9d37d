// Asks the questions that `render` is to draw.

import {
  coveredRoute,
  creatureNamed,
  exposure,
  type FieldOfView,
  type FoundRoute,
  fieldOfView,
  heatOf,
  look,
  type Pace,
  reach,
  reviseScene,
  route,
  type Scene,
  subjectOf,
  vantage,
} from "../index.ts";
import { type SheetOptions, showsOn, sideViewOf, sightLineOf } from "../render/index.ts";
import { refuse } from "../rules/index.ts";
import { isHiddenHazard, type Level, levelNamed, placeOf, positionOf } from "../scene/index.ts";
import { headline } from "./commands/look.ts";
import { placeTyped, type Setting } from "./places.ts";
import { lengthSpoken, levelOf } from "./print.ts";

export interface RulingOptions {
  readonly as?: string;
  readonly exposure?: readonly string[];
  readonly look?: readonly string[];
  readonly route?: readonly string[];
  readonly covered?: readonly string[];
  readonly vantage?: readonly string[];
  readonly reach?: string;
  readonly pace?: Pace;
  readonly climb?: boolean;
  readonly altitude?: number;
  readonly players?: boolean;
}

type Drawing = Partial<SheetOptions>;

interface Asking extends Setting {
  readonly options: RulingOptions;
  /** The level that the picture is of. */
  readonly shown: Level;
}

function viewOf(asking: Asking, typed: string): Drawing {
  const { scene, shown, options } = asking;
  const who = placeTyped(asking, typed, "--as");
  const observer = subjectOf(scene, who, "--as");
  const isOwnLevel = (levelOf(scene, who) ?? shown.id) === shown.id;
  const perceived = scene.creatures.filter(
    (other) =>
      other.id === who ||
      ((isOwnLevel || showsOn(scene, shown, other)) && look(scene, { from: who, to: other.id }).perceives),
  );
  const { name } = observer;
  const isPlace = observer.id === "";
  const fieldOn = ({ id }: Level): FieldOfView => fieldOfView(scene, { who, level: id });
  return {
    captions: [isPlace ? `What someone at ${name.replace("the spot at ", "")} perceives.` : `What ${name} perceives.`],
    field: fieldOn(shown),
    fieldsBelow: fieldOn,
    unseen: options.players ? 1 : undefined,
    only: new Set(perceived.map(({ id }) => id)),
    selected: new Set([observer.id]),
    overlays: isPlace ? [{ show: "viewpoint", at: observer.at }] : [],
  };
}

function sightLine(asking: Asking, typed: readonly string[]): Drawing {
  const { scene, options } = asking;
  if (typed.length !== 2) refuse(["--look"], "takes two creatures or places, as in `--look ada C4`");
  const [from, to] = typed.map((end) => placeTyped(asking, end, "--look"));
  for (const end of [from, to]) subjectOf(scene, end, "--look");
  const answer = look(scene, { from, to });
  const sideView = sideViewOf(scene, { from, to }, answer);
  // Where the unseen is hidden outright, a section would give it away.
  const isSecret = options.players && options.as !== undefined;
  return {
    captions: [headline(scene, from, to, answer)],
    overlays: [sightLineOf(scene.board, answer)],
    sideView: sideView.matters && !isSecret ? sideView : undefined,
  };
}

function heatMap({ scene, shown, options }: Asking, [side, who, ...more]: readonly string[]): Drawing {
  if (more.length > 0) refuse(["--exposure"], "takes a side and at most one creature, as in `--exposure orcs ada`");
  const level = who !== undefined && levelOf(scene, who) === shown.id ? undefined : shown.id;
  const answer = exposure(scene, { side, who, level, altitude: options.altitude });
  return { captions: [answer.reasons[0].text], overlays: [{ show: "heat", counts: "watching", ...heatOf(answer) }] };
}

const lineOf = (scene: Scene, who: string, { start, path }: FoundRoute) =>
  ({ show: "route", points: [start, ...path], level: levelOf(scene, who) }) as const;

function routeOf(asking: Asking, [who, ...stops]: readonly string[]): Drawing {
  const {
    scene,
    options: { pace, climb },
  } = asking;
  const via = stops.map((stop) => placeTyped(asking, stop, "--route"));
  const to = via.pop() ?? refuse(["--route"], "takes a creature and a place, as in `--route ada C4`");
  const mover = creatureNamed(scene, who, ["--route"]);
  const answer = route(scene, { who, to, via, pace, climb });
  if (!answer.possible) {
    const ends = [mover, positionOf(scene.board, to, mover.size, ["--route"], mover)];
    const points = ends.map((end) => placeOf(scene.board, end));
    return { captions: answer.reasons.map(({ text }) => text), overlays: [{ show: "route", style: "barred", points }] };
  }
  const { turns, cost, summary } = answer;
  const inTurns = turns.count !== null && turns.count > 1 ? `, ${turns.count} turns` : "";
  return {
    captions: [
      `${mover.name}'s route: ${summary}`,
      ...(turns.count === null ? answer.reasons.slice(-1).map(({ text }) => text) : []),
    ],
    overlays: [{ ...lineOf(scene, who, answer), turnEnds: turns.ends, label: lengthSpoken(scene, cost) + inTurns }],
  };
}

function reachOf({ scene, options: { pace, climb } }: Asking, who: string): Drawing {
  const { name, level } = creatureNamed(scene, who, ["--reach"]);
  const { cells, area, areas = [{ level: level.id, area }], budget } = reach(scene, { who, pace, climb });
  return {
    captions: [`Where ${name} can get to for ${lengthSpoken(scene, budget)}.`],
    overlays: areas.map((each) => ({ show: "reach", cells, area: each.area, level: each.level })),
  };
}

function coveredOf(asking: Asking, typed: readonly string[]): Drawing {
  const {
    scene,
    options: { pace, climb },
  } = asking;
  if (typed.length !== 3) refuse(["--covered"], "takes a creature, a place and a side, as in `--covered ada C4 orcs`");
  const [who, to, side] = typed;
  const answer = coveredRoute(scene, { who, to: placeTyped(asking, to, "--covered"), side, pace, climb });
  const captions = answer.reasons.map(({ text }) => text);
  if (!answer.possible) return { captions };
  const { shortest, covered } = answer;
  const label = `${lengthSpoken(scene, covered.cost)}, ${lengthSpoken(scene, covered.inSight)} seen`;
  return {
    captions,
    overlays: [
      ...(heatMap(asking, [side, who]).overlays ?? []),
      { ...lineOf(scene, who, shortest), style: "other" },
      { ...lineOf(scene, who, covered), turnEnds: covered.turns.ends, label },
    ],
  };
}

function vantageOf(asking: Asking, typed: readonly string[]): Drawing {
  const {
    scene,
    options: { pace, climb },
  } = asking;
  if (typed.length < 2 || typed.length > 3) {
    refuse(["--vantage"], "takes a creature, a target and at most one weapon, as in `--vantage ada orc bow`");
  }
  const [who, named, weapon] = typed;
  const target = placeTyped(asking, named, "--vantage");
  const { places, cell, reasons } = vantage(scene, { who, target, weapon, pace, climb });
  const cells = places.map(({ at, level, hitChance }) => ({ at, level, value: Math.round(100 * hitChance) }));
  const [to] = places.map(({ at, level, altitude }) => ({ at, level, altitude }));
  const best = to && route(scene, { who, to, pace, climb });
  return {
    captions: reasons.map(({ text }) => text),
    overlays: [
      { show: "heat", cells, cell, level: levelOf(scene, who), most: 100, counts: "in 100 to hit" },
      ...(best?.possible ? [{ ...lineOf(scene, who, best), label: "best" }] : []),
    ],
  };
}

/** The creatures and places whose rulings are asked for. */
function subjectsIn({ as, look, reach, route, covered, vantage, exposure }: RulingOptions): string[] {
  return [as, look?.[0], reach, route?.[0], covered?.[0], vantage?.[0], exposure?.[1]].flatMap((each) => each ?? []);
}

/** A route that bent round hidden quicksand would give it away. */
function withoutSecrets(scene: Scene, options: RulingOptions): Scene {
  const askedAbout = subjectsIn(options);
  return reviseScene(scene, {
    terrain: scene.terrain.pieces.filter(({ kind }) => !isHiddenHazard(kind)).map(({ data }) => data),
    creatures: scene.data.creatures.filter(({ id, hidden }) => !hidden || askedAbout.includes(id)),
  });
}

/** Without `--level`, the picture is of the level of whoever is asked about. */
export function rulingsToDraw(setting: Setting, options: RulingOptions): Omit<Drawing, "level"> & { level: Level } {
  const scene = options.players ? withoutSecrets(setting.scene, options) : setting.scene;
  const named = [...subjectsIn(options), ...(options.look ?? []), ...(options.vantage?.slice(1, 2) ?? [])];
  const [usual] = named.flatMap((typed) => levelOf(scene, placeTyped(setting, typed, "place")) ?? []);
  const shown = setting.picked ?? levelNamed(scene.board, usual, []);
  const asking = { ...setting, scene, options, shown };
  const drawn = scene.creatures.filter((each) => named.includes(each.id) || showsOn(scene, shown, each));
  const drawings = [
    options.as === undefined ? {} : viewOf(asking, options.as),
    options.exposure ? heatMap(asking, options.exposure) : {},
    options.reach === undefined ? {} : reachOf(asking, options.reach),
    options.route ? routeOf(asking, options.route) : {},
    options.vantage ? vantageOf(asking, options.vantage) : {},
    options.covered ? coveredOf(asking, options.covered) : {},
    options.look ? sightLine(asking, options.look) : {},
  ];
  return {
    only: new Set(drawn.map(({ id }) => id)),
    ...drawings[0],
    level: shown,
    sideView: drawings.find(({ sideView }) => sideView)?.sideView,
    captions: drawings.flatMap(({ captions = [] }) => captions),
    overlays: drawings.flatMap(({ overlays = [] }) => overlays),
  };
}

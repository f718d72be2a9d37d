// Why there is no route. Each thing that might be the cause is lifted in turn, and named only if a route then opens.

import type { Point } from "../../geometry/point.ts";
import { memoize } from "../../memoize.ts";
import { describePlace } from "../../scene/board.ts";
import { barsMovement } from "../../scene/kinds.ts";
import { compilePiece, type Piece } from "../../scene/pieces.ts";
import { layTerrain, type Terrain } from "../../scene/terrain.ts";
import { type Reason, say } from "../reasons.ts";
import { reasonsToStop } from "./account.ts";
import { foesOf, type Mover } from "./mover.ts";
import { pathfinderFor } from "./pathfinder.ts";
import { CLIFF, flagsOf, HAZARD, isOpenAir, type StepEvent, type Stop } from "./step.ts";
import { walk } from "./walk.ts";

interface RouteQuery {
  readonly mover: Mover;
  readonly refused: number;
}

const wayFor = ({ mover, refused }: RouteQuery, goal: Point): Point[] | undefined =>
  pathfinderFor(mover).route(mover, [goal], refused);

export const withDoorsOpen = memoize((terrain: Terrain): Terrain => {
  const { board, pieces } = terrain;
  const open = (piece: Piece): Piece => {
    const { opening } = piece.kind;
    if (!opening || opening.isOpen || !barsMovement(piece.kind)) return piece;
    return compilePiece(board, { ...piece.data, [opening.flag]: true }, piece);
  };
  return layTerrain(board, pieces.map(open), terrain);
});

/** Takes one sort of hindrance away. */
type Relaxation = (query: RouteQuery) => RouteQuery;

/** Each relaxation makes another scene, since what failed searches remember is kept by scene. */
function relaxationsFor({ mover, refused }: RouteQuery): Relaxation[] {
  const { body, profile, darkness, blindFactor } = mover;
  const terrain = withDoorsOpen(mover.terrain);
  const relax =
    (inScene: Partial<Mover["scene"]>, inMover: Partial<Mover> = {}, flags = 0): Relaxation =>
    (before) => ({
      mover: { ...before.mover, ...inMover, scene: { ...before.mover.scene, ...inScene } },
      refused: before.refused & ~flags,
    });
  const has = (does: string): boolean => profile.ground.items.some(({ effect }) => effect.does === does);
  return [
    terrain !== mover.terrain && relax({}, { terrain }),
    foesOf(mover).length > 0 && relax({ creatures: [body] }),
    darkness !== undefined && blindFactor === Infinity && relax({}, { darkness: undefined }),
    has("endangers") && relax({}, {}, HAZARD),
    (has("shapesGround") || [...profile.obstacleCosts.values()].some(({ takes }) => takes === "climb")) &&
      (refused & CLIFF) !== 0 &&
      relax({}, {}, CLIFF),
  ].filter((each) => each !== false);
}

/** What a route may not pass on a straight leg. */
function hindranceOn({ mover, refused }: RouteQuery, from: Point, to: Point): StepEvent | Stop | undefined {
  const { steps, stop } = walk({ ...mover, start: from, flies: false }, [to]);
  for (const { terrainCost } of steps) for (const met of terrainCost.events) if (flagsOf([met]) & refused) return met;
  return stop?.why === "occupied" ? undefined : stop;
}

function reasonsFor(mover: Mover, hindrance: StepEvent | Stop, from: Point): Reason[] {
  const { board } = mover.scene;
  const words = { who: mover.body.name, place: describePlace(board, from, mover.body.size) };
  if ("why" in hindrance) return [...reasonsToStop(mover, hindrance, from), say(board, "wayEnds", words)];
  if (hindrance.kind === "cliff" || hindrance.kind === "obstacle")
    return [say(board, "cliffOnTheWay", words, hindrance.piece), say(board, "routeLimits", words)];
  if (hindrance.kind === "hazard" && isOpenAir(hindrance)) return [say(board, "floorEnds", words)];
  return hindrance.kind === "hazard"
    ? [say(board, "hazardOnTheWay", words, hindrance.piece), say(board, "wayEnds", words)]
    : [];
}

const sourceOf = (hindrance: StepEvent | Stop | undefined): unknown =>
  hindrance && ("piece" in hindrance ? hindrance.piece : "creature" in hindrance ? hindrance.creature : true);

/** What stops the mover on a path for good: the last thing on it to whose near side it can get. */
function causeAlong(query: RouteQuery, path: readonly Point[]): Reason[] {
  const { mover, refused } = query;
  const places = [
    mover.start,
    ...path.flatMap((to, i) => pathfinderFor(mover).placesAlong(mover, path[i - 1] ?? mover.start, to)),
  ];
  const hindrances = places.slice(1).map((to, i) => hindranceOn(query, places[i], to));
  let cause: StepEvent | Stop | undefined;
  let reached = mover.start;
  hindrances.forEach((hindrance, i) => {
    if (!hindrance || sourceOf(hindrance) === sourceOf(hindrances[i - 1])) return;
    if (cause && !wayFor({ mover: { ...mover, start: reached }, refused }, places[i])) return;
    [cause, reached] = [hindrance, places[i]];
  });
  if (cause) return reasonsFor(mover, cause, reached);
  // A large creature's level depends on where it came from, so only the whole walk may show its cliff.
  const step = walk(mover, places.slice(1)).steps.find(({ terrainCost }) => flagsOf(terrainCost.events) & CLIFF);
  return (
    step?.terrainCost.events.flatMap((met) =>
      flagsOf([met]) & (CLIFF | HAZARD) ? reasonsFor(mover, met, step.from) : [],
    ) ?? []
  );
}

function causesOf(query: RouteQuery, goal: Point): Reason[] {
  const relaxations = relaxationsFor(query);
  const unhindered = relaxations.reduce((before, relax) => relax(before), query);
  const way = relaxations.length > 0 ? wayFor(unhindered, goal) : undefined;
  if (!way) return causeAlong(unhindered, [goal]);
  const ways =
    relaxations.length === 1
      ? [way]
      : relaxations.map((relax) => wayFor(relax(query), goal)).filter((each) => each !== undefined);
  if (ways.length > 0) return ways.flatMap((each) => causeAlong(query, each));
  // No one change is enough, so climbing is no answer: the cause is what would stop a climber.
  return causeAlong({ ...query, refused: query.refused & ~CLIFF }, way);
}

/** The reasons why no route passes through these stops: those of the first stage that has none. */
export function whyNoRoute(mover: Mover, stops: readonly Point[], refused: number): Reason[] {
  const stages = stops.map((goal, i) => ({ goal, mover: i > 0 ? { ...mover, start: stops[i - 1] } : mover, refused }));
  const stage = stages.find((each, i) => i === stops.length - 1 || !wayFor(each, each.goal)) ?? stages[0];
  return causesOf(stage, stage.goal);
}

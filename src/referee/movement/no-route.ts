// Why there is no route. Each thing that might be the cause is lifted in turn, and named only if a route then opens.
import { distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import { OPEN } from "../../rules/packs/staples.ts";
import { describePlace } from "../../scene/board.ts";
import { blockAt, centreOf } from "../../scene/grid.ts";
import { barsMovement } from "../../scene/kinds.ts";
import { compilePiece, type Piece } from "../../scene/pieces.ts";
import { layTerrain, type Terrain } from "../../scene/terrain.ts";
import { type Reason, say } from "../reasons.ts";
import { reasonsToStop } from "./account.ts";
import { gridRoute } from "./grid/route.ts";
import { gridlessRoute } from "./gridless/route.ts";
import { foesOf, type Mover } from "./mover.ts";
import { CLIFF, flagsOf, HAZARD, type StepEvent, type Stop } from "./step.ts";
import { walk } from "./walk.ts";

/** In squares: how much of a gridless way is tried at a time, so that each thing on it is met alone. */
const STRETCH = 0.5;

interface Attempt {
  readonly mover: Mover;
  readonly refused: number;
}

export function searchFor(mover: Mover, stops: readonly Point[], refused: number): Point[] | undefined {
  return (mover.scene.board.grid ? gridRoute : gridlessRoute)(mover, stops, refused);
}

const wayFor = ({ mover, refused }: Attempt, goal: Point): Point[] | undefined => searchFor(mover, [goal], refused);

const isShut = ({ kind }: Piece): boolean => kind.settings[OPEN] === false && barsMovement(kind);

const opened = new WeakMap<Terrain, Terrain>();

function withDoorsOpen(terrain: Terrain): Terrain {
  const { board, pieces } = terrain;
  const open = (piece: Piece): Piece =>
    isShut(piece) ? compilePiece(board, { ...piece.data, [OPEN]: true }, piece) : piece;
  if (!opened.has(terrain)) opened.set(terrain, layTerrain(board, pieces.map(open), terrain));
  return opened.get(terrain) as Terrain;
}

/** Takes one sort of hindrance away. */
type Lift = (attempt: Attempt) => Attempt;

/** Each lift makes another scene, since what failed searches remember is kept by scene. */
function liftsFor({ mover, refused }: Attempt): Lift[] {
  const { scene, body, gait, darkness, blindFactor } = mover;
  const terrain = withDoorsOpen(scene.terrain);
  const lift =
    (inScene: Partial<Mover["scene"]>, inMover: Partial<Mover> = {}, flags = 0): Lift =>
    (before) => ({
      mover: { ...before.mover, ...inMover, scene: { ...before.mover.scene, ...inScene } },
      refused: before.refused & ~flags,
    });
  const has = (does: string): boolean => gait.ground.items.some(({ effect }) => effect.does === does);
  return [
    terrain !== scene.terrain && lift({ terrain }),
    foesOf(mover).length > 0 && lift({ creatures: [body] }),
    darkness !== undefined && blindFactor === Infinity && lift({}, { darkness: undefined }),
    has("endangers") && lift({}, {}, HAZARD),
    has("shapesGround") && (refused & CLIFF) !== 0 && lift({}, {}, CLIFF),
  ].filter((each) => each !== false);
}

/** The places along a path, a step or a `STRETCH` apart. On a grid, each leg is drawn as the nearest steps. */
function placesAlong({ scene: { board }, body, start }: Mover, path: readonly Point[]): Point[] {
  const { grid } = board;
  return path.flatMap((to, i) => {
    const from = i > 0 ? path[i - 1] : start;
    const longerLeg = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    const count = grid ? Math.round(longerLeg / grid.cell) : Math.ceil(distanceBetween(from, to) / STRETCH);
    const places = Array.from({ length: count }, (_, step) => pointAlong(from, to, (step + 1) / count));
    return grid ? places.map((at) => centreOf(grid, blockAt(grid, at, body.size))) : places;
  });
}

/** What a route may not pass on a straight leg. */
function hindranceOn({ mover, refused }: Attempt, from: Point, to: Point): StepEvent | Stop | undefined {
  const { steps, stop } = walk({ ...mover, start: from }, [to]);
  for (const { terrainCost } of steps) for (const met of terrainCost.events) if (flagsOf([met]) & refused) return met;
  return stop?.why === "occupied" ? undefined : stop;
}

function reasonsFor(mover: Mover, hindrance: StepEvent | Stop, from: Point): Reason[] {
  const { board } = mover.scene;
  const words = { who: mover.body.name, place: describePlace(board, from, mover.body.size) };
  if ("why" in hindrance) return [...reasonsToStop(mover, hindrance, from), say(board, "wayEnds", words)];
  if (hindrance.kind === "cliff")
    return [say(board, "cliffOnTheWay", words, hindrance.piece), say(board, "routeLimits", words)];
  return hindrance.kind === "hazard"
    ? [say(board, "hazardOnTheWay", words, hindrance.piece), say(board, "wayEnds", words)]
    : [];
}

const sourceOf = (hindrance: StepEvent | Stop | undefined): unknown =>
  hindrance && ("piece" in hindrance ? hindrance.piece : "creature" in hindrance ? hindrance.creature : true);

/** What stops the mover on a path for good: the last thing on it to whose near side it can get. */
function causeAlong(attempt: Attempt, path: readonly Point[]): Reason[] {
  const { mover, refused } = attempt;
  const places = [mover.start, ...placesAlong(mover, path)];
  const hindrances = places.slice(1).map((to, i) => hindranceOn(attempt, places[i], to));
  let cause: StepEvent | Stop | undefined;
  let reached = mover.start;
  hindrances.forEach((hindrance, i) => {
    if (!hindrance || sourceOf(hindrance) === sourceOf(hindrances[i - 1])) return;
    if (cause && !searchFor({ ...mover, start: reached }, [places[i]], refused)) return;
    [cause, reached] = [hindrance, places[i]];
  });
  if (cause) return reasonsFor(mover, cause, reached);
  // A large creature's level depends on where it came from, so only the whole walk may show its cliff.
  const step = walk(mover, places.slice(1)).steps.find(({ terrainCost }) => flagsOf(terrainCost.events) & CLIFF);
  return step?.terrainCost.events.flatMap((met) => reasonsFor(mover, met, step.from)) ?? [];
}

function causesOf(attempt: Attempt, goal: Point): Reason[] {
  const lifts = liftsFor(attempt);
  const unhindered = lifts.reduce((before, lift) => lift(before), attempt);
  const way = lifts.length > 0 ? wayFor(unhindered, goal) : undefined;
  if (!way) return causeAlong(unhindered, [goal]);
  const ways =
    lifts.length === 1 ? [way] : lifts.map((lift) => wayFor(lift(attempt), goal)).filter((each) => each !== undefined);
  if (ways.length > 0) return ways.flatMap((each) => causeAlong(attempt, each));
  // No one change is enough, so climbing is no answer: the cause is what would stop a climber.
  return causeAlong({ ...attempt, refused: attempt.refused & ~CLIFF }, way);
}

/** The reasons why no route passes through these stops: those of the first stage that has none. */
export function whyNoRoute(mover: Mover, stops: readonly Point[], refused: number): Reason[] {
  const stages = stops.map((goal, i) => ({ goal, mover: i > 0 ? { ...mover, start: stops[i - 1] } : mover, refused }));
  const stage = stages.find((each, i) => i === stops.length - 1 || !wayFor(each, each.goal)) ?? stages[0];
  return causesOf(stage, stage.goal);
}

// The geometry of a side view. Lengths are in squares: x runs from the observer towards the target.
import { clamp, distanceBetween, EPSILON, nearestShare, type Point, pointAlong } from "../../geometry/point.ts";
import { measure, type Spans, subtract } from "../../geometry/spans.ts";
import type { LookAnswer, LookQuestion } from "../../referee/sight/look.ts";
import { nameOf, type Stance, stanceNamed, stancesOf } from "../../referee/stance.ts";
import { hangs } from "../../scene/bands.ts";
import { type Board, inSquares } from "../../scene/board.ts";
import { floorBelow, floorsOf } from "../../scene/floors.ts";
import type { Level } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { wholeOf } from "../../scene/storeys.ts";
import {
  type CutFloor,
  type CutGround,
  type CutPiece,
  cutFloors,
  cutGround,
  cutPieces,
  type Plane,
  type Stretch,
} from "./cut.ts";

export interface Figure {
  readonly name: string;
  /** None for a place. */
  readonly side: string | undefined;
  readonly x: number;
  readonly size: number;
  readonly feet: number;
  readonly top: number;
  /** From the floor beneath it, or the surface above it, to its feet. */
  readonly clearance: number;
}

export interface SideView {
  readonly board: Board;
  /** Whether height bears on the ruling. If not, the view tells nothing that the map does not. */
  readonly matters: boolean;
  readonly observer: Figure;
  readonly target: Figure;
  /** Other creatures that the line passes over, under or through. */
  readonly others: readonly Figure[];
  /** The parts of the target's height that are hidden, and the rest: in shares from its feet. */
  readonly hidden: Spans;
  readonly exposed: Spans;
  /** Whether even what is exposed goes unperceived, as in the dark. */
  readonly isConcealed: boolean;
  /** Where the line is stopped, if it is: x and height. */
  readonly stop: Point | undefined;
  /** The highest level under both whose floor is the whole map, and its ground. */
  readonly level: Level;
  readonly ground: readonly CutGround[];
  readonly floors: readonly CutFloor[];
  readonly pieces: readonly CutPiece[];
  /** Those of `pieces` that lie between the two; or if the line is stopped, that stop it. */
  readonly met: readonly CutPiece[];
  /** The heights that must be in view. */
  readonly bottom: number;
  readonly top: number;
}

function figureOf(scene: Scene, stance: Stance, x: number): Figure {
  const { body, size, feet, top, depth, ground } = stance;
  const floor = floorBelow(scene, stance);
  const drop = feet - floor.elevation - (floor.level === stance.level ? ground : 0);
  return {
    name: nameOf(scene.board, stance),
    side: scene.creatureById.get(body.id)?.side,
    x,
    size,
    feet: feet - depth,
    top: top - depth,
    clearance: depth > 0 ? -depth : drop,
  };
}

/** Runs on past both ends. Between one and another straight above it, it runs east. */
function planeThrough(start: Point, end: Point, beyond: number): Plane {
  const length = distanceBetween(start, end);
  const ahead: Point = length > EPSILON ? pointAlong(start, end, 1 / length) : [start[0] + 1, start[1]];
  const [from, to] = [-beyond, length + beyond];
  return { from, to, ends: [pointAlong(start, ahead, from), pointAlong(start, ahead, to)] };
}

/** A low obstacle that the line misses may still lie before one side of the target, and hide some of its height. */
function obstaclesBeside(scene: Scene, start: Point, target: Stance, crossed: readonly CutPiece[]): CutPiece[] {
  const length = distanceBetween(start, target.at);
  if (length <= EPSILON) return [];
  const [dx, dy] = [start[1] - target.at[1], target.at[0] - start[0]].map((part) => (part * target.size) / 2 / length);
  return [-1, 1]
    .flatMap((side) =>
      cutPieces(scene, { from: 0, to: length, ends: [start, [target.at[0] + side * dx, target.at[1] + side * dy]] }),
    )
    .filter(({ form, kind }) => form === "solid" && (kind.height !== undefined || hangs(kind)))
    .filter(({ kind }) => !crossed.some((piece) => piece.kind === kind && piece.to > 0 && piece.from < length));
}

const holds = ({ from, to }: Stretch, x: number): boolean => from - 1e-3 <= x && x <= to + 1e-3;

/** Where the line to the target's middle meets a floor, or else on the piece at which the answer has it stopped. */
function stopOf(view: Pick<SideView, "observer" | "target" | "floors" | "pieces">, share: number): Point {
  const { observer, target, floors, pieces } = view;
  const along = (t: number): Point => pointAlong([0, observer.top], [target.x, (target.feet + target.top) / 2], t);
  const [x, height] = along(share);
  const [piece] = pieces
    .filter((piece) => piece.form === "solid" && holds(piece, x))
    .map(({ bottom, top }) => clamp(height, bottom, top))
    .sort((a, b) => Math.abs(a - height) - Math.abs(b - height));
  const [floor] = floors
    .map((floor) => ({ floor, t: (floor.bottom - observer.top) / (along(1)[1] - observer.top) }))
    .filter(({ floor, t }) => t >= 0 && t <= 1 && holds(floor, along(t)[0]))
    .sort((a, b) => a.t - b.t);
  return floor && (piece === undefined || floor.t < share) ? along(floor.t) : [x, piece ?? height];
}

function othersAlong(scene: Scene, ends: readonly Stance[], end: Point): Figure[] {
  const start = ends[0].at;
  return scene.creatures.flatMap(({ id, at, size, data }) => {
    const share = nearestShare(...at, ...start, ...end);
    const isPassed = share > 0 && share < 1 && distanceBetween(at, pointAlong(start, end, share)) < size / 2;
    if (!isPassed || data.hidden || ends.some(({ body }) => body.id === id)) return [];
    return figureOf(scene, stanceNamed(scene, id, []), share * distanceBetween(start, end));
  });
}

/** The section along the line of a `look`. What is hidden comes from its answer, and is not judged again. */
export function sideViewOf(
  anyScene: Scene,
  { from, to }: Pick<LookQuestion, "from" | "to">,
  { line, blocked, concealment }: Pick<LookAnswer, "line" | "blocked" | "concealment">,
): SideView {
  const scene = wholeOf(anyScene);
  const { board } = scene;
  const ends = stancesOf(scene, from, to);
  const [start, end] = [ends[0].at, inSquares(board, line.to)];
  const length = distanceBetween(start, end);
  const [observer, target] = ends.map((stance, i) => figureOf(scene, stance, i * length));
  const hidden = blocked ? [0, 1] : (line.hidden ?? []);

  const lowest = Math.min(...[observer, target].map(({ feet, clearance }) => feet - Math.max(0, clearance)));
  const highest = Math.max(...[observer, target].map(({ top, feet, clearance }) => Math.max(top, feet - clearance)));
  const plane = planeThrough(start, end, length / 2 + 3 * (highest - lowest) + 2);
  const underfoot = Math.min(...ends.map((stance) => floorBelow(scene, stance).elevation));
  const { level } = floorsOf(scene).findLast(({ zones, elevation }) => !zones && elevation <= underfoot) ?? ends[0];
  const [ground, floors] = [cutGround(scene, level, plane), cutFloors(scene, level, plane)];
  const crossed = cutPieces(scene, plane).filter(({ kind }) => kind.top > level.elevation + EPSILON);
  const pieces = line.hidden ? [...crossed, ...obstaclesBeside(scene, start, ends[1], crossed)] : crossed;

  const marked = Math.min(1, ...line.marks.filter(({ kind }) => kind === "blocked").map((mark) => mark.from));
  const stop = blocked ? stopOf({ observer, target, floors, pieces }, marked) : undefined;
  const isMet = (stretch: Stretch): boolean =>
    stop ? holds(stretch, stop[0]) : stretch.to >= 0 && stretch.from <= length;
  const met = pieces.filter((piece) => isMet(piece) && piece.top > lowest + EPSILON && piece.form !== "water");
  const ceiling = Math.max(...ends.map((stance) => stance.level.ceiling));
  const banded = met.filter(
    ({ kind, form, bottom, top }) =>
      form !== "clear" && bottom < ceiling && (hangs(kind) || top < (form === "solid" ? ceiling : highest - EPSILON)),
  );
  const rises = ground.filter((stretch) => isMet(stretch) && stretch.top > lowest + EPSILON);
  // A top far overhead would squeeze the two creatures flat.
  const tops = [...banded, ...rises].map(({ top }) => top).filter((top) => top - lowest <= 2.5 * (highest - lowest));
  const matters =
    Math.abs(observer.feet - target.feet) > EPSILON ||
    ends.some(({ altitude }) => altitude !== 0) ||
    measure(line.hidden ?? []) > 0 ||
    banded.length + rises.length > 0;
  const [bottom, top] = [lowest, Math.max(highest, ...tops)];
  return {
    ...{ board, matters, observer, target, level, ground, floors, pieces, hidden, stop, bottom, top },
    met: met.filter((piece) => (stop ? piece.bottom <= stop[1] && stop[1] <= piece.top : piece.bottom < top)),
    others: stop ? [] : othersAlong(scene, ends, end).filter((other) => other.top > bottom && other.feet < top),
    isConcealed: concealment === "total",
    exposed: subtract([0, 1], hidden),
  };
}

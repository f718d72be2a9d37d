// Where a mover would be blinded, remembered for as long as the lights and the terrain stay as they are.
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import type { Spans } from "../../geometry/spans.ts";
import type { Body } from "../../scene/creatures.ts";
import { centreOf, type Grid, spanOf } from "../../scene/grid.ts";
import { layers, passagesAlong, stretchesOf } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { canBeBlinded, isBlinded } from "../sight/blinded.ts";
import { shiningLights } from "../sight/light.ts";
import { stand } from "../stance.ts";

export interface Darkness {
  readonly scene: Scene;
  readonly body: Body;
  /** On a grid, for each block by its top left cell: 0 until judged, then `SEES` or `BLINDED`. */
  readonly cells: Uint8Array;
}

export const SEES = 1;
export const BLINDED = 2;

const MOST_KEPT = 16;
/** In squares: how often a gridless leg is tested where light may fall on it. */
const PROBE_STEP = 0.25;

const kept = new WeakMap<Terrain, Map<string, Darkness>>();

/** `undefined` when the creature is blinded nowhere, or the rules in force make nothing of it. */
export function darknessFor(scene: Scene, body: Body): Darkness | undefined {
  const { terrain, board } = scene;
  if (!board.rules.blindfight || !canBeBlinded(scene, body)) return undefined;
  const lanterns = scene.creatures.filter((other) => other.light && other.id !== body.id);
  const { senses, light, size, depth, conditions, traits, native, swimSpeed } = body;
  const key = JSON.stringify([
    [senses, light, size, depth, conditions, traits, native, swimSpeed],
    lanterns.map((other) => [other.at, other.light]),
  ]);
  const known = kept.get(terrain) ?? new Map<string, Darkness>();
  kept.set(terrain, known);
  let darkness = known.get(key);
  if (darkness?.scene.lights !== scene.lights) {
    if (known.size >= MOST_KEPT) known.delete(known.keys().next().value as string);
    darkness = { scene, body, cells: new Uint8Array(board.grid ? board.grid.columns * board.grid.rows : 0) };
    known.set(key, darkness);
  }
  return darkness;
}

export function isBlindedAt({ scene, body }: Darkness, point: Point): boolean {
  return isBlinded(scene, stand(scene.terrain, body, point));
}

export function isBlindedIn(darkness: Darkness, cell: number): boolean {
  const { cells, scene, body } = darkness;
  if (cells[cell] === 0) {
    const grid = scene.board.grid as Grid;
    const block = { column: cell % grid.columns, row: Math.floor(cell / grid.columns), span: spanOf(grid, body.size) };
    cells[cell] = isBlindedAt(darkness, centreOf(grid, block)) ? BLINDED : SEES;
  }
  return cells[cell] === BLINDED;
}

/** The stretches of a gridless leg in which the mover is blinded. Along the edge of a dark area it is not. */
export function blindSpans(darkness: Darkness, a: Point, b: Point): Spans {
  const { terrain } = darkness.scene;
  const length = distanceBetween(a, b);
  const spans: number[] = [];
  const turnAt = (share: number): void => {
    if (spans.at(-1) === share) spans.pop();
    else spans.push(share);
  };
  const blindAt = (share: number): boolean => isBlindedAt(darkness, pointAlong(a, b, share));
  const lit = shiningLights(darkness.scene).length > 0;
  for (const { from, to, left, right } of stretchesOf(passagesAlong(terrain, layers.conceals(terrain), a, b), a, b)) {
    const onEdge = left.length !== right.length;
    const aside = (left.length < right.length ? 1e-7 : -1e-7) / length;
    const probe = onEdge
      ? (share: number): boolean => {
          const [x, y] = pointAlong(a, b, share);
          return blindAt(share) && isBlindedAt(darkness, [x + (b[1] - a[1]) * aside, y - (b[0] - a[0]) * aside]);
        }
      : blindAt;
    const inset = Math.min((to - from) / 2, 1e-7 / length);
    const probes = lit && left.length + right.length > 0 ? Math.ceil(((to - from) * length) / PROBE_STEP) : 0;
    let last = probes > 0 ? from + inset : (from + to) / 2;
    let blind = probe(last);
    if (blind) turnAt(from);
    for (let i = 1; i <= probes; i++) {
      const next = i === probes ? to - inset : from + ((to - from) * i) / probes;
      if (probe(next) !== blind) {
        turnAt(changeBetween(probe, last, next, blind, EPSILON / length));
        blind = !blind;
      }
      last = next;
    }
    if (blind) turnAt(to);
  }
  return spans;
}

/** Where a test that gives `atStart` at `start`, and the opposite at `end`, changes its answer. */
function changeBetween(
  test: (share: number) => boolean,
  start: number,
  end: number,
  atStart: boolean,
  slack: number,
): number {
  let [low, high] = [start, end];
  while (high - low > slack) {
    const middle = (low + high) / 2;
    if (test(middle) === atStart) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

// A search that knows nothing of corners or borders: A* over a close lattice, then random nudges to the path found.
// It asks only what a move along a leg costs.

import { seeded } from "../../bench/random.mjs";
import { BucketQueue } from "../../src/geometry/bucket-queue.ts";
import { crowdingAt } from "../../src/referee/movement/gridless/leg.ts";
import { foesOf, moverOf, occupantAt } from "../../src/referee/movement/mover.ts";
import { costOf, hazardsOf, walk } from "../../src/referee/movement/walk.ts";

const STEP = 0.25;
const commonFactor = (a, b) => (b === 0 ? a : commonFactor(b, a % b));
const OFFSETS = [-2, -1, 0, 1, 2]
  .flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [x, y]))
  .filter(([x, y]) => commonFactor(Math.abs(x), Math.abs(y)) === 1);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** What a route may pay for a path, in squares: `Infinity` if it may not take it. */
export function pathCost(mover, path, climb) {
  const walked = walk(mover, path);
  const cliff = walked.steps.some(({ terrainCost }) => terrainCost.events.some(({ kind }) => kind === "cliff"));
  const barred = walked.stop && walked.stop.why !== "occupied";
  return barred || hazardsOf(walked).length > 0 || (cliff && !climb) ? Infinity : costOf(walked);
}

function latticePath(mover, goal, climb) {
  // A little off the round numbers, on which the edges of pieces lie.
  const pointOf = (node) => [((node % 1000) + 0.013) * STEP, (Math.floor(node / 1000) + 0.017) * STEP];
  const [START, GOAL] = [-1, -2];
  const placeOf = (node) => (node === START ? mover.start : node === GOAL ? goal : pointOf(node));
  // A foe that the mover starts on bars nothing, wherever the leg starts.
  const scene = { ...mover.scene, creatures: foesOf(mover) };
  const first = Math.round(mover.start[0] / STEP) + 1000 * Math.round(mover.start[1] / STEP);
  const best = new Map([[START, { cost: 0 }]]);
  const queue = new BucketQueue();
  queue.restart(0, 0.01);
  queue.push(START, 0);
  const done = new Set();
  for (let position = queue.pop(); position > 0 && queue.items[position] !== GOAL; position = queue.pop()) {
    const node = queue.items[position];
    if (done.has(node)) continue;
    done.add(node);
    const here = { ...mover, scene, start: placeOf(node) };
    const around = OFFSETS.map(([x, y]) => (node === START ? first : node) + x + 1000 * y).filter(
      (next) => next >= 0 && next % 1000 < 900,
    );
    // A goal on a one-way line may be open only to a leg that starts far off.
    for (const next of [...around, GOAL]) {
      const toBeat = best.get(next)?.cost ?? Infinity;
      if (best.get(node).cost + apart(here.start, placeOf(next)) >= toBeat) continue;
      const cost = best.get(node).cost + pathCost(here, [placeOf(next)], climb);
      if (cost >= toBeat) continue;
      best.set(next, { cost, from: node });
      queue.push(next, cost + apart(placeOf(next), goal));
    }
  }
  if (!best.has(GOAL)) return undefined;
  const path = [];
  for (let node = GOAL; node !== START; node = best.get(node).from) path.unshift(placeOf(node));
  return path;
}

/** The cost of a path after dropping, adding and nudging its bends at random, wherever that pays. */
function nudged(mover, first, climb, tries) {
  const random = seeded(1);
  let path = first;
  let cost = pathCost(mover, path, climb);
  const consider = (other, gain) => {
    const otherCost = pathCost(mover, other, climb);
    if (otherCost < cost - gain) [path, cost] = [other, otherCost];
  };
  for (let i = path.length - 2; i >= 0; i--) consider(path.toSpliced(i, 1), -1e-9);
  for (let attempt = 0; attempt < tries; attempt++) {
    const i = Math.floor(random() * path.length);
    const range = 10 ** (-2.5 * random());
    const nudge = (point) => point.map((value) => value + range * (random() - 0.5));
    const [kind, share] = [random(), random()];
    if (kind < 0.2 || i === path.length - 1) {
      const between = path[i].map((value, axis) => value + share * ((path[i - 1] ?? mover.start)[axis] - value));
      consider(path.toSpliced(i, 0, nudge(between)), 1e-3);
    } else if (kind < 0.3) consider(path.toSpliced(i, 1), -1e-4);
    else consider(path.with(i, nudge(path[i])), 0);
  }
  return cost;
}

/** The least cost that it finds for `a` to get to a goal, also by improving on `hint`, a path that is known. */
export function fineCost(scene, goal, { climb, hint, tries = 600 }) {
  const mover = moverOf(scene, { who: "a" });
  const paths = [latticePath(mover, goal, climb), hint].filter((path) => path?.length > 0);
  return Math.min(...paths.map((path) => nudged(mover, path, climb, tries)));
}

/** Whether `a` starts with its base clear of all that it may not overlap. */
export function startsClear(scene) {
  const mover = moverOf(scene, { who: "a" });
  return !crowdingAt(mover.profile, scene.terrain, mover.start) && !occupantAt(mover, mover.start);
}

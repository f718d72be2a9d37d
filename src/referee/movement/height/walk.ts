// A path that may leave its floor, cut into runs for the flat rulings, with the steps and flights between them.
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import type { Floor } from "../../../scene/floors.ts";
import { liftOf, type Position } from "../../../scene/levels.ts";
import { type Mover, moverAt, startOf } from "../mover.ts";
import {
  type HazardEvent,
  hazardIn,
  isOpenAir,
  lengthOfStep,
  positionAfter,
  type Step,
  type Stop,
  stepCostOf,
} from "../step.ts";
import { type NextStep, takeStep } from "../take-step.ts";
import { fly } from "./flight.ts";
import { floorAtHeight, openAirOf } from "./floor-terrain.ts";
import {
  feetAt,
  floorBeneath,
  floorUnder,
  hindranceAt,
  moverOn,
  positionOn,
  positionWithFeet,
  walkFlat,
} from "./footholds.ts";
import { edgeStep, isOneStep, obstaclesIn, stairsStep, stepOnto } from "./links.ts";

/** A position as the floor that bears it has it. One who cannot fly, a step or less above a floor, is on that floor. */
export function settled(mover: Mover, position: Position): Position {
  const { scene, flies } = mover;
  const floor = floorUnder(mover, position);
  if (floor) return positionOn(mover, floor, position.at);
  if (flies) return position;
  const below = positionOn(mover, floorBeneath(mover, position, position.at), position.at);
  return isOneStep(mover, feetAt(scene, position) - feetAt(scene, below)) ? below : position;
}

function take(mover: Mover, steps: Step[], next: NextStep | Stop): Stop | undefined {
  if ("why" in next) return next;
  const { diagonals } = steps.at(-1) ?? mover.spent;
  const length =
    next.diagonal > 0 ? lengthOfStep(mover.scene.board.space.cells, next.diagonal, diagonals) : next.length;
  takeStep(mover, steps, { ...next, length });
  return undefined;
}

/** Adds a step `off` a floor, or else straight down from `here`: a fall, or a step down if the drop is small. */
function dropOff(mover: Mover, here: Position, off: Step | undefined, steps: Step[]): Stop | undefined {
  const { scene, body } = mover;
  const { from = here.at, to = here.at, length = 0, diagonal = 0, divisible } = off ?? {};
  const passed = off ? obstaclesIn([off]) : [];
  const there = moverOn(mover, floorBeneath(mover, here, to));
  const { level, altitude } = there;
  // A stretch starts on the floor's rim, which may be that of a bank too.
  const brink = divisible ? pointAlong(from, to, -1) : from;
  const fall = feetAt(scene, { ...here, at: brink }) - feetAt(scene, { at: to, level, altitude });
  if (isOneStep(mover, fall))
    return take(
      mover,
      steps,
      (!divisible && hindranceAt(there, to)) || stepOnto(there, to, passed, { length, diagonal }),
    );
  if (fall < 0 || body.flySpeed > 0) return { why: fall < 0 ? "height" : "pace" };
  const piece = openAirOf(scene.board);
  const hazard: HazardEvent = {
    kind: "hazard",
    hazard: "fall",
    hidden: false,
    piece,
    sentence: piece.kind.effects[0],
    fall,
  };
  const terrainCost = stepCostOf(undefined, [...passed, hazard]);
  return take(mover, steps, { to, level, altitude, length, divisible: false, diagonal, terrainCost, blinded: false });
}

/** Walks at the height of `here`, and leaves out any step into the open air, which it returns. */
function walkLevel(mover: Mover, here: Position, points: readonly Point[], steps: Step[]): Stop | Step | undefined {
  const floor = floorAtHeight(mover.scene, here);
  const before = steps.length;
  const stop = walkFlat({ ...(floor ? moverOn(mover, floor) : moverAt(mover, here)), start: here.at }, points, steps);
  const hazards = steps.length > before ? steps[steps.length - 1].terrainCost.events : [];
  const falls = hazards.some(
    (met) => met.kind === "hazard" && (isOpenAir(met) || (mover.flies && met.hazard === "fall")),
  );
  return falls ? steps.pop() : stop;
}

/** How many of the points after `from` some steps have come to. */
function countPassed(from: Point, points: readonly Point[], steps: readonly Step[]): number {
  let left = steps.reduce((sum, step) => sum + distanceBetween(step.from, step.to), 1e-7);
  return [...points, undefined].findIndex((point, i) => {
    left -= point ? distanceBetween(points[i - 1] ?? from, point) : Infinity;
    return left < 0;
  });
}

/** A flier takes stairs unless it can fly the same way for less. */
function changeFloor(mover: Mover, here: Position, from: Floor | undefined, to: Position, steps: Step[]) {
  const floor = floorUnder(mover, to);
  if (!from || !floor || from === floor) return undefined;
  if (distanceBetween(here.at, to.at) > EPSILON)
    return mover.flies ? undefined : edgeStep(mover, from, here.at, floor, to.at);
  const stairs = stairsStep(mover, to.at, from, floor);
  if (!stairs || !mover.flies) return stairs;
  const [walked, flown] = [steps.slice(-1), steps.slice(-1)];
  const costBy = (stop: Stop | undefined, tried: Step[]): number => (stop ? Infinity : tried[tried.length - 1].total);
  const isFlown = costBy(fly(mover, here, to, flown), flown) < costBy(take(mover, walked, stairs), walked) - EPSILON;
  return isFlown ? undefined : stairs;
}

/** Adds to `steps` each step of a path, as far as the mover gets. */
export function walkWithHeight(
  mover: Mover,
  path: readonly Position[],
  steps: Step[],
  start = startOf(mover),
): Stop | undefined {
  const { scene, flies } = mover;
  const places = path.map((position) => settled(mover, position));
  let here = settled(mover, start);
  let stop: Stop | undefined;
  for (let i = 0; i < places.length; ) {
    const before = steps.length;
    const floor = floorUnder(mover, here);
    const isLevel = (place: Position): boolean =>
      flies
        ? floor !== undefined && floorUnder(mover, place) === floor
        : Math.abs(liftOf(place) - liftOf(here)) <= EPSILON;
    let end = i;
    while (end < places.length && isLevel(places[end])) end++;
    const link = end === i ? changeFloor(mover, here, floor, places[i], steps) : undefined;
    if (link) {
      stop = take(mover, steps, link);
      i++;
    } else if (end === i && flies) stop = fly(mover, here, places[i++], steps);
    else if (end === i && distanceBetween(here.at, places[i].at) <= EPSILON) {
      stop = floor ? { why: "height" } : dropOff(mover, here, undefined, steps);
      i++;
    } else {
      // With nothing that leads to its next place's height, it sets out for that place at its own.
      const points = places.slice(i, Math.max(end, i + 1)).map(({ at }) => at);
      const off = walkLevel(mover, here, points, steps);
      if (!off || "why" in off) [stop, i] = [off, end];
      else if (flies) {
        // It flies the whole of the leg on which it would fall: level, and then down if it ends in a drop.
        const passed = countPassed(here.at, points, steps.slice(before));
        steps.length = before;
        walkLevel(mover, here, points.slice(0, passed), steps);
        const [from, to] = [passed > 0 ? places[i + passed - 1] : here, places[i + passed]];
        const over = positionWithFeet(mover, to.at, feetAt(scene, from), from.level) ?? to;
        stop = fly(mover, from, over, steps) ?? fly(mover, over, to, steps);
        i += passed + 1;
      } else {
        stop = dropOff(mover, here, off, steps);
        i = Math.min(end, i + countPassed(here.at, points, steps.slice(before)));
        // After a step down, the places that only kept its height keep the new one.
        const { level, altitude } = steps.at(-1) ?? here;
        for (let later = i; later < end && !floorUnder(mover, places[later]); later++)
          places[later] = { at: places[later].at, level, altitude };
      }
    }
    const last = steps.at(-1);
    if (stop || (last && hazardIn(last.terrainCost))) return stop;
    if (last && steps.length > before) here = positionAfter(last);
  }
  return undefined;
}

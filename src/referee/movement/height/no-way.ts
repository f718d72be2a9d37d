// Why there is no route, where height comes into it.
import { isSameHeight, type Position } from "../../../scene/levels.ts";
import { type Reason, say } from "../../reasons.ts";
import { reasonsToStop } from "../account.ts";
import { describePosition } from "../answer-places.ts";
import { isInTheWay, type Mover, moverAt, type PathPlace, startOf } from "../mover.ts";
import { whyNoRoute, withDoorsOpen } from "../no-route.ts";
import { CLIFF, flagsOf, isOpenAir, positionAfter } from "../step.ts";
import { lastPositionOf, walk } from "../walk.ts";
import { floorUnder } from "./footholds.ts";
import { settled } from "./walk.ts";
import { isGroundBound, moverAfter, wayThrough } from "./ways.ts";

/** The first thing on a path that stops the mover, or that its route refuses. */
function hindranceOn(mover: Mover, path: readonly PathPlace[], refused: number): Reason[] {
  const { board } = mover.scene;
  const walked = walk(mover, path);
  for (const [i, step] of walked.steps.entries()) {
    const met = step.terrainCost.events.find((event) => flagsOf([event]) & refused);
    if (!met || !("piece" in met)) continue;
    const words = { place: describePosition(mover, i > 0 ? positionAfter(walked.steps[i - 1]) : startOf(mover)) };
    if (met.kind === "hazard" && isOpenAir(met)) return [say(board, "floorEnds", words)];
    return met.kind === "hazard"
      ? [say(board, "hazardOnTheWay", words, met.piece), say(board, "wayEnds", words)]
      : [say(board, "cliffOnTheWay", words, met.piece), say(board, "routeLimits", words)];
  }
  const end = lastPositionOf(walked);
  const place = describePosition(mover, end);
  return walked.stop ? [...reasonsToStop(mover, walked.stop, end.at, end), say(board, "wayEnds", { place })] : [];
}

/** Doors and foes are lifted first, and then the bar on climbing. What stops it on the way that opens is the cause. */
function causesOf(mover: Mover, goal: Position, refused: number): Reason[] {
  const { scene, body, flies } = mover;
  const { board } = scene;
  const start = settled(mover, startOf(mover));
  const [from, to] = [start, goal].map((end) => floorUnder(mover, end));
  if (!flies && (!from || !to)) {
    const words = { who: body.name, pace: mover.pace, place: describePosition(mover, from ? goal : start) };
    return [say(board, body.flySpeed > 0 ? "cannotFlyAtPace" : "noFloor", words)];
  }
  const opened = { ...scene, terrain: withDoorsOpen(scene.terrain), creatures: [body] };
  const unhindered = moverAt({ ...mover, scene: opened }, start, true);
  const isHindered = opened.terrain !== scene.terrain || scene.creatures.some((other) => isInTheWay(mover, other));
  for (const lifted of [...(isHindered ? [0] : []), ...(!flies && refused & CLIFF ? [CLIFF] : [])]) {
    const way = wayThrough(unhindered, [goal], refused & ~lifted);
    const causes = way ? hindranceOn(mover, way, refused) : [];
    if (causes.length > 0) return causes;
  }
  if (from && from === to) return whyNoRoute(moverAt(mover, start), [goal.at], refused);
  return [say(board, flies ? "noOpening" : "noStairs", { who: body.name })];
}

/** The reasons why no route passes through these stops: those of the first stage that has none. */
export function whyNoWay(mover: Mover, stops: readonly Position[], refused: number): Reason[] {
  if (isGroundBound(mover) && stops.every((stop) => isSameHeight(mover, stop)))
    return whyNoRoute(
      mover,
      stops.map(({ at }) => at),
      refused,
    );
  let stage = mover;
  for (const [i, stop] of stops.entries()) {
    const way = i < stops.length - 1 && wayThrough(stage, [stop], refused);
    if (!way) return causesOf(stage, settled(mover, stop), refused);
    stage = moverAfter(stage, way);
  }
  return [];
}

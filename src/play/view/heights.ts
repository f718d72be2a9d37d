// The ways up and down from a place, for a page to offer. Positions are in squares, on the scene that the actor knows.

import { EPSILON, type Point } from "../../geometry/point.ts";
import { type Account, accountOf } from "../../referee/movement/account.ts";
import { heightInFlight } from "../../referee/movement/height/airspace.ts";
import { dropFrom } from "../../referee/movement/height/drop.ts";
import { moverOf, occupantAt } from "../../referee/movement/mover.ts";
import { route } from "../../referee/movement/route.ts";
import { lastPositionOf } from "../../referee/movement/walk.ts";
import { stand } from "../../referee/stance.ts";
import type { Pace } from "../../rules/terms.ts";
import { lengthInUnits, placeOf } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { floorAbove, floorBelow, floorHolds, surfacesOf } from "../../scene/floors.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import { type Height, isSameHeight, type Level, liftOf, type Position } from "../../scene/levels.ts";
import { overFloor } from "../../scene/over-floor.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { describeLength } from "../../scene/units.ts";
import type { Action } from "../action-list.ts";
import { planMove } from "../movement/plan.ts";
import { levelAt } from "../positions.ts";
import { planUnless, type Refusal, refusalFrom } from "../refusal.ts";
import { straightPath } from "./on-the-way.ts";
import { type Previewing, whyStuck } from "./previews.ts";

/** The levels that stairs or a ladder lead to from a position, the highest first. */
export function levelsByStairs({ terrain, board }: Scene, { at, level, altitude }: Position): Level[] {
  const kinds = altitude > 0 ? [] : zonesAt(terrain, layers.joinsLevels(terrain), at).map(({ piece }) => piece.kind);
  const joins = (other: Level): boolean =>
    kinds.some((kind) => (kind.level === level && kind.to === other) || (kind.to === level && kind.level === other));
  return board.levels.filter(joins).reverse();
}

/** The other end of the stairs at a point. If someone stands there, it is the cheapest place beside them. */
export function landingOf({ scene, creature }: Previewing, at: Point, level: Level, pace: Pace): Position {
  const end = { at, level, altitude: 0 };
  const occupant = occupantAt(moverOf(scene, { who: creature.id }), at, end);
  const beside = (occupant ? scene.board.space.placesBeside(creature, occupant) : []).flatMap((place) => {
    const position = { ...end, at: place };
    const found = route(scene, { who: creature.id, to: placeOf(scene.board, position), pace });
    return found.possible && !dropFrom(scene, creature, position) ? { position, cost: found.cost } : [];
  });
  return beside.sort((a, b) => a.cost - b.cost)[0]?.position ?? end;
}

export interface JumpPreview {
  readonly action: Action<"move"> & { readonly path: readonly Place[] };
  /** Of the fall, in the scene's unit. */
  readonly height: number;
  /** Absent when the way to the edge is barred. */
  readonly account?: Account;
  readonly refusal?: Refusal | undefined;
}

/** The move straight towards a place below, if it falls to that floor, or would but for what bars it. */
export function previewJump(previewing: Previewing, to: Position, pace: Pace): JumpPreview | undefined {
  const { scene, creature } = previewing;
  if (creature.flySpeed > 0 || liftOf(to) >= liftOf(creature)) return undefined;
  const action = { do: "move" as const, who: creature.id, path: straightPath(scene.board, creature, to.at), pace };
  const refusal = whyStuck(previewing, pace) ?? refusalFrom(() => planMove(previewing, action, pace));
  const plan = planUnless(["badInput", "cannotMove", "goesNowhere", "tooManySteps"], () =>
    planMove({ ...previewing, overrule: true }, action, pace),
  );
  if (plan) {
    const account = accountOf(plan.walked);
    const lands = isSameHeight(lastPositionOf(plan.walked), to);
    return account.fall && lands ? { action, height: account.fall, account, refusal } : undefined;
  }
  const drop = dropFrom(scene, creature, { ...creature, at: to.at });
  const isBarred = refusal?.code === "cannotMove" && drop && isSameHeight(drop.to, to);
  return isBarred ? { action, height: lengthInUnits(scene.board, drop.height), refusal } : undefined;
}

/** A height over the floor that is beneath it, which it names where there are levels: "25 ft over Hall". */
export function describeAltitude(scene: Scene, position: Position): string {
  const { levels, unit } = scene.board;
  const { level, altitude } = overFloor(scene, position);
  const length = describeLength(Math.abs(altitude), unit);
  if (Math.abs(altitude) <= EPSILON) return levels.length > 1 ? level.name : "Ground";
  if (altitude < 0) return `${length} down`;
  return levels.length > 1 ? `${length} over ${level.name}` : `${length} up`;
}

/**
 * Where a creature would end if sent to a point of a level. A flier keeps the `usual` altitude on that level. One on
 * foot keeps to its deck if there is one, and at a hole goes to the floor that shows through it.
 */
export function goalOn(scene: Scene, creature: Creature, at: Point, level: Level, usual: Height): Position {
  const wanted = { at, level, altitude: level === usual.level ? usual.altitude : 0 };
  return (creature.flySpeed === 0 && dropFrom(scene, creature, wanted)?.to) || wanted;
}

/** In cells: how far above or below itself a creature is offered to go at once. */
const [MOST_UP, MOST_DOWN] = [12, 6];

/** The heights that a creature could take at a position, lowest first: in the water, in the air, or on decks. */
export function heightsAt(scene: Scene, creature: Creature, position: Position): Height[] {
  const { board } = scene;
  const { at, level } = position;
  const { cell } = board.space.cells;
  const floor = floorBelow(scene, position);
  const steps = (count: number): number[] =>
    Array.from({ length: Math.max(0, Math.floor(count + EPSILON)) }, (_, i) => (i + 1) * cell);
  const isHere = String(board.space.snap(at, creature.size)) === String(board.space.snap(creature.at, creature.size));
  const { terrain } = stand(scene, creature, at);
  const dives =
    isHere && position.level === creature.level && zonesAt(terrain, layers.submerges(terrain), at).length > 0;
  const depths = dives ? steps(MOST_DOWN - creature.altitude / cell).map((depth) => ({ level, altitude: -depth })) : [];
  const decks = isHere ? [] : surfacesOf(scene).filter((each) => each.level === level && floorHolds(each, at));
  const roof = (floorAbove(scene, position)?.elevation ?? Infinity) - heightInFlight(creature);
  const highest = Math.min(roof, Math.max(floor.elevation, liftOf(creature)) + MOST_UP * cell);
  const lowest = Math.max(floor.elevation, Math.min(highest, liftOf(creature)) - 2 * MOST_UP * cell);
  const air = (creature.flySpeed > 0 ? steps((highest - lowest) / cell) : []).map((rise): Height => {
    const on = lowest + rise >= level.elevation - EPSILON ? level : levelAt(board, lowest + rise);
    return { level: on, altitude: lowest + rise - on.elevation };
  });
  const ground = creature.flySpeed > 0 || dives ? [floor] : [];
  const heightOf = (height: Height): number => height.level.elevation + height.altitude;
  return [position, ...depths, ...ground, ...decks, ...air]
    .map(({ level, altitude }) => ({ level, altitude }))
    .filter((height, i, all) => all.findIndex((other) => Math.abs(heightOf(other) - heightOf(height)) <= EPSILON) === i)
    .sort((a, b) => heightOf(a) - heightOf(b));
}

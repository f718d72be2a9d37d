// What is underfoot at a place, and what is met in passing from one footing to another.
import { EPSILON, type Point } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import { groundOf, isGuessed } from "../../scene/ground.ts";
import { type Zone, zonesAt } from "../../scene/layers.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { SOLID_TOP } from "./made-up.ts";
import { isSupport, type MovementProfile, ofProfile, type Underfoot } from "./profile.ts";
import { type Going, isOpenAir, type StepEvent } from "./step.ts";

/** The height of the ground, and the zones that give it. */
export interface GroundLevel {
  readonly height: number;
  readonly shapes: readonly Zone<"shapesGround">[];
  readonly climb?: MovementProfile["climb"];
}

export interface Footing {
  readonly going: Going | undefined;
  readonly level: GroundLevel;
  readonly slopes: readonly Zone<"slopes">[];
  readonly checks: readonly Zone<"callsCheck">[];
  /** Those that end a move. */
  readonly hazards: readonly Zone<"endangers">[];
  readonly isOnSolid?: boolean;
}

/** Places in the same zones share one footing, found by following the zones in order. */
interface Branch {
  footing?: Footing;
  readonly next: Map<Zone<Underfoot>, Branch>;
}

const footingsOf = ofProfile((): Branch => ({ next: new Map() }));

export function dearer(a: Going | undefined, b: Going | undefined): Going | undefined {
  return (b?.effect.multiplier ?? 1) > (a?.effect.multiplier ?? 1) ? b : a;
}

export function footingIn(profile: MovementProfile, terrain: Terrain, zones: readonly Zone<Underfoot>[]): Footing {
  let branch = footingsOf(profile, terrain);
  for (const zone of zones) {
    let next = branch.next.get(zone);
    if (!next) {
      next = { next: new Map() };
      branch.next.set(zone, next);
    }
    branch = next;
  }
  if (branch.footing) return branch.footing;
  const those = <Name extends Underfoot>(does: Name): Zone<Name>[] =>
    zones.filter(({ effect }) => effect.does === does) as Zone<Name>[];
  const shapes = those("shapesGround");
  branch.footing = {
    going: profile.goingIn ? profile.goingIn(those("costs")) : those("costs").reduce(dearer, undefined),
    level: { height: groundOf(shapes), shapes, climb: profile.climb },
    slopes: those("slopes"),
    checks: those("callsCheck"),
    hazards: those("endangers").filter((zone) => !isOpenAir(zone) || !zones.some(isSupport)),
    isOnSolid: zones.some(({ piece }) => piece.kind.type === SOLID_TOP),
  };
  return branch.footing;
}

export function footingAt(profile: MovementProfile, terrain: Terrain, point: Point): Footing {
  return footingIn(profile, terrain, zonesAt(terrain, profile.ground, point));
}

export const isDrop = ({ effect }: Zone<"shapesGround">): boolean => (effect.drop ?? 0) > 0;
export const isRise = ({ effect }: Zone<"shapesGround">): boolean => (effect.rise ?? 0) > 0;

/** Whether the change from `low` to `high` is the side of a gentle piece: a hill, or a hollow. */
function isGentle(low: GroundLevel, high: GroundLevel): boolean {
  const gives = ({ shapes, height }: GroundLevel): boolean =>
    shapes.some(({ effect }) => effect.gentle && Math.abs((effect.elevation ?? 0) - height) <= EPSILON);
  return (gives(high) && !low.shapes.some(isDrop)) || (gives(low) && high.shapes.length === 0);
}

/** The piece whose face lies between two levels. */
function faceBetween(low: GroundLevel, high: GroundLevel): Zone<"shapesGround"> | undefined {
  const notUnder = (level: GroundLevel, other: GroundLevel): Zone<"shapesGround">[] =>
    level.shapes.filter(({ effect }) => !other.shapes.some((zone) => zone.effect === effect));
  const above = notUnder(high, low);
  const below = notUnder(low, high);
  return high.shapes.find(isRise) ?? below.find(isDrop) ?? above[0] ?? below[0];
}

export function cliffBetween({ board }: Terrain, from: GroundLevel, to: GroundLevel): StepEvent[] | undefined {
  const { above } = board.rules.movement.cliff;
  const rise = to.height - from.height;
  const cost = Math.abs(rise);
  const [low, high] = rise > 0 ? [from, to] : [to, from];
  const face = faceBetween(low, high);
  const wholeFace = face !== undefined && isRise(face) && cost >= (face.effect.rise ?? 0) - EPSILON;
  if (!wholeFace && (cost <= above + EPSILON || isGentle(low, high))) return undefined;
  return climbOf(board, rise, to.climb, face);
}

/** What it takes to climb so far up, or down. */
export function climbOf(
  board: Board,
  rise: number,
  own: GroundLevel["climb"],
  face?: Zone<"shapesGround">,
): StepEvent[] {
  const { skill, dc } = board.rules.movement.cliff;
  const piece = face?.piece;
  const { climb } = board.rules.sentences;
  const ownDc = face?.effect.climbDc;
  const sentence = face && ownDc !== undefined ? { rule: face.effect.rule, text: climb.text } : climb;
  const events: StepEvent[] = [
    { kind: "check", skill, dc: ownDc ?? dc, climb: true, piece, sentence },
    { kind: "cliff", cost: Math.abs(rise), rise, piece },
  ];
  return own?.(events) ?? events;
}

/** Of several sloping biomes, the hardest counts. */
function slopeIn(slopes: readonly Zone<"slopes">[], up: boolean): StepEvent[] {
  const hardness = ({ effect }: Zone<"slopes">): number => (up ? effect.uphill : effect.downhill?.dc) ?? -Infinity;
  if (slopes.length === 0) return [];
  const { effect, piece } = slopes.reduce((hardest, zone) => (hardness(zone) > hardness(hardest) ? zone : hardest));
  if (up) return effect.uphill ? [{ kind: "uphill", cost: effect.uphill, piece, sentence: effect }] : [];
  if (!effect.downhill) return [];
  const { skill, dc } = effect.downhill;
  return [{ kind: "check", skill, dc, fail: "fall", downhill: effect.downhill, piece, sentence: effect }];
}

const holds = (zones: readonly Zone[], { piece }: Zone): boolean =>
  zones.some((zone) => zone.piece.kind.type === piece.kind.type);

/** What is met in stepping from one footing to another, in order. A hazard is met on entering it, not within it. */
export function eventsBetween(terrain: Terrain, from: Footing, to: Footing): StepEvent[] {
  const events: StepEvent[] = [];
  for (const zone of to.checks) {
    const { effect, piece } = zone;
    if (effect.pass === "notice" && holds(from.checks, zone)) continue;
    const { skill, dc, pass, fail } = effect;
    events.push({ kind: "check", skill, dc, pass, fail, piece, sentence: effect });
  }
  const entered = to.hazards.filter((zone) => isOpenAir(zone) || !holds(from.hazards, zone));
  const rise = isGuessed(from.level.shapes) || isGuessed(to.level.shapes) ? 0 : to.level.height - from.level.height;
  // Falling into a drop is no climb.
  if (Math.abs(rise) > EPSILON && !to.level.shapes.some((zone) => isDrop(zone) && holds(entered, zone))) {
    events.push(...(cliffBetween(terrain, from.level, to.level) ?? slopeIn([...from.slopes, ...to.slopes], rise > 0)));
  }
  for (const { effect, piece } of entered) {
    events.push({ kind: "hazard", hazard: effect.hazard, hidden: effect.hidden ?? false, piece, sentence: effect });
  }
  return events;
}

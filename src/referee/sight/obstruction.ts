// What blocks the sight line though no edge hides the target: woods, hills and the ground.
import { interiorOf } from "../../geometry/area.ts";
import { circleCrossings, distanceBetween, EPSILON, lengthOf, type Point, pointAlong } from "../../geometry/point.ts";
import { intersect, measure, type Spans } from "../../geometry/spans.ts";
import type { EffectName } from "../../rules/effects.ts";
import { groundOf } from "../../scene/ground.ts";
import {
  layers,
  sectionsOf,
  unitedSides,
  type Zone,
  type ZoneCrossing,
  type ZoneIndex,
  zonesAlong,
  zonesAt,
} from "../../scene/layers.ts";
import { areOnOneGround } from "../../scene/levels.ts";
import { groundOfLevel } from "../../scene/storeys.ts";
import { armsLength } from "../distance.ts";
import { bandAt, lineHeight } from "./height-shadows.ts";
import { markSpans, type Pair } from "./pair.ts";
import type { LineChannel } from "./width.ts";

/** Like pieces taken as one, and where a line runs in their interior. */
export interface Crossed<Name extends EffectName> {
  readonly zones: readonly Zone<Name>[];
  readonly spans: Spans;
}

/** Unites the passages that are `alike`, and keeps the unions that the line passes through. */
export function passedThrough<Name extends EffectName>(
  passages: readonly ZoneCrossing<Name>[],
  length: number,
  alike: (a: Zone<Name>, b: Zone<Name>) => boolean = (a, b) => a.effect === b.effect,
): Crossed<Name>[] {
  const groups: ZoneCrossing<Name>[][] = [];
  for (const passage of passages) {
    const group = groups.find(([first]) => alike(first.zone, passage.zone));
    if (group) group.push(passage);
    else groups.push([passage]);
  }
  return groups
    .map((group) => ({ zones: group.map(({ zone }) => zone), spans: interiorOf(unitedSides(group)) }))
    .filter(({ spans }) => measure(spans) * length > EPSILON);
}

/** From the observer's centre to `end`. Height counts unless the two are on one ground. */
export function lengthOfLine({ observer, target }: Pair, end: Point): number {
  const length = distanceBetween(observer.at, end);
  return areOnOneGround(observer, target) ? length : lengthOf(length, target.top - observer.top);
}

/** As `zonesAlong`, where the line from the observer's top to the target's is within each zone's band. */
export function zonesBetween<Name extends EffectName>(
  pair: Pair,
  layer: ZoneIndex<Name>,
  end: Point,
): readonly ZoneCrossing<Name>[] {
  const { scene, observer, target } = pair;
  if (scene.terrain.flat && areOnOneGround(observer, target)) return zonesAlong(scene.terrain, layer, observer.at, end);
  const passages =
    distanceBetween(observer.at, end) > EPSILON
      ? zonesAlong(scene.terrain, layer, observer.at, end)
      : zonesAt(scene.terrain, layer, end).map((zone) => ({ zone, sides: { left: [0, 1], right: [0, 1] } }));
  const climb = target.top - observer.top;
  return passages.map(({ zone, sides }) => {
    const [bottom, top] = bandAt(pair, zone.piece.kind, pointAlong(observer.at, end, sides.left[0] ?? sides.right[0]));
    const shares = [bottom, top].map((height) => (height - observer.top) / climb).sort((s, t) => s - t);
    const isLevel = Math.abs(climb) <= EPSILON;
    const within = isLevel ? (observer.top > bottom + EPSILON && observer.top <= top + EPSILON ? [0, 1] : []) : shares;
    return { zone, sides: { left: intersect(sides.left, within), right: intersect(sides.right, within) } };
  });
}

/** The part of the line whose depth counts: between the centres on a grid, else between the bases. */
function betweenBases({ scene, observer, target }: Pair, end: Point, length: number): Spans {
  const { edgeOf } = scene.board.space;
  const start = edgeOf(observer) / length;
  const stop = edgeOf(target) > 0 ? (circleCrossings(observer.at, end, target.at, edgeOf(target))?.[0] ?? 1) : 1;
  return start < stop ? [start, stop] : [];
}

/** Woods on a hill and woods beside it are of two kinds, but their depths add up. */
function sameGrowth(a: Zone<"hidesPastDepth">, b: Zone<"hidesPastDepth">): boolean {
  return a.piece.kind.type === b.piece.kind.type && a.effect.depth === b.effect.depth;
}

/** Whether the line runs through more woods than a sense gets through. Then so does any that goes on from its end. */
export function isTooDeep(pair: Pair, end: Point, channel: LineChannel): boolean {
  const { scene, notes } = pair;
  const layer = layers.hidesPastDepth(scene.terrain);
  const length = lengthOfLine(pair, end);
  if (channel === "sound" || length <= EPSILON || layer.items.length === 0) return false;
  const passages = zonesBetween(pair, layer, end);
  return passedThrough(passages, length, sameGrowth).some(({ zones, spans }) => {
    const counted = intersect(spans, betweenBases(pair, end, length));
    const depth = measure(counted) * length;
    const blocks = depth > zones[0].effect.depth + EPSILON;
    if (notes && depth > EPSILON) {
      const words = { length: notes.length(depth), depth: notes.length(zones[0].effect.depth) };
      if (zones.length === 1) notes.say(blocks ? zones[0].effect : "thinEnough", words, zones[0].piece);
      else {
        for (const { piece } of zones) if (piece.id !== undefined) notes.say("partOfDepth", undefined, piece);
        notes.say(blocks ? zones[0].effect : "thinEnough", { ...words, piece: `the ${zones[0].piece.kind.name}` });
      }
      markSpans(notes, "depth", counted);
      if (blocks) markBlocked(pair, shareAtDepth(counted, zones[0].effect.depth / length));
    }
    return blocks;
  });
}

function shareAtDepth(spans: Spans, depth: number): number {
  let rest = depth;
  let i = 0;
  for (; i < spans.length - 2 && spans[i + 1] - spans[i] < rest; i += 2) rest -= spans[i + 1] - spans[i];
  return spans[i] + rest;
}

function markBlocked({ notes }: Pair, share: number): void {
  notes?.marks.push({ from: share, to: share, kind: "blocked" });
}

function behindHill(pair: Pair, end: Point, length: number): boolean {
  const { scene, observer, target, notes } = pair;
  const passages = zonesAlong(scene.terrain, layers.hidesFromBelow(scene.terrain), observer.at, end);
  const higher = Math.max(observer.feet, target.feet);
  const above = passages.filter(({ zone: { effect, piece } }) => {
    const foot = piece.kind.level?.elevation ?? 0;
    return foot <= higher + EPSILON && foot + (effect.elevation ?? 0) > higher + EPSILON;
  });
  const [hill] = passedThrough(above, length);
  if (!hill) return false;
  for (const { effect, piece } of hill.zones) notes?.say(effect, undefined, piece);
  markBlocked(pair, hill.spans[0]);
  return true;
}

/** A stretch of the sight line, and the ground beneath it: `top` is over elevation 0. */
interface GroundSection {
  readonly from: number;
  readonly to: number;
  readonly zones: readonly Zone<"shapesGround">[];
  readonly top: number;
}

/** The ground of the lower one's level along the line, where it can be in the way. Between neighbours it cannot. */
export function groundAlong({ scene, observer, target }: Pair, end: Point): GroundSection[] {
  const { board } = scene;
  const { level } = observer.level.elevation <= target.level.elevation ? observer : target;
  const terrain = groundOfLevel(scene, level);
  const passages = zonesAlong(terrain, layers.shapesGround(terrain), observer.at, end);
  if (passages.length === 0 && observer.ground >= 0 && target.ground >= 0) return [];
  if (armsLength(board, observer, target) <= board.rules.sight.neighbours + EPSILON) return [];
  return sectionsOf(passages, observer.at, end).map(({ from, to, left, right }) => {
    const zones = groundOf(left) <= groundOf(right) ? left : right;
    return { from, to, zones, top: level.elevation + groundOf(zones) };
  });
}

function behindGround(pair: Pair, end: Point): boolean {
  const { scene, notes } = pair;
  for (const { from, to, zones, top } of groundAlong(pair, end)) {
    const lowest = lineHeight(pair, from) <= lineHeight(pair, to) ? from : to;
    if (top <= lineHeight(pair, lowest) + EPSILON) continue;
    if (notes) {
      const height = groundOf(zones);
      const zone =
        zones.find(({ effect }) => effect.rise) ?? zones.find((each) => Math.abs(groundOf([each]) - height) <= EPSILON);
      const words = { height: notes.length(height), piece: zone ? undefined : "the ground" };
      notes.say(zone?.effect ?? "groundRises", words, zone?.piece);
      if (zone?.effect.rule !== scene.board.rules.sentences.groundRises.rule) notes.say("groundBlocks");
      markBlocked(pair, lowest);
    }
    return true;
  }
  return false;
}

/** Whether the sight line, from the observer's centre to `end`, is blocked for a sense. */
export function isObstructed(pair: Pair, end: Point, channel: LineChannel): boolean {
  const length = distanceBetween(pair.observer.at, end);
  return (
    (length > EPSILON && (behindHill(pair, end, length) || behindGround(pair, end))) || isTooDeep(pair, end, channel)
  );
}

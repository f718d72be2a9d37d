// What blocks the sight line though no edge hides the target: woods, hills and the ground.
import { interiorOf } from "../../geometry/area.ts";
import { circleCrossings, distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { intersect, measure, type Spans } from "../../geometry/spans.ts";
import type { EffectName } from "../../rules/effects.ts";
import { groundOf } from "../../scene/ground.ts";
import { layers, sectionsOf, unitedSides, type Zone, type ZoneCrossing, zonesAlong } from "../../scene/layers.ts";
import { armsLength } from "../distance.ts";
import { lineHeight } from "./obstacles.ts";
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
  const { scene, observer, notes } = pair;
  const length = distanceBetween(observer.at, end);
  if (channel === "sound" || length <= EPSILON) return false;
  const passages = zonesAlong(scene.terrain, layers.hidesPastDepth(scene.terrain), observer.at, end);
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
  const higher = Math.max(observer.ground, target.ground);
  const above = passages.filter(({ zone }) => (zone.effect.elevation ?? 0) > higher + EPSILON);
  const [hill] = passedThrough(above, length);
  if (!hill) return false;
  for (const { effect, piece } of hill.zones) notes?.say(effect, undefined, piece);
  markBlocked(pair, hill.spans[0]);
  return true;
}

function behindGround(pair: Pair, end: Point): boolean {
  const { scene, observer, target, notes } = pair;
  const { board, terrain } = scene;
  const passages = zonesAlong(terrain, layers.shapesGround(terrain), observer.at, end);
  if (passages.length === 0 && observer.ground >= 0 && target.ground >= 0) return false;
  if (armsLength(board, observer, target) <= board.rules.sight.neighbours + EPSILON) return false;
  for (const { from, to, left, right } of sectionsOf(passages, observer.at, end)) {
    const height = Math.min(groundOf(left), groundOf(right));
    const lowest = lineHeight(pair, from) <= lineHeight(pair, to) ? from : to;
    if (height <= lineHeight(pair, lowest) + EPSILON) continue;
    if (notes) {
      const top =
        left.find(({ effect }) => effect.rise) ?? left.find((zone) => Math.abs(groundOf([zone]) - height) <= EPSILON);
      const words = { height: notes.length(height), piece: top ? undefined : "the ground" };
      notes.say(top?.effect ?? "groundRises", words, top?.piece);
      if (top?.effect.rule !== board.rules.sentences.groundRises.rule) notes.say("groundBlocks");
      markBlocked(pair, lowest);
    }
    return true;
  }
  return false;
}

/** Whether the sight line, from the observer's centre to `end`, is blocked for a sense. */
export function isObstructed(pair: Pair, end: Point, channel: LineChannel): boolean {
  const length = distanceBetween(pair.observer.at, end);
  if (length <= EPSILON) return false;
  return behindHill(pair, end, length) || behindGround(pair, end) || isTooDeep(pair, end, channel);
}

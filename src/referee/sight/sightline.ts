// The one line on which woods, concealing terrain, ground and cover are judged.
import type { Point } from "../../geometry/point.ts";
import { coverGrades } from "../../rules/lookup.ts";
import { CONCEALMENTS } from "../../rules/terms.ts";
import { effectsNamed } from "../../scene/kinds.ts";
import { concealmentFrom } from "./concealment.ts";
import { bestCover, coverSourcesOf } from "./cover.ts";
import { type LowHider, withHeights } from "./heights.ts";
import { methodOf } from "./methods.ts";
import { isObstructed } from "./obstruction.ts";
import { markNear, type Pair, partInPercent } from "./pair.ts";
import { type Hider, type LineChannel, type VisibleWidth, visibleWidthOf } from "./width.ts";

export interface Sightline {
  readonly exposed: number;
  readonly end: Point;
  readonly blocked: boolean;
  readonly hiders: readonly Hider[];
  /** Where sight goes by real heights: what hides the most of the target's height, if anything hides part. */
  readonly low?: LowHider | undefined;
}

/** Of equally wide parts the observer takes the one that it sees best, so that a mirrored scene rules alike. */
function bestEnd(pair: Pair, { ends, hiders }: VisibleWidth, channel: LineChannel): Point {
  if (ends.length === 1) return ends[0];
  const quiet = { ...pair, notes: undefined };
  const senses = pair.observer.body.senses.filter((sense) => sense.channel === channel);
  const hindrance = (end: Point): number => {
    if (isObstructed(quiet, end, channel)) return Number.MAX_VALUE;
    const concealed = senses.reduce((sum, sense) => sum + CONCEALMENTS.indexOf(concealmentFrom(quiet, sense, end)), 0);
    const grades = coverGrades(pair.scene.board.rules);
    return concealed * grades.length + grades.indexOf(bestCover(coverSourcesOf(quiet, end, hiders)));
  };
  return ends.reduce((best, end) => (hindrance(end) < hindrance(best) ? end : best));
}

function explainVisibleWidth(
  { scene, observer, target, notes }: Pair,
  { exposed, hiders }: VisibleWidth,
  end: Point,
): void {
  if (!notes) return;
  // A corner that gives cover is told with the cover.
  for (const { piece } of hiders) {
    if (exposed > 0 && (!piece.kind.hides || piece.kind.hides.cover || methodOf(scene))) continue;
    if (exposed > 0) notes.say("screen", undefined, piece);
    else
      for (const effect of piece.kind.hides ? [piece.kind.hides] : effectsNamed(piece.kind, "supports"))
        notes.say(effect, undefined, piece);
    if (piece.kind.oneWay) notes.say("oneWay", undefined, piece);
  }
  if (exposed === 0) {
    notes.say("nothingExposed");
    for (const { at } of hiders) markNear(notes, "blocked", observer.at, end, at);
  } else if (exposed < 1) {
    notes.say("partlyExposed", { share: partInPercent(exposed) });
    if (end !== target.at) notes.say("offCentre");
  }
}

export function sightlineOf(pair: Pair, channel: LineChannel, visible = visibleWidthOf(pair, channel)): Sightline {
  const { exposed, hiders } = visible;
  const end = exposed === 0 ? pair.target.at : bestEnd(pair, visible, channel);
  explainVisibleWidth(pair, visible, end);
  if (exposed > 0 && (!pair.scene.terrain.flat || methodOf(pair.scene)))
    return withHeights(pair, channel, visible, end);
  return { exposed, end, hiders, blocked: exposed === 0 || isObstructed(pair, end, channel) };
}

// How well the terrain conceals a target from one sense, along a line that is open.

import { indexBoxes } from "../../geometry/box-index.ts";
import { EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import type { Spans } from "../../geometry/spans.ts";
import type { Effect } from "../../rules/effects.ts";
import { type Concealment, worseConcealment } from "../../rules/terms.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import { layers, type Zone, zonesAt } from "../../scene/layers.ts";
import type { Piece } from "../../scene/pieces.ts";
import { derived } from "../../scene/terrain.ts";
import { applies } from "../circumstance.ts";
import { spokenName } from "../reasons.ts";
import type { Stance } from "../stance.ts";
import { lineHeight, type Upright } from "./height-shadows.ts";
import { type Lighting, lightAt } from "./light.ts";
import { methodOf } from "./methods.ts";
import { lengthOfLine, passedThrough, zonesBetween } from "./obstruction.ts";
import { markSpans, type Pair } from "./pair.ts";

type ConcealingZone = Zone<"conceals">;

/** In squares: how often the light is tested along a line through darkness that blocks. */
const LIGHT_STEP = 0.125;

export function worksAgainst(effect: Effect<"conceals">, { name, like, seesInDark }: CreatureSense): boolean {
  if (effect.senses.includes(name)) return true;
  return like !== undefined && effect.senses.includes(like) && !(seesInDark && effect.inDimLight);
}

/** Whether a piece hinders this sense between these two, wherever it lies. */
function hinders(
  { observer, target, distance, notes }: Pair,
  sense: CreatureSense,
  { effect, piece }: ConcealingZone,
): boolean {
  if (!worksAgainst(effect, sense)) {
    if (sense.seesInDark && effect.inDimLight) notes?.say("seesInDark", { sense: sense.name }, piece);
    return false;
  }
  if (effect.when && !applies(effect, piece.kind, { who: target, other: observer })) return false;
  if (effect.beyond !== undefined && distance <= effect.beyond + EPSILON) return false;
  if (!effect.distance) return true;
  const farEnough = distance >= effect.distance - EPSILON;
  notes?.say(
    farEnough ? "farEnough" : "tooClose",
    { least: notes.length(effect.distance), distance: notes.length(distance) },
    piece,
  );
  return farEnough;
}

function gradeInLight(effect: Effect<"conceals">, lighting: Lighting | undefined): Concealment {
  if (!lighting) return effect.grade;
  return lighting.level === "bright" ? "none" : effect.inDimLight === "partial" ? "partial" : effect.grade;
}

/** For something at a point that is as high as `height`. */
function gradeAt(
  { scene, observer, target }: Pair,
  effect: Effect<"conceals">,
  point: Point,
  height: Upright,
): Concealment {
  return effect.inDimLight ? gradeInLight(effect, lightAt(scene, point, [observer, target], height)) : effect.grade;
}

function gradeAlong(pair: Pair, effect: Effect<"conceals">, end: Point, spans: Spans): Concealment {
  if (!effect.inDimLight) return effect.grade;
  const { observer, target } = pair;
  const start = observer.at;
  let worst: Concealment = "none";
  for (let i = 0; i < spans.length; i += 2) {
    const steps = Math.ceil(((spans[i + 1] - spans[i]) * lengthOfLine(pair, end)) / LIGHT_STEP);
    for (let step = 0.5; step < steps && worst !== effect.grade; step++) {
      const share = spans[i] + ((spans[i + 1] - spans[i]) * step) / steps;
      const { level, altitude } = share < 0.5 ? observer : target;
      const feet = observer.feet + (target.feet - observer.feet) * share;
      const height = { level, altitude, feet, top: lineHeight(pair, share) };
      worst = worseConcealment(worst, gradeAt(pair, effect, pointAlong(start, end, share), height));
    }
  }
  return worst;
}

function gradeInside(
  { scene, observer, target, notes }: Pair,
  { effect, piece }: ConcealingZone,
  sense: string,
): Concealment {
  const lighting = effect.inDimLight && lightAt(scene, target.at, [observer, target], target);
  const grade = gradeInLight(effect, lighting);
  if (!notes) return grade;
  if (lighting && grade !== effect.grade) {
    const { id, bearer } = lighting.light;
    const light = bearer ? `the light that ${bearer.name} carries` : spokenName("light", id);
    notes.say(
      grade === "none" ? "brightLight" : "dimLight",
      { light, grade },
      piece,
      grade === "none" ? id : undefined,
    );
  }
  if (grade !== "none") {
    notes.say(effect, { grade, sense, beyond: notes.length(effect.beyond ?? 0) }, piece);
    notes.marks.push({ from: 1, to: 1, kind: "conceals" });
  }
  return grade;
}

/** What is left of the grade that a piece gives, to a sense that is less hindered by it than others. */
function gradeFor(pair: Pair, sense: CreatureSense, zone: ConcealingZone, grade: Concealment): Concealment {
  return methodOf(pair.scene)?.pierce(pair, sense, zone, grade) ?? grade;
}

const zonesRound = ({ terrain, at }: Stance): readonly ConcealingZone[] =>
  zonesAt(terrain, layers.conceals(terrain), at);

/** The pieces round the target that each conceal it totally from a sense. */
export function totallyConcealing(pair: Pair, sense: CreatureSense): Piece[] {
  const { at } = pair.target;
  return zonesRound(pair.target)
    .filter(
      (zone) =>
        hinders(pair, sense, zone) &&
        gradeFor(pair, sense, zone, gradeAt(pair, zone.effect, at, pair.target)) === "total",
    )
    .map(({ piece }) => piece);
}

/** `any` tells whether anything conceals at all, blocking or not. */
const blockingZones = derived(["conceals"], (terrain) => {
  const { items } = layers.conceals(terrain);
  return { any: items.length > 0, layer: indexBoxes(items.filter(({ effect }) => effect.blocking)) };
});

/** `end` is where the sight line ends. */
export function concealmentFrom(pair: Pair, sense: CreatureSense, end: Point): Concealment {
  const { scene, observer, target, notes } = pair;
  const { any, layer } = blockingZones(scene.terrain);
  if (!any) return "none";
  const senseName = sense.like ?? sense.name;
  const grades: Concealment[] = [];
  const roundTarget = zonesRound(target);
  const isRoundTarget = (zone: ConcealingZone): boolean => roundTarget.some(({ effect }) => effect === zone.effect);

  for (const zone of roundTarget)
    if (hinders(pair, sense, zone)) grades.push(gradeFor(pair, sense, zone, gradeInside(pair, zone, senseName)));

  const blocking = (zone: ConcealingZone, grade: Concealment, sentence: "seenFrom" | "seenThrough"): void => {
    if (grade === "none") return;
    if (isRoundTarget(zone) && !zone.effect.inDimLight) return;
    notes?.say(sentence, { grade, sense: senseName }, zone.piece);
    grades.push(gradeFor(pair, sense, zone, grade));
  };
  const roundObserver = notes || layer.items.length > 0 ? zonesRound(observer) : [];
  for (const zone of roundObserver) {
    if (zone.effect.blocking) {
      if (hinders(pair, sense, zone)) blocking(zone, gradeAt(pair, zone.effect, observer.at, observer), "seenFrom");
    } else if (
      notes &&
      !isRoundTarget(zone) &&
      zone.effect.blocking === false &&
      zone.effect.senses.includes(senseName)
    ) {
      notes.say("notBlocking", undefined, zone.piece);
    }
  }

  const passages = zonesBetween(pair, layer, end);
  for (const { zones, spans } of passages.length > 0 ? passedThrough(passages, lengthOfLine(pair, end)) : []) {
    const grade = hinders(pair, sense, zones[0]) ? gradeAlong(pair, zones[0].effect, end, spans) : "none";
    if (notes && grade !== "none") markSpans(notes, "conceals", spans);
    for (const zone of zones)
      if (
        zone.effect.inDimLight ||
        !roundObserver.some(({ area, effect }) => area === zone.area && effect === zone.effect)
      )
        blocking(zone, grade, "seenThrough");
  }

  const worst = grades.reduce(worseConcealment, "none");
  if (notes && grades.filter((grade) => grade !== "none").length > 1) notes.say("worstConcealment", { grade: worst });
  return worst;
}

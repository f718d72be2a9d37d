// Senses that differ in acuity, and in what hinders them: darkness of each kind, and invisibility.
import { CONCEALMENTS, type Concealment } from "../../rules/terms.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import type { Zone } from "../../scene/layers.ts";
import { isPlace } from "./creature-in-the-way.ts";
import { tell } from "./line-sentences.ts";
import type { Pair } from "./pair.ts";
import { bestOfSenses, concealmentOfSense, isEyes, isPrecise, type Perception, type Sightlines } from "./perceive.ts";

/** What is left of the grade that a piece gives, to this sense. */
export function pierce(
  pair: Pair,
  sense: CreatureSense,
  { effect, piece }: Zone<"conceals">,
  grade: Concealment,
): Concealment {
  const unlit = effect.inDimLight && (grade === "total" ? sense.inDarkness : sense.inDimLight);
  const left = sense.pierces?.[piece.kind.type] ?? unlit ?? grade;
  if (CONCEALMENTS.indexOf(left) >= CONCEALMENTS.indexOf(grade) || !CONCEALMENTS.includes(left)) return grade;
  tell(pair, left === "none" ? "pierces" : "partlyPierces", { sense: sense.name }, piece);
  return left;
}

/** Being invisible does not keep a creature from seeing its own square. */
function isInvisible({ scene, observer, target }: Pair): boolean {
  const { conditions } = scene.board.rules;
  return observer.body !== target.body && target.body.conditions.some((name) => conditions[name].invisible);
}

function preciseSenses(pair: Pair, senses: readonly CreatureSense[]): readonly CreatureSense[] {
  const precise = senses.every(isPrecise) ? senses : senses.filter(isPrecise);
  if (!isInvisible(pair)) return precise;
  if (precise.some(isEyes)) tell(pair, "invisible");
  return precise.filter((sense) => !isEyes(sense) || sense.seesInvisible);
}

const UNNOTICED: Perception = { concealment: "total", sense: undefined, detection: "unnoticed" };

/** What the senses that are not precise tell. They find creatures, and show nothing of a bare place. */
function senseRoughly(pair: Pair, lines: Sightlines, senses: readonly CreatureSense[]): Perception {
  const { observer, target } = pair;
  if (observer.body === target.body || isPlace(target)) return UNNOTICED;
  const finds = (sense: CreatureSense): boolean =>
    !(isEyes(sense) && !sense.seesInvisible && isInvisible(pair)) && concealmentOfSense(pair, sense, lines) !== "total";
  const imprecise = senses.find((sense) => sense.acuity === "imprecise" && finds(sense));
  if (imprecise) {
    tell(pair, "imprecise", { sense: imprecise.name });
    return { concealment: "total", sense: imprecise, detection: "hidden" };
  }
  const vague = senses.find((sense) => sense.acuity === "vague" && finds(sense));
  if (!vague) return UNNOTICED;
  tell(pair, "vague", { sense: vague.name });
  return { concealment: "total", sense: undefined, detection: "undetected" };
}

/** The best state that any of the senses allows. A game master who rules on concealment leaves the rough senses be. */
export function perceiveByAcuity(pair: Pair, lines: Sightlines, senses: readonly CreatureSense[]): Perception {
  const ruled = pair.overrides?.concealment;
  const { concealment, sense } = ruled
    ? { concealment: ruled, sense: senses.find(isPrecise) }
    : bestOfSenses(pair, lines, preciseSenses(pair, senses));
  return concealment === "total" ? senseRoughly(pair, lines, senses) : { concealment, sense, detection: "observed" };
}

import { EPSILON, type Point } from "../../geometry/point.ts";
import { coverRank } from "../../rules/lookup.ts";
import type { Concealment, Cover, Detection } from "../../rules/terms.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import { isAirborne } from "../../scene/floors.ts";
import { concealmentFrom } from "./concealment.ts";
import { bestCover, type CoverSource, coverSourcesOf, explainCover } from "./cover.ts";
import { effectLineOf } from "./effect-line.ts";
import { methodOf } from "./methods.ts";
import type { Overrides, Pair } from "./pair.ts";
import { type Sightline, sightlineOf } from "./sightline.ts";
import type { LineChannel } from "./width.ts";

export interface Perception {
  readonly concealment: Concealment;
  /** The sense that does best, the first listed on a tie. */
  readonly sense: CreatureSense | undefined;
  /**
   * The best state that the senses allow, where senses differ in acuity. Only the `observed` have less than total
   * concealment, but `sense` is given for the `hidden` too.
   */
  readonly detection?: Detection | undefined;
}

/** Whether the observer knows where the target is, if only by a sense that is not sight. */
export const locates = ({ concealment, detection }: Perception): boolean =>
  concealment !== "total" || detection === "hidden";

/** Lines already judged for this pair, by their channel. `perceive` adds any that it needs. */
export type Sightlines = { [Channel in LineChannel]?: Sightline };

export const isEyes = (sense: CreatureSense): boolean => sense.channel === "sight";
export const isPrecise = ({ acuity = "precise" }: CreatureSense): boolean => acuity === "precise";

export function concealmentOfSense(pair: Pair, sense: CreatureSense, lines: Sightlines): Concealment {
  const { observer, target, distance, notes } = pair;
  if (isEyes(sense) && observer.body.sightless) {
    notes?.say("eyesBlinded", { sense: sense.name });
    return "total";
  }
  if (distance > sense.range + EPSILON) {
    notes?.say("outOfRange", { sense: sense.name, range: notes.length(sense.range) });
    return "total";
  }
  if (sense.throughGround && observer !== target && [observer, target].some((who) => isAirborne(pair.scene, who))) {
    notes?.say("airborne", { sense: sense.name });
    return "total";
  }
  if (sense.channel === "none") return concealmentFrom(pair, sense, target.at);
  // The eyes' line has been explained already; another sense's adds only its outcome.
  const line = lines[sense.channel] ?? sightlineOf(isEyes(sense) ? pair : { ...pair, notes: undefined }, sense.channel);
  lines[sense.channel] = line;
  if (!line.blocked) return concealmentFrom(pair, sense, line.end);
  if (!isEyes(sense)) notes?.say("senseStopped", { sense: sense.name });
  return "total";
}

/** The best of some senses, taking each for precise. */
export function bestOfSenses(pair: Pair, lines: Sightlines, senses: readonly CreatureSense[]): Perception {
  let concealment: Concealment = "total";
  let best: CreatureSense | undefined;
  for (const sense of senses) {
    const grade = concealmentOfSense(pair, sense, lines);
    if (grade === "total" || grade === concealment) continue;
    concealment = grade;
    best = sense;
    if (grade === "none") break;
  }
  if (best && (best !== senses[0] || best.name !== pair.scene.board.rules.creature.sense)) {
    pair.notes?.say("otherSense", { sense: best.name });
  }
  return { concealment, sense: best };
}

function sayRuled({ notes }: Pair, what: keyof Overrides, grade: string): void {
  notes?.say("ruled", { what, grade: grade === "none" ? "no" : grade });
}

/** How well the observer perceives the target with the best of `senses`, by default all its own. */
export function perceive(pair: Pair, lines: Sightlines = {}, senses = pair.observer.body.senses): Perception {
  const concealment = pair.overrides?.concealment;
  if (concealment) sayRuled(pair, "concealment", concealment);
  else if (senses.length === 0) pair.notes?.say("noSenses");
  return (
    methodOf(pair.scene)?.perceive(pair, lines, senses) ??
    (concealment
      ? { concealment, sense: concealment === "total" ? undefined : senses[0] }
      : bestOfSenses(pair, lines, senses))
  );
}

export function seesWithEyes(pair: Pair): boolean {
  const eyes = pair.observer.body.senses.filter(isEyes);
  return eyes.length > 0 && perceive(pair, {}, eyes).concealment !== "total";
}

/** One of the lines by which a corner's cover is counted. */
export interface CoverLine {
  readonly from: Point;
  readonly to: Point;
  readonly stopped: boolean;
}

export interface CoverRuling {
  readonly lineOfEffect: boolean;
  readonly coverSources: readonly CoverSource[];
  readonly cover: Cover;
  /** Where cover goes by lines: what gives it, as it is spoken, if anything does. */
  readonly coverBy?: string | undefined;
  /** Where cover goes by lines, and only for a pair with `notes`. */
  readonly coverLines?: readonly CoverLine[] | undefined;
}

const NO_LINE_OF_EFFECT: CoverRuling = { lineOfEffect: false, coverSources: [], cover: "total" };

/** The target's cover, given the eyes' line. */
export function coverOf(pair: Pair, eyes: Sightline): CoverRuling {
  const { rules } = pair.scene.board;
  const cover = pair.overrides?.cover;
  if (cover) {
    sayRuled(pair, "cover", cover);
    if (cover === "total") return NO_LINE_OF_EFFECT;
    const effect = { does: "covers", where: "inside", cover, againstMelee: true, ...rules.sentences.ruled } as const;
    const source = { cover, rank: coverRank(rules, cover), piece: undefined, effect, at: pair.target.at };
    return { lineOfEffect: true, coverSources: [source], cover };
  }
  const method = methodOf(pair.scene);
  if (method) return method.coverOf(pair, eyes);
  const { blocked, end, hiders, low } = effectLineOf(pair, eyes);
  if (blocked) return NO_LINE_OF_EFFECT;
  const coverSources = coverSourcesOf(pair, end, low?.piece ? [...hiders, { piece: low.piece, at: low.at }] : hiders);
  explainCover(pair, end, coverSources);
  return { lineOfEffect: true, coverSources, cover: bestCover(coverSources) };
}

/** The whole ruling on a pair, in squares: what `look` reports, and attacks rest on. */
export interface SightRuling extends Perception, CoverRuling {
  readonly line: Sightline;
}

export function sight(pair: Pair): SightRuling {
  const line = sightlineOf(pair, "sight");
  const { concealment, sense, detection } = perceive(pair, { sight: line });
  const { lineOfEffect, coverSources, cover, coverBy, coverLines } = coverOf(pair, line);
  return { concealment, sense, detection, line, lineOfEffect, coverSources, cover, coverBy, coverLines };
}

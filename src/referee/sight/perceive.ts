import { EPSILON } from "../../geometry/point.ts";
import type { Concealment, Cover } from "../../rules/terms.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import { concealmentFrom } from "./concealment.ts";
import { bestCover, type CoverSource, coverSourcesOf, explainCover } from "./cover.ts";
import { effectLineOf } from "./effect-line.ts";
import type { Pair } from "./pair.ts";
import { type Sightline, sightlineOf } from "./sightline.ts";
import type { LineChannel } from "./width.ts";

export interface Perception {
  readonly concealment: Concealment;
  /** The sense that does best, the first listed on a tie. */
  readonly sense: CreatureSense | undefined;
}

/** Lines already judged for this pair, by their channel. `perceive` adds any that it needs. */
export type Sightlines = { [Channel in LineChannel]?: Sightline };

export const isEyes = (sense: CreatureSense): boolean => sense.channel === "sight";

function concealmentOfSense(pair: Pair, sense: CreatureSense, lines: Sightlines): Concealment {
  const { observer, target, distance, notes } = pair;
  if (isEyes(sense) && observer.body.sightless) {
    notes?.say("eyesBlinded", { sense: sense.name });
    return "total";
  }
  if (distance > sense.range + EPSILON) {
    notes?.say("outOfRange", { sense: sense.name, range: notes.length(sense.range) });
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

/** How well the observer perceives the target with the best of `senses`, by default all its own. */
export function perceive(pair: Pair, lines: Sightlines = {}, senses = pair.observer.body.senses): Perception {
  let concealment: Concealment = "total";
  let best: CreatureSense | undefined;
  for (const sense of senses) {
    const grade = concealmentOfSense(pair, sense, lines);
    if (grade === "total" || grade === concealment) continue;
    concealment = grade;
    best = sense;
    if (grade === "none") break;
  }
  if (senses.length === 0) pair.notes?.say("noSenses");
  else if (best && (best !== senses[0] || best.name !== pair.scene.board.rules.creature.sense)) {
    pair.notes?.say("otherSense", { sense: best.name });
  }
  return { concealment, sense: best };
}

export function seesWithEyes(pair: Pair): boolean {
  const eyes = pair.observer.body.senses.filter(isEyes);
  return eyes.length > 0 && perceive(pair, {}, eyes).concealment !== "total";
}

/** The whole ruling on a pair, in squares: what `look` reports, and attacks rest on. */
export interface SightRuling extends Perception {
  readonly line: Sightline;
  readonly lineOfEffect: boolean;
  readonly coverSources: readonly CoverSource[];
  readonly cover: Cover;
}

export function sight(pair: Pair): SightRuling {
  const line = sightlineOf(pair, "sight");
  const { concealment, sense } = perceive(pair, { sight: line });
  const { blocked, end, hiders } = effectLineOf(pair, line);
  if (blocked) return { concealment, sense, line, lineOfEffect: false, coverSources: [], cover: "total" };
  const coverSources = coverSourcesOf(pair, end, hiders);
  explainCover(pair, end, coverSources);
  return { concealment, sense, line, lineOfEffect: true, coverSources, cover: bestCover(coverSources) };
}

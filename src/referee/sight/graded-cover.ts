// Cover that is graded by how much is in the way: lines that are stopped, height that is hidden, and creatures.
import { EPSILON, type Point } from "../../geometry/point.ts";
import { nearestOnEdge } from "../../geometry/touch.ts";
import { CLEAR } from "../../geometry/trace.ts";
import { coverGrades, coverRank } from "../../rules/lookup.ts";
import type { CoverGrade, Rulebook } from "../../rules/pack.ts";
import type { GameSightSentence } from "../../rules/packs/games/sight-sentences.ts";
import type { Cover } from "../../rules/terms.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import { type Board, inUnits } from "../../scene/board.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Words } from "../reasons.ts";
import { type CoverSource, coverSourcesOf } from "./cover.ts";
import { centreLineOf, cornerLinesOf, type Pencil } from "./cover-lines.ts";
import { creaturesInTheWay } from "./creatures-in-the-way.ts";
import { effectLineOf, oneSidedStops } from "./effect-line.ts";
import { partInPercent, tell } from "./line-sentences.ts";
import type { LookAnswer } from "./look.ts";
import { markNear, type Pair } from "./pair.ts";
import { type CoverRuling, NO_LINE_OF_EFFECT, type SightRuling } from "./perceive.ts";
import { type Sightline, sightlineOf } from "./sightline.ts";

/** A source of cover with what it is called, and how to tell of it. */
interface SpokenCover extends CoverSource {
  readonly name: string;
  explain(): void;
}

const nameOf = (piece: Piece | undefined): string => `the ${piece?.kind.name ?? "ground"}`;

/** "the ogre", but "Grok". */
const withArticle = (name: string): string => (/^(?!(the|an?) )\p{Ll}/u.test(name) ? `the ${name}` : name);

/** The best grade that passes a test. */
function bestGrade(rules: Rulebook, passes: (grade: CoverGrade) => boolean): Cover {
  const names = coverGrades(rules);
  for (let rank = names.length - 2; rank > 0; rank--) if (passes(rules.cover.grades[names[rank]])) return names[rank];
  return "none";
}

const gradeOfHidden = (rules: Rulebook, hidden: number): Cover =>
  bestGrade(rules, ({ hiddenAtLeast = Infinity }) => hidden >= hiddenAtLeast - EPSILON);

function spoken(
  pair: Pair,
  cover: Cover,
  { piece, at, name = nameOf(piece) }: { piece?: Piece | undefined; at: Point; name?: string },
  sentence: GameSightSentence,
  words?: Words,
): SpokenCover[] {
  if (cover === "none") return [];
  const explain = (): void => tell(pair, sentence, { ...words, cover, piece: piece ? undefined : name }, piece);
  return [{ cover, rank: coverRank(pair.scene.board.rules, cover), piece, effect: undefined, at, name, explain }];
}

function coverFromCorner(pair: Pair, line: Sightline, pencil: Pencil | undefined): SpokenCover[] {
  const { board, terrain } = pair.scene;
  if (!pencil) {
    const hidden = 1 - line.exposed;
    if (line.hiders.length === 0) return [];
    return spoken(pair, gradeOfHidden(board.rules, hidden), line.hiders[0], "hiddenShare", {
      share: partInPercent(hidden),
    });
  }
  const { stops, stopped } = pencil;
  const edge = stops.find((stop) => stop !== CLEAR);
  if (edge === undefined) return [];
  const cover = bestGrade(
    board.rules,
    ({ stoppedAbove = Infinity, exposedAtMost = 1 }) =>
      stopped / stops.length > stoppedAbove + EPSILON && line.exposed <= exposedAtMost + EPSILON,
  );
  const corner = { piece: pieceOfEdge(terrain, edge), at: nearestOnEdge(edgesOf(terrain), edge, pair.target.eye) };
  return spoken(pair, cover, corner, stops.length > 1 ? "cornerLines" : "centreLine", { stopped, lines: stops.length });
}

function sourcesOf(pair: Pair, line: Sightline, pencil: Pencil | undefined): SpokenCover[] {
  const { rules } = pair.scene.board;
  const sources = coverFromCorner(pair, line, pencil);
  if (line.low) sources.push(...spoken(pair, gradeOfHidden(rules, line.low.hidden), line.low, "lowCover"));
  for (const { cover, rank, piece, effect, at } of coverSourcesOf(pair, line.end, [])) {
    const explain = (): void => effect && pair.notes?.say(effect, { cover }, piece);
    sources.push({ cover, rank, piece, effect, at, name: nameOf(piece), explain });
  }
  for (const { creature, at, largerBy } of creaturesInTheWay(pair)) {
    const cover = bestGrade(rules, ({ creature = false }) =>
      typeof creature === "number" ? largerBy >= creature : creature,
    );
    sources.push(...spoken(pair, cover, { at, name: withArticle(creature.name) }, "creatureCover"));
  }
  return sources;
}

/** The line of effect, with nothing hidden by what stops only sight. */
function lineForCover(pair: Pair, eyes: Sightline): Sightline {
  const line = effectLineOf(pair, eyes);
  const mayBeScreened = line === eyes && eyes.exposed < 1 && oneSidedStops(pair.scene.terrain).sight;
  return mayBeScreened ? sightlineOf({ ...pair, notes: undefined }, "effects") : line;
}

export function gradedCoverOf(pair: Pair, eyes: Sightline): CoverRuling {
  const { scene, observer, notes } = pair;
  const { method, grades } = scene.board.rules.cover;
  const line = lineForCover(pair, eyes);
  if (line.blocked) {
    const wall = line.low?.hidden === 1 ? line.low : line.exposed === 0 ? line.hiders[0] : undefined;
    return { ...NO_LINE_OF_EFFECT, coverBy: wall && nameOf(wall.piece) };
  }
  const pencil = method === "corner-lines" ? cornerLinesOf(pair) : centreLineOf(pair);
  const coverSources: SpokenCover[] = [];
  let best: SpokenCover | undefined;
  for (const source of sourcesOf(pair, line, pencil)) {
    if (notes) source.explain();
    if (grades[source.cover].ignoredBy?.some((trait) => observer.body.traits.includes(trait.toLowerCase()))) {
      tell(pair, "ignoresCover", { cover: source.cover });
      continue;
    }
    if (notes) markNear(notes, "cover", observer.at, line.end, source.at);
    coverSources.push(source);
    if (!best || source.rank > best.rank) best = source;
  }
  const cover = best?.cover ?? "none";
  if (coverSources.some(({ name }) => name !== best?.name)) notes?.say("bestCover", { cover });
  const coverLines =
    notes && pencil?.ends.map((to, i) => ({ from: pencil.from, to, stopped: pencil.stops[i] !== CLEAR }));
  return { lineOfEffect: true, coverSources, cover, coverBy: best?.name, coverLines };
}

/** Adds what `look` tells only where cover goes by lines. */
export function completeLook(
  board: Board,
  answer: LookAnswer,
  { detection, coverBy, coverLines = [] }: SightRuling,
): LookAnswer {
  return Object.assign(answer, {
    detection,
    coverBy: coverBy ?? null,
    coverLines: coverLines.map(({ from, to, stopped }) => ({
      from: inUnits(board, from),
      to: inUnits(board, to),
      stopped,
    })),
  });
}

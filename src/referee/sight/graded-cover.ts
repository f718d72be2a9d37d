// Cover that is graded by how much is in the way: lines that are stopped, height that is hidden, and creatures.
import { EPSILON, type Point } from "../../geometry/point.ts";
import { nearestOnEdge } from "../../geometry/touch.ts";
import { CLEAR } from "../../geometry/trace.ts";
import { memoize } from "../../memoize.ts";
import { coverGrades, coverRank } from "../../rules/lookup.ts";
import type { CoverGrade, Rulebook } from "../../rules/pack.ts";
import type { Cover } from "../../rules/terms.ts";
import { edgesOf, kindsOfBarriers, pieceOfEdge } from "../../scene/barriers.ts";
import { type Board, inUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { stops } from "../../scene/kinds.ts";
import type { Piece } from "../../scene/pieces.ts";
import { derived } from "../../scene/terrain.ts";
import { type CoverSource, coverSourcesOf } from "./cover.ts";
import { centreLineOf, cornerLinesOf, type Pencil } from "./cover-lines.ts";
import { creatureInTheWay } from "./creature-in-the-way.ts";
import { effectLineOf, oneSidedStops } from "./effect-line.ts";
import { tell } from "./line-sentences.ts";
import type { LookAnswer } from "./look.ts";
import { markNear, type Pair, partInPercent } from "./pair.ts";
import type { CoverRuling, SightRuling } from "./perceive.ts";
import { type Sightline, sightlineOf } from "./sightline.ts";

/** A source of cover with what it is called. */
interface NamedCover extends CoverSource {
  readonly name: string;
}

const nameOf = (piece: Piece | undefined): string => `the ${piece?.kind.name ?? "ground"}`;

/** "the ogre", but "Grok". */
const spokenNameOf = memoize(({ name }: Creature): string =>
  /^(?!(the|an?) )\p{Ll}/u.test(name) ? `the ${name}` : name,
);

/** The best grade that passes a test. */
function bestGrade(rules: Rulebook, passes: (grade: CoverGrade) => boolean): Cover {
  const names = coverGrades(rules);
  for (let rank = names.length - 2; rank > 0; rank--) if (passes(rules.cover.grades[names[rank]])) return names[rank];
  return "none";
}

const gradeOfHidden = (rules: Rulebook, hidden: number): Cover =>
  bestGrade(rules, ({ hiddenAtLeast = Infinity }) => hidden >= hiddenAtLeast - EPSILON);

function sourceOf(
  { scene }: Pair,
  cover: Cover,
  at: Point,
  piece: Piece | undefined,
  name = nameOf(piece),
): NamedCover {
  return { cover, rank: coverRank(scene.board.rules, cover), piece, effect: undefined, at, name };
}

/** Where there are no cells, a corner is graded as a low obstacle is, on all that is hidden. */
function coverFromWidth(pair: Pair, { exposed, hiders }: Sightline): NamedCover | undefined {
  const cover = hiders.length === 0 ? "none" : gradeOfHidden(pair.scene.board.rules, 1 - exposed);
  if (cover === "none") return undefined;
  const [{ piece, at }] = hiders;
  tell(pair, "hiddenShare", { cover, share: partInPercent(1 - exposed) }, piece);
  return sourceOf(pair, cover, at, piece);
}

function coverFromLines(pair: Pair, { exposed }: Sightline, { stops: edges, stopped }: Pencil): NamedCover | undefined {
  const { board, terrain } = pair.scene;
  const edge = edges.find((stop) => stop !== CLEAR);
  if (edge === undefined) return undefined;
  const cover = bestGrade(
    board.rules,
    ({ stoppedAbove = Infinity, exposedAtMost = 1 }) =>
      stopped / edges.length > stoppedAbove + EPSILON && exposed <= exposedAtMost + EPSILON,
  );
  if (cover === "none") return undefined;
  const piece = pieceOfEdge(terrain, edge);
  tell(pair, edges.length > 1 ? "cornerLines" : "centreLine", { cover, stopped, lines: edges.length }, piece);
  return sourceOf(pair, cover, nearestOnEdge(edgesOf(terrain), edge, pair.target.eye), piece);
}

function coverFromHeight(pair: Pair, { low }: Sightline): NamedCover | undefined {
  const cover = low ? gradeOfHidden(pair.scene.board.rules, low.hidden) : "none";
  if (!low || cover === "none") return undefined;
  const words = { cover, share: partInPercent(low.hidden), piece: low.piece ? undefined : nameOf(undefined) };
  // This sentence takes the place of the one that gave the share alone.
  const said = pair.notes?.reasons.findIndex(({ rule }) => rule === pair.scene.board.rules.sentences.hidesHeight.rule);
  if (said !== undefined && said >= 0) pair.notes?.reasons.splice(said, 1);
  tell(pair, "lowCover", words, low.piece);
  return sourceOf(pair, cover, low.at, low.piece);
}

function coverFromCreature(pair: Pair): NamedCover | undefined {
  const found = creatureInTheWay(pair);
  if (!found) return undefined;
  const cover = bestGrade(pair.scene.board.rules, ({ creature = false }) =>
    typeof creature === "number" ? found.largerBy >= creature : creature,
  );
  if (cover === "none") return undefined;
  const name = spokenNameOf(found.creature);
  tell(pair, "creatureCover", { cover, piece: name });
  return sourceOf(pair, cover, found.at, undefined, name);
}

function sourcesOf(pair: Pair, line: Sightline, pencil: Pencil | undefined): (NamedCover | undefined)[] {
  const sources = [
    pencil && coverFromLines(pair, line, pencil),
    !pencil || line.hiders.some(({ piece }) => !piece.kind.hides) ? coverFromWidth(pair, line) : undefined,
    coverFromHeight(pair, line),
  ];
  for (const { cover, rank, piece, effect, at } of coverSourcesOf(pair, line.end, [])) {
    if (effect) pair.notes?.say(effect, { cover }, piece);
    sources.push({ cover, rank, piece, effect, at, name: nameOf(piece) });
  }
  sources.push(coverFromCreature(pair));
  return sources;
}

const lowClearKinds = derived(["barriers"], (terrain) =>
  kindsOfBarriers(terrain).filter((kind) => kind.hides && kind.height !== undefined && !stops(kind, "sight")),
);

/** The line of effect. Unlike the eyes' line it has no part hidden by a curtain, and has by a low wall of glass. */
function lineForCover(pair: Pair, eyes: Sightline): Sightline {
  const line = effectLineOf(pair, eyes);
  const { terrain } = pair.scene;
  const mayDiffer = (eyes.exposed < 1 && oneSidedStops(terrain).sight) || lowClearKinds(terrain).length > 0;
  return line === eyes && mayDiffer ? sightlineOf({ ...pair, notes: undefined }, "effects") : line;
}

export function gradedCoverOf(pair: Pair, eyes: Sightline): CoverRuling {
  const { scene, observer, notes } = pair;
  const { method, grades } = scene.board.rules.cover;
  const line = lineForCover(pair, eyes);
  if (line.blocked) {
    const wall = line.low?.hidden === 1 ? line.low : line.exposed === 0 ? line.hiders[0] : undefined;
    return {
      lineOfEffect: false,
      coverSources: [],
      cover: "total",
      coverBy: wall && nameOf(wall.piece),
      coverLines: undefined,
    };
  }
  const pencil = method === "corner-lines" ? cornerLinesOf(pair) : centreLineOf(pair);
  const coverSources: NamedCover[] = [];
  let best: NamedCover | undefined;
  for (const source of sourcesOf(pair, line, pencil)) {
    if (!source) continue;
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
  const whole: { -readonly [Field in keyof LookAnswer]: LookAnswer[Field] } = answer;
  whole.detection = detection;
  whole.coverBy = coverBy ?? null;
  // All the lines start at one point.
  const from = coverLines[0] && inUnits(board, coverLines[0].from);
  whole.coverLines = coverLines.map(({ to, stopped }) => ({ from, to: inUnits(board, to), stopped }));
  return whole;
}

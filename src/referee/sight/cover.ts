import { areaHolds } from "../../geometry/area.ts";
import { boxesAlong, boxesAt } from "../../geometry/box-index.ts";
import { distanceToEdge, edgesAlong, edgesAround } from "../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { nearestOnEdge, touches } from "../../geometry/touch.ts";
import { actsFrom, STOPS } from "../../geometry/trace.ts";
import type { Effect } from "../../rules/effects.ts";
import { coverGrades, coverRank } from "../../rules/lookup.ts";
import type { Cover } from "../../rules/terms.ts";
import { edgesOf, kindsOfBarriers, modeOf, modesOf, obstacleOf, pieceOfEdge } from "../../scene/barriers.ts";
import { isPaved } from "../../scene/bridging.ts";
import { effectsNamed, type Kind } from "../../scene/kinds.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import { areOnOneGround } from "../../scene/levels.ts";
import type { Piece } from "../../scene/pieces.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";
import { applies } from "../circumstance.ts";
import type { Stance } from "../stance.ts";
import { bandAt, shadowOfBand } from "./height-shadows.ts";
import { isAt } from "./obstacles.ts";
import { markNear, type Pair } from "./pair.ts";
import type { Hider } from "./width.ts";

/** One thing that gives the target cover. */
export interface CoverSource {
  readonly cover: Cover;
  readonly rank: number;
  /** Absent for a creature, for bare ground and for the game master's word. */
  readonly piece: Piece | undefined;
  /** Absent for a corner that hides part of the target. */
  readonly effect: Effect<"covers"> | undefined;
  readonly at: Point;
}

type UnrankedCover = Omit<CoverSource, "rank"> & { readonly piece: Piece };

const coveringKinds = derived(["barriers"], (terrain) =>
  kindsOfBarriers(terrain).filter((kind) =>
    effectsNamed(kind, "covers").some(({ where }) => where === "behind" || where === "beside"),
  ),
);

export function hasCoveringEdges(terrain: Terrain): boolean {
  return coveringKinds(terrain).length > 0;
}

const coveringModes = derived(["barriers"], (terrain) =>
  modesOf(terrain, (kind) => (coveringKinds(terrain).includes(kind) ? STOPS : 0)),
);

/** The areas that the target is in, or shares a square with. */
function coverFromAreas({ scene: { board }, target }: Pair): UnrankedCover[] {
  const { terrain } = target;
  const layer = layers.covers(terrain);
  if (layer.items.length === 0) return [];
  const { space } = board;
  const around = boxesAlong(layer, target.at, target.at, target.size / 2 + 2 * space.spacing);
  return [
    ...zonesAt(terrain, layer, target.at).filter(({ effect }) => effect.where === "inside"),
    ...around.filter((zone) => zone.effect.where === "sharing" && space.meets(target, zone.area)),
  ].map(({ effect, piece }) => ({ cover: effect.cover, piece, effect, at: target.at }));
}

/** The pieces that a creature is in or within `limit` of, each with the edge that is near, if one is. */
function piecesNear(terrain: Terrain, stance: Stance, limit: number): { piece: Piece; edge?: number }[] {
  const { centres, radius } = terrain.board.space.footprintOf(stance);
  return centres.flatMap((centre) => [
    ...edgesAround(edgesOf(terrain), centre, radius + limit).map((edge) => ({
      piece: pieceOfEdge(terrain, edge),
      edge,
    })),
    ...zonesAt(terrain, layers.covers(terrain), centre).map(({ piece }) => ({ piece })),
  ]);
}

/** Whether a creature is on a road or bridge with this trench beneath it. */
function isAbove(terrain: Terrain, { at }: Stance, { piece, edge }: { piece: Piece; edge?: number }): boolean {
  if (edge === undefined || !piece.kind.definition.bridgeable || !isPaved(terrain, at)) return false;
  if (!piece.shape.area) return isPaved(terrain, nearestOnEdge(edgesOf(terrain), edge, at));
  return boxesAt(layers.covers(terrain), ...at).some(
    (zone) => zone.piece.kind === piece.kind && areaHolds(zone.area, ...at),
  );
}

/** Whether the observer is close to the target, and beside the same trench. */
function sharesTrench({ scene: { board }, observer, target }: Pair, trench: { piece: Piece; edge?: number }): boolean {
  const { terrain } = target;
  const { near, sharedTrench } = board.rules.sight;
  if (!areOnOneGround(observer, target) || board.space.distance(observer, target) > sharedTrench + EPSILON)
    return false;
  // Deep inside a wide pit no edge is near, so the pit is known by those of its edges that the two have between them.
  const obstaclesOf = (who: Stance, { piece, edge }: typeof trench): number[] => {
    const edges =
      edge === undefined
        ? edgesAround(edgesOf(terrain), who.at, distanceBetween(observer.at, target.at) + near)
        : [edge];
    return edges.filter((each) => pieceOfEdge(terrain, each) === piece).map((each) => obstacleOf(terrain, each));
  };
  const targets = obstaclesOf(target, trench);
  return piecesNear(terrain, observer, near).some(
    (other) =>
      other.piece.kind === trench.piece.kind &&
      ((other.piece === trench.piece && (other.edge === undefined || trench.edge === undefined)) ||
        obstaclesOf(observer, other).some((obstacle) => targets.includes(obstacle))),
  );
}

/** Whether the observer is up so high that a piece at a share of the way hides nothing of the target. */
function isSeenOver(pair: Pair, kind: Kind, share: number): boolean {
  const { observer, target } = pair;
  if (areOnOneGround(observer, target)) return false;
  const band = bandAt(pair, kind, pointAlong(observer.eye, target.eye, share));
  return shadowOfBand(observer.top, target, band, share).length === 0;
}

/** The obstacles that the target is behind, on the sight line to `end`, and the trenches that it is beside. */
function coverFromEdges(pair: Pair, end: Point): UnrankedCover[] {
  const { scene, observer, target } = pair;
  const { board } = scene;
  const { terrain } = target;
  if (!hasCoveringEdges(terrain)) return [];
  const edges = edgesOf(terrain);
  const { centres, radius } = board.space.footprintOf(target);
  const spread = radius + distanceBetween(target.at, centres[0]) + (centres.length > 1 ? target.body.size : 0);
  const reach = spread + Math.max(board.rules.sight.nearCrossing, board.rules.sight.near);
  const covering = coveringModes(terrain);
  const around = edgesAlong(edges, target.at, target.at, reach).filter(
    (edge) =>
      covering[edges.owners[edge]] && distanceToEdge(edges, edge, target.at[0], target.at[1]) <= reach + EPSILON,
  );
  const lineEnd = end === target.at ? target.eye : end;
  const sources: UnrankedCover[] = [];
  const coversOf = (
    { piece, edge }: { piece: Piece; edge?: number },
    where: "behind" | "beside",
  ): Effect<"covers">[] =>
    edge === undefined || actsFrom(edges, edge, modeOf(piece.kind), ...observer.eye)
      ? effectsNamed(piece.kind, "covers").filter((effect) => effect.where === where)
      : [];

  const isSunken = (piece: Piece): boolean => coversOf({ piece }, "beside").length > 0;
  // Someone who looks down more steeply than 45° sees into a trench.
  const isOverhead = observer.feet - target.feet > distanceBetween(observer.at, target.at);
  const mayBeBeside =
    around.some((edge) => isSunken(pieceOfEdge(terrain, edge))) ||
    centres.some((centre) => zonesAt(terrain, layers.covers(terrain), centre).some(({ piece }) => isSunken(piece)));
  for (const near of mayBeBeside && (!isOverhead || areOnOneGround(observer, target))
    ? piecesNear(terrain, target, board.rules.sight.near)
    : []) {
    for (const effect of coversOf(near, "beside")) {
      if (!isAbove(terrain, target, near) && !sharesTrench(pair, near))
        sources.push({ cover: effect.cover, piece: near.piece, effect, at: target.at });
    }
  }
  for (const edge of around) {
    const piece = pieceOfEdge(terrain, edge);
    for (const effect of coversOf({ piece, edge }, "behind")) {
      const at = touches(edges, edge, observer.eye, lineEnd)
        .filter((share) => !isSeenOver(pair, piece.kind, share))
        .map((share) => pointAlong(observer.eye, lineEnd, share))
        .find((crossing) => isAt(terrain, target, edge, crossing) && !isAt(terrain, observer, edge, crossing));
      if (at) sources.push({ cover: effect.cover, piece, effect, at });
    }
  }
  return sources;
}

/** All that gives the target cover on an open sight line to `end`. `hiders` hide part of its width. */
export function coverSourcesOf(pair: Pair, end: Point, hiders: readonly Hider[]): CoverSource[] {
  const situation = { who: pair.target, other: pair.observer };
  const sources = [...coverFromAreas(pair), ...coverFromEdges(pair, end)].filter(
    ({ effect, piece }) => !effect?.when || applies(effect, piece.kind, situation),
  );
  const { rules } = pair.scene.board;
  for (const { piece, at } of hiders) {
    // A floor gives the best cover short of total.
    const cover = piece.kind.hides ? piece.kind.hides.cover : coverGrades(rules).at(-2);
    if (cover) sources.push({ cover, piece, effect: undefined, at });
  }
  return sources.map(({ cover, piece, effect, at }) => ({ cover, rank: coverRank(rules, cover), piece, effect, at }));
}

export function bestCover(sources: readonly CoverSource[]): Cover {
  let best: CoverSource | undefined;
  for (const source of sources) if (!best || source.rank > best.rank) best = source;
  return best?.cover ?? "none";
}

export function explainCover({ observer, notes }: Pair, end: Point, sources: readonly CoverSource[]): void {
  if (!notes) return;
  for (const { cover, piece, effect, at } of sources) {
    notes.say(effect ?? "corner", { cover }, piece);
    markNear(notes, "cover", observer.at, end, at);
  }
  if (new Set(sources.map(({ piece }) => piece?.kind)).size > 1) notes.say("bestCover", { cover: bestCover(sources) });
}

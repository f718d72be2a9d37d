// A thing that stops sight lies just outside what is perceived. This is how much of it is seen all the same.

import { edgesAlong, endOf, startOf } from "../../geometry/edges.ts";
import { intersectMasks, type Mask, maskOfBox, NO_CELLS, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import {
  type Box,
  boxAround,
  boxesMeet,
  distanceBetween,
  distanceToSegment,
  EPSILON,
  growBox,
  type Point,
  pointAlong,
  type Ring,
} from "../../geometry/point.ts";
import { figureOf, sizeOfRing } from "../../geometry/rims.ts";
import { COINCIDENT } from "../../geometry/seams.ts";
import { hasLength, partsOver, type Segment, subtractSegments } from "../../geometry/segments.ts";
import { intersect, subtract } from "../../geometry/spans.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import { barsMovement, isHiddenHazard, type Kind } from "../../scene/kinds.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { cached } from "../sharing.ts";
import { cellsInside, FOG_DENSITY, fogCellsRound, fogCellsTouching, tilesTouching } from "./lattice.ts";
import { type PerceivedRegion, segmentsIn } from "./region.ts";
import { contentsOf, hasFace, type Part, type Storey } from "./tile-contents.ts";

/** In squares: how far behind its face a large thing is known. */
const DEPTH = 0.5;
/** In squares: the longest side of a thing that is seen whole. */
const SMALL = 4;
/** In squares: the area of the ground that a person stands on. */
const PERSONS_BASE = Math.PI / 4;
/** In squares: how far inside a circle the chords of a region's rim may lie. */
export const CHORD_DEPTH = 0.011;

/** In squares: more than a smooth outline falls short of its cells. */
export const PADDING = 3 / FOG_DENSITY;

export interface Face {
  /** Where its area is known. */
  readonly cells: Mask;
  /** Where the picture shows it and nothing else. */
  readonly solid: Mask;
  readonly isWhole: boolean;
}

/** Nobody sees through it, or stands in it or on it. */
const isSolid = (kind: Kind): boolean => kind.hides !== undefined && !kind.hides.standOn && barsMovement(kind);

/** A closed wall may be round a room, unless it is said not to be or nobody would fit inside. */
function isPillar({ piece: { kind, data }, rings: [ring] }: Part): boolean {
  return ring !== undefined && isSolid(kind) && (data.solidInside ?? Math.abs(sizeOfRing(ring)) < PERSONS_BASE);
}

const isSmall = ({ piece, box }: Part): boolean =>
  piece.kind.hasEdges && Math.max(box.right - box.left, box.bottom - box.top) <= SMALL + COINCIDENT;

/** The lines of other pieces that stop sight, in and near a box. */
function wallsNear(terrain: Terrain, { piece }: Part, { left, top, right, bottom }: Box): Segment[] {
  const edges = edgesOf(terrain);
  const middle: Point = [(left + right) / 2, (top + bottom) / 2];
  return edgesAlong(edges, middle, middle, Math.max(right - left, bottom - top) / 2 + PADDING).flatMap((edge) => {
    const other = pieceOfEdge(terrain, edge);
    return other !== piece && other.shape.lines && other.kind.hides ? [[startOf(edges, edge), endOf(edges, edge)]] : [];
  });
}

/** The stretches of a part's rim at which a region stops. */
function rimMet(region: PerceivedRegion, { piece, segments, disc }: Part): Segment[] {
  if (piece.shape.lines) return segmentsIn(region, segments);
  if (!disc) {
    return segments.flatMap((segment) => {
      const { left, right } = region.sidesOf(...segment);
      return partsOver(segment, subtract(left, right)).filter(hasLength);
    });
  }
  const isOnRim = (point: Point): boolean => {
    const depth = disc.radius - distanceBetween(point, disc.centre);
    return depth >= -COINCIDENT && depth <= CHORD_DEPTH;
  };
  const near = growBox(disc.box, COINCIDENT);
  return region.area.patches
    .flatMap((patch) => (patch.form === "polygon" ? patch.outer.runs : []))
    .filter(({ box }) => boxesMeet(box, near))
    .flatMap(({ points }) => points.slice(1).map((end, i): Segment => [points[i], end]))
    .filter(([a, b]) => isOnRim(a) && isOnRim(b) && isOnRim(pointAlong(a, b, 0.5)) && hasLength([a, b]));
}

/** What lies behind a segment for an eye, as far as `depth`; or in front of it, if that is negative. */
function behind(eye: Point, [a, b]: Segment, depth: number): Ring {
  const beyond = (point: Point): Point =>
    pointAlong(eye, point, Math.max(0, 1 + depth / Math.max(EPSILON, distanceBetween(eye, point))));
  // A long segment that passes close by needs more than its two ends pushed back.
  const steps = Math.ceil((2 * distanceBetween(a, b)) / Math.max(DEPTH, distanceToSegment(...eye, ...a, ...b)));
  return [b, a, ...Array.from({ length: steps + 1 }, (_, i) => beyond(pointAlong(a, b, i / steps)))];
}

const cellsOfEach = (rings: readonly Ring[], within: Box): Mask =>
  uniteMasks(rings.map((ring) => fogCellsTouching([ring], within)));

/** What is seen of a part from outside it, if anything is. A wall that covers it, or runs through it, hides the rest. */
export function faceOf(terrain: Terrain, region: PerceivedRegion, part: Part): Face | undefined {
  const { eye } = region;
  const { kind, shape } = part.piece;
  const small = isSmall(part);
  if (!eye || !hasFace(terrain.board, kind) || (shape.lines && !isPillar(part))) return undefined;
  const met = boxesMeet(growBox(part.box, CHORD_DEPTH), region.area.box) ? rimMet(region, part) : [];
  if (met.length === 0) return undefined;
  const within = growBox(small ? part.box : boxAround(met.flat(), DEPTH), PADDING);
  const walls = wallsNear(terrain, part, within);
  const faces = subtractSegments(met, walls);
  if (faces.length === 0) return undefined;

  const figure = cached(part, "figure", [], () => figureOf(part.rings));
  const through = walls.flatMap((wall) => {
    const { left, right } = figure.sidesOf(...wall);
    return partsOver(wall, intersect(left, right)).filter(hasLength);
  });
  const hidden = cellsOfEach(
    through.map((wall) => behind(eye, wall, 2 * SMALL)),
    within,
  );
  // The far rim of a dark patch is seen against the light beyond it.
  const isFar = ([a, b]: Segment): boolean =>
    !shape.lines && !part.disc && (b[0] - a[0]) * (eye[1] - a[1]) > (b[1] - a[1]) * (eye[0] - a[0]);
  const strips = (): Ring[] => faces.map((face) => behind(eye, face, isFar(face) ? -DEPTH : DEPTH));
  const isWhole = small && through.length === 0;
  const cells = isWhole ? maskOfBox(fogCellsRound(within)) : subtractMasks(cellsOfEach(strips(), within), hidden);
  if (!isSolid(kind)) return { cells, solid: NO_CELLS, isWhole };

  const inside = small
    ? subtractMasks(
        cached(part, "inside", [], () => cellsInside(part.rings, within)),
        hidden,
      )
    : intersectMasks(cellsInside(part.rings, within), cells);
  // The cells that the face itself crosses are partly ground in sight, and partly the thing.
  const astride = subtractMasks(cellsOfEach(faces, within), cellsOfEach(walls, within));
  return { cells, solid: uniteMasks([inside, astride]), isWhole };
}

/** The face of each part that shows one to a region. A hidden hazard shows none. */
export function facesIn(storey: Storey, region: PerceivedRegion): ReadonlyMap<Part, Face> {
  return cached(region, "faces", [storey.terrain], () => {
    const tiles = region.eye ? tilesTouching(region.rings, storey.board.bounds) : [];
    const faces = new Map<Part, Face>();
    for (const part of new Set(tiles.flatMap((place) => contentsOf(storey, place).parts))) {
      const face = !isHiddenHazard(part.piece.kind) && faceOf(storey.terrain, region, part);
      if (face) faces.set(part, face);
    }
    return faces;
  });
}

// The terrain that an upright plane cuts. Lengths are in squares: x runs along the plane, and heights are over elevation 0.
import { type Area, sidesOf } from "../../geometry/area.ts";
import { boxesAlong } from "../../geometry/box-index.ts";
import { edgesAlong } from "../../geometry/edges.ts";
import { boxAround, boxesMeet, type Point, pointAlong } from "../../geometry/point.ts";
import { NO_SPANS, type Spans, unite } from "../../geometry/spans.ts";
import { touches } from "../../geometry/touch.ts";
import { hangs } from "../../scene/bands.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import { floorsOf } from "../../scene/floors.ts";
import { groundAt, groundOf } from "../../scene/ground.ts";
import { barsMovement, effectsNamed, isHiddenHazard, type Kind, stops } from "../../scene/kinds.ts";
import { layers, sectionsOf, zonesAlong } from "../../scene/layers.ts";
import type { Level } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { groundOfLevel } from "../../scene/storeys.ts";

/** Its two ends on the map, and x at each. */
export interface Plane {
  readonly ends: readonly [Point, Point];
  readonly from: number;
  readonly to: number;
}

/** A wall that the plane crosses has no length. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export interface CutGround extends Stretch {
  readonly top: number;
}

/** A level's floor or a deck, with any ground that is raised on it. */
export interface CutFloor extends CutGround {
  readonly level: Level;
  readonly bottom: number;
}

export interface CutPiece extends CutGround {
  readonly kind: Kind;
  readonly bottom: number;
  /** `clear` is a barrier that is seen through, and `cloud` is fog, woods and the like. */
  readonly form: "solid" | "clear" | "cloud" | "water";
}

export const pairsOf = (spans: Spans): [number, number][] =>
  spans.flatMap((start, i) => (i % 2 === 0 ? [[start, spans[i + 1]]] : []));

const xAt = ({ from, to }: Plane, share: number): number => from + (to - from) * share;

function spansThrough({ ends }: Plane, areas: readonly Area[]): Spans {
  return areas.reduce((all, area) => {
    const { left, right } = sidesOf(area, ...ends);
    return unite(all, unite(left, right));
  }, NO_SPANS);
}

export function cutGround(scene: Scene, level: Level, plane: Plane): CutGround[] {
  const terrain = groundOfLevel(scene, level);
  const passages = zonesAlong(terrain, layers.shapesGround(terrain), ...plane.ends);
  return sectionsOf(passages, ...plane.ends).map(({ from, to, left, right }) => ({
    from: xAt(plane, from),
    to: xAt(plane, to),
    top: level.elevation + Math.min(groundOf(left), groundOf(right)),
  }));
}

/** Those above a level's own. */
export function cutFloors(scene: Scene, above: Level, plane: Plane): CutFloor[] {
  return floorsOf(scene)
    .filter(({ elevation }) => elevation > above.elevation)
    .flatMap(({ level, altitude, elevation, zones }) => {
      const areas = zones && boxesAlong(zones, ...plane.ends).map(({ area }) => area);
      const ground = altitude === 0 ? cutGround(scene, level, plane) : [{ ...plane, top: elevation }];
      return pairsOf(areas ? spansThrough(plane, areas) : [0, 1]).flatMap(([start, end]) =>
        ground.flatMap(({ top, ...stretch }) => {
          const [from, to] = [Math.max(stretch.from, xAt(plane, start)), Math.min(stretch.to, xAt(plane, end))];
          return from < to ? { level, from, to, bottom: Math.min(elevation, top), top } : [];
        }),
      );
    });
}

/** Want of light is left out, as lights lift it; and so is what is stood on, which is ground. */
function formOf({ board }: Scene, kind: Kind): CutPiece["form"] | undefined {
  if (kind.hides?.standOn || isHiddenHazard(kind)) return undefined;
  if (stops(kind, "sight")) return "solid";
  if (kind.hides || barsMovement(kind)) return "clear";
  if (effectsNamed(kind, "submerges").length > 0) return "water";
  const clouds = kind.effects.some(
    (effect) =>
      effect.does === "hidesPastDepth" ||
      (effect.does === "covers" && effect.where === "inside") ||
      (effect.does === "conceals" && !effect.inDimLight && effect.senses.includes(board.rules.creature.sense)),
  );
  return clouds ? "cloud" : undefined;
}

export function cutPieces(scene: Scene, plane: Plane): CutPiece[] {
  const { terrain } = scene;
  const { ends } = plane;
  const cut = (kind: Kind, [start, end]: readonly [number, number]): CutPiece | [] => {
    const form = formOf(scene, kind);
    if (!form) return [];
    const ground = kind.level ? groundAt(groundOfLevel(scene, kind.level), pointAlong(...ends, (start + end) / 2)) : 0;
    const stretch = { kind, form, from: xAt(plane, start), to: xAt(plane, end) };
    if (form === "water") return { ...stretch, bottom: -Infinity, top: (kind.level?.elevation ?? 0) + ground };
    const bottom = kind.bottom + (hangs(kind) ? ground : Math.min(0, ground));
    return { ...stretch, bottom, top: kind.top + (kind.height === undefined ? 0 : ground) };
  };
  const box = boxAround(ends);
  const areasByKind = new Map<Kind, Area[]>();
  for (const {
    kind,
    shape: { area },
    data,
  } of terrain.pieces) {
    if (!area || data.guessed || !boxesMeet(area.box, box)) continue;
    if (!areasByKind.has(kind)) areasByKind.set(kind, []);
    areasByKind.get(kind)?.push(area);
  }
  const edges = edgesOf(terrain);
  return [
    ...[...areasByKind].flatMap(([kind, areas]) =>
      pairsOf(spansThrough(plane, areas)).flatMap((span) => cut(kind, span)),
    ),
    ...edgesAlong(edges, ...ends).flatMap((edge) => {
      const { kind, shape, data } = pieceOfEdge(terrain, edge);
      const [start, end = start] = shape.lines && !data.guessed ? touches(edges, edge, ...ends) : [];
      return start === undefined ? [] : cut(kind, [start, end]);
    }),
  ];
}

// The areas that have each effect, and what they do at a point or along a line.
import { type Area, areaHolds, sidesOf, uniteSides } from "../geometry/area.ts";
import { type BoxIndex, boxesAlong, boxesAt, indexBoxes } from "../geometry/box-index.ts";
import { NO_SIDES, type Sides } from "../geometry/loops.ts";
import { type Box, distanceBetween, EPSILON, type Point } from "../geometry/point.ts";
import { spansHold, subtract } from "../geometry/spans.ts";
import { EFFECT_NAMES, type Effect, type EffectName } from "../rules/effects.ts";
import { effectsNamed } from "./kinds.ts";
import type { Piece } from "./pieces.ts";
import { derived, type Terrain } from "./terrain.ts";

/** One effect of one area. Pieces of one kind share the `effect` object. */
export interface Zone<Name extends EffectName = EffectName> {
  readonly piece: Piece;
  readonly effect: Effect<Name>;
  readonly area: Area;
  readonly box: Box;
  /** It does not apply under a road or bridge. */
  readonly bridgeable: boolean;
}

export type ZoneIndex<Name extends EffectName> = BoxIndex<Zone<Name>>;

function buildLayer<Name extends EffectName>(terrain: Terrain, does: Name): ZoneIndex<Name> {
  const zones: Zone<Name>[] = [];
  for (const piece of terrain.pieces) {
    const { area } = piece.shape;
    if (!area) continue;
    const bridgeable = does === "costs" || (does !== "paves" && piece.kind.definition.bridgeable === true);
    for (const effect of effectsNamed(piece.kind, does)) zones.push({ piece, effect, area, box: area.box, bridgeable });
  }
  return indexBoxes(zones);
}

/** For each effect, its areas: `layers.costs(terrain)`. */
export const layers = Object.fromEntries(
  EFFECT_NAMES.map((does) => [does, derived([does], (terrain) => buildLayer(terrain, does))]),
) as { readonly [Name in EffectName]: (terrain: Terrain) => ZoneIndex<Name> };

const NO_ZONES: readonly never[] = [];

/** The zones of a layer that apply at a point, boundaries included. */
export function zonesAt<Name extends EffectName>(
  terrain: Terrain,
  layer: ZoneIndex<Name>,
  point: Point,
): readonly Zone<Name>[] {
  if (layer.items.length === 0) return NO_ZONES;
  let found: Zone<Name>[] | undefined;
  for (const zone of boxesAt(layer, point[0], point[1])) {
    if (!areaHolds(zone.area, point[0], point[1])) continue;
    if (zone.bridgeable && zonesAt(terrain, layers.paves(terrain), point).length > 0) continue;
    found ??= [];
    found.push(zone);
  }
  return found ?? NO_ZONES;
}

/** A zone that a line meets, with where it applies on each side of the line. */
export interface ZoneCrossing<Name extends EffectName = EffectName> {
  readonly zone: Zone<Name>;
  readonly sides: Sides;
}

export function zonesAlong<Name extends EffectName>(
  terrain: Terrain,
  layer: ZoneIndex<Name>,
  a: Point,
  b: Point,
  wanted?: (zone: Zone<Name>) => boolean,
): readonly ZoneCrossing<Name>[] {
  if (layer.items.length === 0) return NO_ZONES;
  const passages: ZoneCrossing<Name>[] = [];
  let paved: Sides | undefined;
  for (const zone of boxesAlong(layer, a, b)) {
    if (wanted && !wanted(zone)) continue;
    let sides = sidesOf(zone.area, a, b);
    if (zone.bridgeable && sides !== NO_SIDES) {
      paved ??= unitedSides(zonesAlong(terrain, layers.paves(terrain), a, b));
      if (paved !== NO_SIDES)
        sides = { left: subtract(sides.left, paved.left), right: subtract(sides.right, paved.right) };
    }
    if (sides.left.length + sides.right.length > 0) passages.push({ zone, sides });
  }
  return passages;
}

export function unitedSides(passages: readonly Pick<ZoneCrossing, "sides">[]): Sides {
  let sides = NO_SIDES;
  for (const passage of passages) sides = uniteSides(sides, passage.sides);
  return sides;
}

/** A part of a line over which nothing changes. The two sides differ only where the line follows an edge. */
export interface LineSection<Z> {
  /** Shares of the line's length. */
  readonly from: number;
  readonly to: number;
  readonly left: readonly Z[];
  readonly right: readonly Z[];
}

/** Cuts the whole line from `a` to `b` wherever one of the passages, which may be of several layers, starts or ends. */
export function sectionsOf<Z>(
  passages: readonly { readonly zone: Z; readonly sides: Sides }[],
  a: Point,
  b: Point,
): LineSection<Z>[] {
  const slack = EPSILON / distanceBetween(a, b);
  const cuts = [1];
  for (const { sides } of passages) cuts.push(...sides.left, ...(sides.right === sides.left ? [] : sides.right));
  const stretches: LineSection<Z>[] = [];
  let from = 0;
  for (const to of cuts.sort((s, t) => s - t)) {
    if (to - from <= slack) continue;
    const left: Z[] = [];
    const right: Z[] = [];
    for (const { zone, sides } of passages) {
      if (spansHold(sides.left, (from + to) / 2)) left.push(zone);
      if (spansHold(sides.right, (from + to) / 2)) right.push(zone);
    }
    stretches.push({ from, to, left, right });
    from = to;
  }
  return stretches;
}

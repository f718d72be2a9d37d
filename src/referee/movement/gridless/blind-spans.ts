// Where along a gridless leg a mover is blinded. That can change only at the edge of a concealing area or of a light.

import { areaOf, disc } from "../../../geometry/area.ts";
import { type BoxIndex, boxesAlong, indexBoxes } from "../../../geometry/box-index.ts";
import { type Edges, edgesAlong, indexEdges, isCircle, type Shape } from "../../../geometry/edges.ts";
import { type Box, distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import type { Spans } from "../../../geometry/spans.ts";
import { touches } from "../../../geometry/touch.ts";
import { memoize } from "../../../memoize.ts";
import { layers, zonesAlong } from "../../../scene/layers.ts";
import { wholeOf } from "../../../scene/storeys.ts";
import { type LitLight, shiningLights, sidesOfCone } from "../../sight/light.ts";
import { litAreasFor } from "../../sight/lit-areas.ts";
import { type Darkness, isBlindedAt } from "../darkness.ts";

/** In squares: how far to each side of a leg it is tested. */
const ASIDE = 1e-7;

/** The lines at which a light may begin or end. */
function rimsOf({ scene, body, where }: Darkness, light: LitLight): Shape[] {
  const { at, glow } = light;
  return litAreasFor(scene, light, { ...where, body }).flatMap(({ rings, radius, dimRadius }) => {
    const outlines = rings.filter((ring) => ring.length > 0).map((ring) => [...ring, ring[0]]);
    const discs = [...new Set([radius, dimRadius])].filter((reach) => reach > 0).map((reach) => disc(at, reach));
    return outlines.length > 0 ? [{ lines: [...outlines, ...sidesOfCone(at, glow)] }, { area: areaOf(discs) }] : [];
  });
}

interface IndexedLight {
  readonly light: LitLight;
  readonly box: Box;
  rims?: Edges;
}

/** The lights that stay put while the mover moves. */
const indexedLightsOf = memoize(({ scene, body }: Darkness): BoxIndex<IndexedLight> => {
  const lights = shiningLights(wholeOf(scene)).filter(({ bearer }) => bearer?.id !== body.id);
  return indexBoxes(lights.map((light) => ({ light, box: light.box })));
});

/** Every shape at whose edge the mover may become blinded. */
export function bordersOfDarkness(darkness: Darkness): Shape[] {
  const { terrain } = darkness;
  return [
    ...layers.conceals(terrain).items.map(({ area }) => ({ area })),
    ...indexedLightsOf(darkness).items.flatMap(({ light }) => rimsOf(darkness, light)),
  ];
}

/** Along the edge of a dark area, the mover keeps to the side on which it sees. */
export function blindSpans(darkness: Darkness, a: Point, b: Point): Spans {
  const { terrain } = darkness;
  const cuts = [1];
  let followsEdge = false;
  for (const { sides } of zonesAlong(terrain, layers.conceals(terrain), a, b)) {
    cuts.push(...sides.left, ...sides.right);
    followsEdge ||= sides.left !== sides.right;
  }
  for (const indexedLight of boxesAlong(indexedLightsOf(darkness), a, b)) {
    indexedLight.rims ??= indexEdges(rimsOf(darkness, indexedLight.light));
    for (const edge of edgesAlong(indexedLight.rims, a, b)) {
      const shares = touches(indexedLight.rims, edge, a, b);
      cuts.push(...shares);
      followsEdge ||= shares.length > 1 && !isCircle(indexedLight.rims, edge);
    }
  }
  const length = distanceBetween(a, b);
  const dx = ((b[1] - a[1]) * ASIDE) / length;
  const dy = ((a[0] - b[0]) * ASIDE) / length;
  const spans: number[] = [];
  let from = 0;
  for (const to of cuts.sort((s, t) => s - t)) {
    if ((to - from) * length <= EPSILON) continue;
    const [x, y] = pointAlong(a, b, (from + to) / 2);
    if (isBlindedAt(darkness, [x + dx, y + dy]) && (!followsEdge || isBlindedAt(darkness, [x - dx, y - dy]))) {
      if (spans.at(-1) === from) spans[spans.length - 1] = to;
      else spans.push(from, to);
    }
    from = to;
  }
  return spans;
}

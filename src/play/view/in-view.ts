// The ground that a seat's creatures perceive at this moment, between them.

import { groupBy } from "../../geometry/groups.ts";
import { cropMask, intersectMasks, type Mask, uniteMasks } from "../../geometry/mask.ts";
import { pointAlong } from "../../geometry/point.ts";
import { COINCIDENT } from "../../geometry/seams.ts";
import { type Lighting, lightAt } from "../../referee/sight/light.ts";
import { pairOf } from "../../referee/sight/pair.ts";
import { isEyes, perceive } from "../../referee/sight/perceive.ts";
import type { Stance } from "../../referee/stance.ts";
import type { Creature } from "../../scene/creatures.ts";
import { isSupported } from "../../scene/floors.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Level } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { encode } from "../memory/codec.ts";
import { facesIn } from "../memory/faces.ts";
import { coveredFrom } from "../memory/floors.ts";
import {
  cellsInside,
  cellsOfTile,
  comesNear,
  fogTilesRound,
  type TilePlace,
  tilesUnder,
  withTiles,
} from "../memory/lattice.ts";
import { outlineInTile, published } from "../memory/recall.ts";
import { onlyOn, perceivedBy, type Surface, spotAt } from "../memory/senses.ts";
import { storeyOf } from "../memory/tile-contents.ts";
import { stanceIn } from "../seats.ts";
import { cached } from "../sharing.ts";
import { listRows, rowsOf, type Square, squaresIn } from "./cell-rows.ts";
import type { Fog } from "./view.ts";

/** What one creature perceives of one tile. */
interface TileSight {
  readonly creature: Creature;
  readonly surfaces: readonly Surface[];
  readonly place: TilePlace;
  readonly perceived: Mask;
  readonly clear: Mask;
  /** The solid things whose faces it sees. */
  readonly solid: Mask;
}

function tilesSeenBy(unhidden: Scene, creature: Creature, level: Level): readonly TileSight[] {
  const all = perceivedBy(unhidden, creature);
  return cached(all, `tiles ${level.id}`, [], () => {
    const seen = onlyOn(level, all);
    const surfaces = [...new Set(seen.map(({ surface }) => surface))];
    const storey = storeyOf(unhidden, level);
    const perceived = uniteMasks(seen.map(({ region }) => region.cells));
    const clear = intersectMasks(
      perceived,
      uniteMasks(seen.map((layer) => cellsInside(layer.clear(), unhidden.board.bounds))),
    );
    const faces = seen.flatMap(({ region, surface }) => {
      const isCovered = coveredFrom(unhidden, stanceIn(unhidden, creature), surface);
      return [...facesIn(storey, region)].filter(
        ([{ apparent, box }]) => !isCovered || !fogTilesRound(box).some((place) => isCovered(apparent, place)),
      );
    });
    const solid = uniteMasks(faces.map(([, face]) => face.solid));
    return tilesUnder(uniteMasks([perceived, solid]))
      .map((place) => {
        const crop = (mask: Mask): Mask => cropMask(mask, cellsOfTile(place));
        return { creature, surfaces, place, perceived: crop(perceived), clear: crop(clear), solid: crop(solid) };
      })
      .filter((tile) => tile.perceived.length + tile.solid.length > 0);
  });
}

export interface SquareInView extends Square {
  /** As in `Squares.inView`. */
  readonly grade: number;
  /** The light that it is seen by, where it needs one, and the place where that was judged. */
  readonly light: { readonly level: Lighting["level"]; readonly spot: Stance } | undefined;
}

const isUnlit = ({ terrain, at }: Stance): boolean =>
  zonesAt(terrain, layers.conceals(terrain), at).some(({ effect }) => effect.inDimLight);

/** A square is judged at its middle, or on the near side of a wall that runs through that. */
function judgeSquare(unhidden: Scene, sights: readonly TileSight[], square: Square): SquareInView {
  const { middle } = square;
  let grade = 0;
  let light: SquareInView["light"];
  for (const { creature, surfaces, perceived, clear } of sights) {
    if (!comesNear(perceived, middle)) continue;
    const observer = stanceIn(unhidden, creature);
    const at = pointAlong(middle, observer.eye, COINCIDENT);
    for (const surface of surfaces) {
      if (surface.isOverhead) {
        grade = Math.max(grade, comesNear(clear, middle) ? 2 : 1);
        continue;
      }
      const spot = spotAt(unhidden, observer, at, surface);
      if (spot.altitude > 0 && !isSupported(unhidden, spot)) continue;
      const { concealment, sense } = perceive(pairOf(unhidden, observer, spot));
      if (!sense) continue;
      grade = Math.max(grade, concealment === "none" ? 2 : 1);
      const needsLight = isUnlit(spot);
      if (needsLight && light?.level !== "bright" && isEyes(sense) && !sense.seesInDark) {
        const level = lightAt(unhidden, at, [observer], spot)?.level;
        if (level) light = { level, spot };
      }
      if (grade === 2 && (!needsLight || light?.level === "bright")) return { ...square, grade, light };
    }
  }
  return { ...square, grade, light };
}

function tileInView(unhidden: Scene, sights: readonly TileSight[], cache: object) {
  const [{ place }] = sights;
  const united = (field: "perceived" | "clear" | "solid"): Mask => uniteMasks(sights.map((sight) => sight[field]));
  const [perceived, solid] = [united("perceived"), united("solid")];
  const outline = (name: string, ground: Mask) => {
    const cells = uniteMasks([ground, solid]);
    return cached(cache, `${name} ${place}`, [encode(cells)], () =>
      outlineInTile(cells, place).map((ring) => published(unhidden.board, ring)),
    );
  };
  return {
    place,
    perceived: outline("perceived", perceived),
    clear: outline("clear", united("clear")),
    squares: squaresIn(unhidden.board, place, perceived)
      .map((square) => judgeSquare(unhidden, sights, square))
      .filter(({ grade }) => grade > 0),
  };
}

export interface InView extends Pick<Fog, "perceived" | "clear"> {
  /** As `Squares.inView`. */
  readonly rows: readonly string[];
  /** The squares that are seen by some light. */
  readonly lit: readonly SquareInView[];
}

/** Seats of one `party` share what is built for any of them. */
export function inViewOf(unhidden: Scene, party: string, observers: readonly Creature[], level: Level): InView {
  const cache = cached(level, `in view ${party}`, [], () => ({}));
  const seen = observers.map((creature) => tilesSeenBy(unhidden, creature, level));
  return cached(cache, "all", seen, () => {
    const tiles = [...groupBy(seen.flat(), ({ place }) => String(place))].map(([key, sights]) =>
      cached(cache, key, sights, () => tileInView(unhidden, sights, cache)),
    );
    const outlines = (field: "perceived" | "clear") =>
      withTiles(
        {},
        tiles.filter((tile) => tile[field].length > 0).map((tile) => [tile.place, tile[field]] as const),
      );
    const squares = tiles.flatMap((tile) => tile.squares);
    return {
      perceived: outlines("perceived"),
      clear: outlines("clear"),
      rows: listRows([rowsOf(squares, ({ grade }) => grade)]),
      lit: squares.filter(({ light }) => light).sort((a, b) => a.row - b.row || a.column - b.column),
    };
  });
}

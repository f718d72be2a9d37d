// When a torch moves, many creatures have it in view, and few can learn anything by it. This tells which.

import { groupBy } from "../../geometry/groups.ts";
import { intersectMasks, type Mask, NO_CELLS, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import { circleCorners } from "../../geometry/point.ts";
import { hasLowShadows } from "../../referee/sight/clear.ts";
import type { LitLight } from "../../referee/sight/light.ts";
import { litAreaOn } from "../../referee/sight/lit-areas.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Height, Level } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Draft } from "../draft.ts";
import { changedLights, darkness } from "../scene-changes.ts";
import { teamOf, withoutHidden } from "../seats.ts";
import { cached } from "../sharing.ts";
import { decode } from "./codec.ts";
import { memoryOf } from "./explore.ts";
import { cellsInside, fogCellsTouching, fogTileAt, type TilePlace, tilesUnder, withTiles } from "./lattice.ts";
import { learn } from "./learn.ts";
import { explore } from "./look-round.ts";
import type { RememberedTile } from "./memory.ts";
import { outlineOfGround } from "./recall.ts";
import { regionOf } from "./region.ts";
import { cellsOpenTo, onlyOn, perceivedBy, unblockedViewOf } from "./senses.ts";
import { contentsOf, isOutOfDate, type Storey, storeyOf } from "./tile-contents.ts";

/** At least those that a light reaches all of. Where there is height, it may shine over walls. */
function cellsLitBy(scene: Scene, light: LitLight, isFlat: boolean): Mask {
  const { at, glow, box } = light;
  if (glow.dimRadius === 0) return NO_CELLS;
  const inRange = fogCellsTouching([circleCorners(at, glow.dimRadius, 0.005)], box);
  if (!isFlat || hasLowShadows(scene.terrain)) return inRange;
  const { rings } = litAreaOn(scene, light, light.level);
  return rings.length === 0 ? NO_CELLS : intersectMasks(cellsInside(rings, box), inRange);
}

/** A tile's explored cells, if looking at them again would teach nothing. */
function cellsUpToDate(storey: Storey, place: TilePlace, tile: RememberedTile): Mask {
  const contents = contentsOf(storey, place);
  return cached(tile, "up to date", [contents], () => {
    const rings = outlineOfGround(place, tile);
    if (rings.length === 0 || isOutOfDate(tile, contents)) return NO_CELLS;
    const observation = {
      storey,
      region: regionOf(rings, storey.board.bounds),
      contents: (at: TilePlace) => contentsOf(storey, at),
    };
    const again = learn(withTiles({}, [[place, tile]]), observation).find(([at]) => String(at) === String(place));
    return again?.[1] === tile ? decode(tile.explored) : NO_CELLS;
  });
}

/** Explores for each of these creatures that may be shown something new by the lights that have changed since a scene. */
export function exploreByLights(draft: Draft, observers: readonly Creature[], before: Scene): void {
  const unhidden = withoutHidden(draft.scene);
  // A light in darkness that blocks also shows ground that it does not fall on.
  if (darkness(unhidden.terrain).blocks) {
    for (const observer of observers) explore(draft, observer);
    return;
  }
  const isLow = ({ altitude }: Height): boolean => altitude <= 0;
  const isFlat = unhidden.terrain.flat && unhidden.lights.every(isLow) && unhidden.creatures.every(isLow);
  const lit = uniteMasks(changedLights(before, unhidden).come.map((light) => cellsLitBy(unhidden, light, isFlat)));
  const unknownTo = (team: string, level: Level): Mask => {
    const known = tilesUnder(lit).map((place) => {
      const tile = fogTileAt(memoryOf(draft, team, level), place);
      return tile ? cellsUpToDate(storeyOf(draft.scene, level), place, tile) : NO_CELLS;
    });
    return subtractMasks(lit, uniteMasks(known));
  };
  for (const [team, allies] of groupBy(observers, teamOf)) {
    const inView = allies.flatMap((ally) => unblockedViewOf(unhidden, ally).layers.map(({ surface }) => surface.level));
    for (const level of new Set(inView)) {
      let unknown = unknownTo(team, level);
      for (const ally of allies) {
        if (unknown.length === 0) break;
        if (intersectMasks(unknown, cellsOpenTo(unhidden, ally, level)).length === 0) continue;
        explore(draft, ally);
        const seen = onlyOn(level, perceivedBy(unhidden, ally)).map(({ region }) => region.cells);
        unknown = subtractMasks(unknown, uniteMasks(seen));
      }
    }
  }
}

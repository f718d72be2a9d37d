// When a torch moves, many creatures have it in view, and few can learn anything by it. This tells which.

import { groupBy } from "../../geometry/groups.ts";
import { intersectMasks, type Mask, NO_CELLS, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import { circleCorners } from "../../geometry/point.ts";
import type { LitLight } from "../../referee/sight/light.ts";
import { litOutline } from "../../referee/sight/view.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Draft } from "../draft.ts";
import { changedLights, darkness } from "../scene-changes.ts";
import { teamOf, withoutHidden } from "../seats.ts";
import { cached } from "../sharing.ts";
import { decode } from "./codec.ts";
import { explore, memoryOf } from "./explore.ts";
import { cellsInside, fogCellsTouching, fogTileAt, type TilePlace, tilesUnder, withTiles } from "./lattice.ts";
import { learn } from "./learn.ts";
import type { RememberedTile } from "./memory.ts";
import { outlineOfGround } from "./recall.ts";
import { regionOf } from "./region.ts";
import { cellsOpenTo, perceivedBy } from "./senses.ts";
import { contentsOf, isOutOfDate } from "./tile-contents.ts";

/** At least those that a light reaches all of. */
function cellsLitBy({ terrain }: Scene, { at, glow, box }: LitLight): Mask {
  const outline = litOutline(terrain, at, glow);
  if (outline.length === 0 || glow.dimRadius === 0) return NO_CELLS;
  return intersectMasks(cellsInside([outline], box), fogCellsTouching([circleCorners(at, glow.dimRadius, 0.005)], box));
}

/** A tile's explored cells, if looking at them again would teach nothing. */
function cellsUpToDate(scene: Scene, place: TilePlace, tile: RememberedTile): Mask {
  const contents = contentsOf(scene, place);
  return cached(tile, "up to date", [contents], () => {
    const rings = outlineOfGround(place, tile);
    if (rings.length === 0 || isOutOfDate(tile, contents)) return NO_CELLS;
    const observation = {
      scene,
      region: regionOf(rings, scene.board.bounds),
      contents: (at: TilePlace) => contentsOf(scene, at),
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
  const lit = uniteMasks(changedLights(before, unhidden).come.map((light) => cellsLitBy(unhidden, light)));
  const unknownTo = (team: string): Mask => {
    const known = tilesUnder(lit).map((place) => {
      const tile = fogTileAt(memoryOf(draft, team), place);
      return tile ? cellsUpToDate(draft.scene, place, tile) : NO_CELLS;
    });
    return subtractMasks(lit, uniteMasks(known));
  };
  for (const [team, allies] of groupBy(observers, teamOf)) {
    let unknown = unknownTo(team);
    for (const ally of allies) {
      if (unknown.length === 0) break;
      if (intersectMasks(unknown, cellsOpenTo(unhidden, ally)).length === 0) continue;
      explore(draft, ally);
      unknown = subtractMasks(unknown, uniteMasks(perceivedBy(unhidden, ally).map(({ region }) => region.cells)));
    }
  }
}

// When a torch moves, many creatures have it in view, and few can learn anything by it. This tells which.

import { groupBy } from "../../geometry/groups.ts";
import { intersectMasks, type Mask, NO_CELLS, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import { circleCorners } from "../../geometry/point.ts";
import type { Shining } from "../../referee/sight/light.ts";
import { litOutline } from "../../referee/sight/view.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { changedLights, darkness } from "../changes.ts";
import type { Play } from "../play.ts";
import { knowerOf, withoutHidden } from "../seats.ts";
import { cached } from "../sharing.ts";
import { decode } from "./codec.ts";
import { explore, memoryOf } from "./explore.ts";
import { cellsInside, cellsTouching, type TilePlace, tileAt, tilesUnder, withTiles } from "./lattice.ts";
import { learn } from "./learn.ts";
import type { Tile } from "./memory.ts";
import { outlineOfGround } from "./recall.ts";
import { regionOf } from "./region.ts";
import { cellsOpenTo, perceivedBy } from "./senses.ts";
import { isOutOfDate, surveyOf } from "./survey.ts";

/** At least those that a light reaches all of. */
function cellsLitBy({ terrain }: Scene, { at, glow, box }: Shining): Mask {
  const outline = litOutline(terrain, at, glow);
  if (outline.length === 0 || glow.dimRadius === 0) return NO_CELLS;
  return intersectMasks(cellsInside([outline], box), cellsTouching([circleCorners(at, glow.dimRadius, 0.005)], box));
}

/** A tile's explored cells, if looking at them again would teach nothing. */
function cellsUpToDate(scene: Scene, place: TilePlace, tile: Tile): Mask {
  const survey = surveyOf(scene, place);
  return cached(tile, "up to date", [survey], () => {
    const rings = outlineOfGround(place, tile);
    if (rings.length === 0 || isOutOfDate(tile, survey)) return NO_CELLS;
    const lesson = {
      scene,
      region: regionOf(rings, scene.board.bounds),
      survey: (at: TilePlace) => surveyOf(scene, at),
    };
    const again = learn(withTiles({}, [[place, tile]]), lesson).find(([at]) => String(at) === String(place));
    return again?.[1] === tile ? decode(tile.explored) : NO_CELLS;
  });
}

/** Explores for each of these creatures that may be shown something new by the lights that have changed since a scene. */
export function exploreByLights(play: Play, observers: readonly Creature[], before: Scene): void {
  const stage = withoutHidden(play.scene);
  // A light in darkness that blocks also shows ground that it does not fall on.
  if (darkness(stage.terrain).blocks) {
    for (const observer of observers) explore(play, observer);
    return;
  }
  const lit = uniteMasks(changedLights(before, stage).come.map((light) => cellsLitBy(stage, light)));
  const unknownTo = (knower: string): Mask => {
    const known = tilesUnder(lit).map((place) => {
      const tile = tileAt(memoryOf(play, knower), place);
      return tile ? cellsUpToDate(play.scene, place, tile) : NO_CELLS;
    });
    return subtractMasks(lit, uniteMasks(known));
  };
  for (const [knower, allies] of groupBy(observers, knowerOf)) {
    let unknown = unknownTo(knower);
    for (const ally of allies) {
      if (unknown.length === 0) break;
      if (intersectMasks(unknown, cellsOpenTo(stage, ally)).length === 0) continue;
      explore(play, ally);
      unknown = subtractMasks(unknown, uniteMasks(perceivedBy(stage, ally).map(({ region }) => region.cells)));
    }
  }
}

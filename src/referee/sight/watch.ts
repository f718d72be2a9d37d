// How many observers would perceive a body at each of many places. Views rule out most; `look`'s own rulings decide the rest.
import { boxAround, cornersOf } from "../../geometry/point.ts";
import { centreOfCell, type Raster, visitCellsIn } from "../../geometry/raster.ts";
import type { Modes } from "../../geometry/trace.ts";
import { COVERS } from "../../rules/terms.ts";
import { solidAt } from "../../scene/barriers.ts";
import type { Body } from "../../scene/creatures.ts";
import { layers } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { type Stance, stand } from "../stance.ts";
import { bestCover, hasCoveringEdges, sheltersOf } from "./cover.ts";
import { pairOf } from "./pair.ts";
import { isEyes, perceive } from "./perceive.ts";
import { screensBetween, senseGroups } from "./screens.ts";
import { sightlineOf } from "./sightline.ts";
import { boxInRange, fanFrom } from "./view.ts";
import { wholeOf } from "./width.ts";

/** For each place, by its cell's number. */
export interface Watch {
  /** How many of the observers perceive the body there. */
  readonly seenBy: Uint16Array;
  /** The least cover that it has from any of those, as a position in `COVERS`; total when there are none. */
  readonly cover: Uint8Array;
}

const UNSEEN = -1;
const TOTAL = COVERS.indexOf("total");

/** Whether only edges that hide bear on sight, so that all places in full view get the same ruling. */
function isBare(terrain: Terrain): boolean {
  const { conceals, hidesPastDepth, hidesFromBelow, shapesGround, covers } = layers;
  const areas = [conceals, hidesPastDepth, hidesFromBelow, shapesGround, covers];
  return !hasCoveringEdges(terrain) && areas.every((layer) => layer(terrain).items.length === 0);
}

function hasUnlimitedSight({ senses, conditions }: Body): boolean {
  return !conditions.includes("blinded") && senses.some((sense) => isEyes(sense) && sense.range === Infinity);
}

/**
 * The rank of the target's cover from an observer who perceives it, else `UNSEEN`. `inFullView` says that no edge
 * hides any of it. Cover is not worked out when `least`, from other observers, is already none.
 */
function judge(scene: Scene, observer: Stance, target: Stance, inFullView: boolean, least: number): number {
  const pair = pairOf(scene, observer, target);
  const line = sightlineOf(pair, "anything", inFullView ? wholeOf(target) : undefined);
  if (perceive(pair, { anything: line }).concealment === "total") return UNSEEN;
  if (line.blocked) return TOTAL;
  return least === 0 ? 0 : COVERS.indexOf(bestCover(sheltersOf(pair, line.end, line.hiders)));
}

/** How a body would fare with its centre at the centre of each cell. */
export function watchOver(scene: Scene, observers: readonly Stance[], body: Body, cells: Raster): Watch {
  const { terrain } = scene;
  const count = cells.columns * cells.rows;
  const seenBy = new Uint16Array(count);
  const cover = new Uint8Array(count).fill(TOTAL);
  /** The last observer, from 1, that each cell was judged for. */
  const judgedFor = new Uint16Array(count);
  const stances = new Map<number, Stance>();
  const stanceAt = (cell: number): Stance => {
    const stance = stances.get(cell) ?? stand(terrain, body, centreOfCell(cells, cell));
    if (observers.length > 1) stances.set(cell, stance);
    return stance;
  };
  const bare = isBare(terrain);

  observers.forEach((observer, i) => {
    const alike = bare && hasUnlimitedSight(observer.body);
    const inTheOpen = !solidAt(terrain, observer.eye);
    let usual: number | undefined;
    const record = (cell: number, inFullView: boolean): void => {
      if (judgedFor[cell] === i + 1) return;
      judgedFor[cell] = i + 1;
      let rank = inFullView ? usual : undefined;
      if (rank === undefined) {
        rank = judge(scene, observer, stanceAt(cell), inFullView, cover[cell]);
        if (inFullView && alike) usual = rank;
      }
      if (rank === UNSEEN) return;
      seenBy[cell]++;
      if (rank < cover[cell]) cover[cell] = rank;
    };

    for (const { stoppedBy, range } of senseGroups(scene, observer, body)) {
      const box = boxAround(cornersOf(boxInRange(terrain, observer.at, range)), body.size / 2 + 1);
      const visitView = (modes: Modes, visit: (cell: number, sure: boolean) => void): void =>
        visitCellsIn(fanFrom(terrain, modes, observer.eye, box), cells, body.size / 2, visit);
      const { modes, strictModes } = screensBetween(terrain, observer.body, body, stoppedBy);
      const decisive = inTheOpen && stoppedBy === "anything";
      if (decisive && strictModes === modes) visitView(modes, record);
      else {
        if (decisive) visitView(strictModes, (cell, sure) => sure && record(cell, true));
        visitView(modes, (cell) => record(cell, false));
      }
    }
  });
  return { seenBy, cover };
}

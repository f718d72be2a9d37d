// What a seat knows and does not: the ground that it has yet to explore, and its clues to unseen creatures.

import { useMemo } from "react";
import { ringsOf } from "../../../geometry/area.ts";
import { outlineOfBlocks } from "../../../geometry/blocks.ts";
import { distanceBetween, type Point } from "../../../geometry/point.ts";
import type { Mark, Squares } from "../../../play/index.ts";
import { DIRECTIONS } from "../../../referee/combat/wild.ts";
import { liveryOfSide } from "../../../render/livery.ts";
import { type Overlay, paintOverlays } from "../../../render/overlays.ts";
import type { Brush } from "../../../render/surface.ts";
import { type Board, centreAt, describePlace, inSquares, inUnits } from "../../../scene/board.ts";
import { barsMovement } from "../../../scene/kinds.ts";
import type { Scene } from "../../../scene/scene.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { nameIn, type Play } from "../play.ts";

/** The rings round the explored squares, in the scene's unit. */
function outlineOfExplored(explored: Squares["explored"], size: number): Point[][] {
  const runs = explored.flatMap((row, top) =>
    [...row.matchAll(/1+/g)].map((run) => ({
      left: run.index,
      right: run.index + run[0].length,
      top,
      bottom: top + 1,
    })),
  );
  return outlineOfBlocks(runs).map((ring) => ring.map(([x, y]): Point => [x * size, y * size]));
}

/** Nobody perceives the middle of a wagon, but a side that knows of one knows what is there. */
function solidsOf({ terrain, board }: Scene): Point[][][] {
  const solids = terrain.pieces.filter(({ kind }) => barsMovement(kind));
  return solids
    .flatMap(({ shape }) => shape.area?.patches ?? [])
    .map((patch) => ringsOf(patch).map((ring) => ring.map((point) => inUnits(board, point))));
}

/** Covers the ground that has not been explored. Without `squares`, all of it is known. `known` is the seat's scene. */
export function useFogLayer(squares: Squares | undefined, opacity = 1, known?: Scene): void {
  const { explored, size = 1 } = squares ?? {};
  const rings = useMemo(() => explored && outlineOfExplored(explored, size), [explored, size]);
  const paint = ({ surface, board }: Brush): void => {
    const open = [rings ?? [], ...(known ? solidsOf(known) : [])];
    paintOverlays(surface, { board }, [{ show: "unexplored", explored: open, opacity }]);
  };
  useLayer({ order: ORDER.vision + 1, restsOn: [rings, opacity, known?.terrain] }, rings && paint);
}

function overlayOf({ scene: { board } }: Play, mark: Mark): Overlay {
  if (mark.kind === "hint") return { show: "hint", cells: mark.squares };
  if (mark.kind === "pinpoint")
    return { show: "last-seen", at: mark.at, size: mark.size, colour: "#ffb224", label: "Pinpointed" };
  if (mark.kind === "direction")
    return { show: "wedge", at: mark.from, direction: (360 / DIRECTIONS.length) * DIRECTIONS.indexOf(mark.direction) };
  const { id, name = id, side = id, size, at } = mark.creature;
  const centre = inUnits(board, centreAt(board, at, (size ?? 0) / board.scale, []));
  return { show: "last-seen", at: centre, name, size, colour: liveryOfSide(side).colour, label: "Last seen" };
}

function useMarks(play: Play, order: number, marks: readonly Mark[]): void {
  const overlays = marks.map((mark) => overlayOf(play, mark));
  // Allies often know the same thing.
  const distinct = [...new Map(overlays.map((overlay) => [JSON.stringify(overlay), overlay])).values()];
  useLayer(
    { order, restsOn: [play.view.marks, marks.length] },
    distinct.length > 0 ? ({ surface }) => paintOverlays(surface, play.scene, distinct) : undefined,
  );
}

/** Hinted squares, direction wedges, pinpoints and last-seen marks. */
export function useMarkLayer(play: Play): void {
  const { view, scene } = play;
  // A pinpoint is mostly next to someone, whose token would hide its label.
  const onTop = (mark: Mark): boolean =>
    mark.kind === "pinpoint" &&
    !scene.creatures.some(({ at }) => distanceBetween(at, inSquares(scene.board, mark.at)) < 0.5);
  const beneath = view.marks.filter((mark) => !onTop(mark));
  useMarks(play, ORDER.creatures - 1, beneath);
  useMarks(play, ORDER.creatures + 2, view.marks.filter(onTop));
}

const spokenPlace = (board: Board, at: Point | string): string =>
  typeof at === "string" ? at : describePlace(board, inSquares(board, at));

/** A mark in words, for those who do not see the map. */
export function describeMark(play: Play, mark: Mark): string {
  const { board } = play.scene;
  const by = nameIn(play, mark.by);
  if (mark.kind === "pinpoint") return `${by} has pinpointed someone at ${spokenPlace(board, mark.at)}.`;
  if (mark.kind === "direction") return `${by} knows of someone to the ${mark.direction}.`;
  if (mark.kind === "hint")
    return `${by} knows of someone in one of ${mark.squares.length} squares to the ${mark.direction}.`;
  const { id, name = id, at } = mark.creature;
  return `${by} last saw ${name} at ${spokenPlace(board, at)}.`;
}

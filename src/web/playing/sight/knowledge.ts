// What a seat knows and does not: the ground that it has yet to explore, and its clues to unseen creatures.

import { distanceBetween, type Point, type Ring } from "../../../geometry/point.ts";
import { type Mark, type Outlines, sceneOf, type View } from "../../../play/index.ts";
import { entriesOf } from "../../../play/memory/lattice.ts";
import { DIRECTIONS } from "../../../referee/combat/wild.ts";
import { type FogOptions, paintUnexplored } from "../../../render/fog.ts";
import { liveryOfSide } from "../../../render/livery.ts";
import { type Overlay, paintOverlays } from "../../../render/overlays.ts";
import type { Brush } from "../../../render/surface.ts";
import { type Board, centreAt, describePlace, inSquares, inUnits } from "../../../scene/board.ts";
import type { Scene } from "../../../scene/scene.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { tokenArt } from "../../stage/pictures.ts";
import { useStore } from "../../ui/store.ts";
import { nameIn, type Play } from "../play.ts";

export const ringsIn = (outlines: Outlines): Ring[] => entriesOf(outlines).flatMap(([, rings]) => rings);

export const fogOptionsOf = ({ terrain, data }: Scene): FogOptions => ({ terrain, overPicture: !!data.picture });

/** Covers the ground that a view has not explored. The game master's has it all. */
export function useFogLayer(view: View | undefined, opacity = 1): void {
  const explored = view?.fog?.explored;
  const paint =
    view &&
    explored &&
    ((brush: Brush) => paintUnexplored(brush, fogOptionsOf(sceneOf(view)), ringsIn(explored), opacity));
  useLayer({ order: ORDER.vision + 1, still: true, restsOn: [explored, opacity, view?.scene.terrain] }, paint);
}

function overlayOf({ scene: { board } }: Play, mark: Mark): Overlay {
  if (mark.kind === "hint") return { show: "hint", cells: mark.squares };
  if (mark.kind === "pinpoint")
    return { show: "last-seen", at: mark.at, size: mark.size, colour: "#ffb224", label: "Pinpointed" };
  if (mark.kind === "direction")
    return { show: "wedge", at: mark.from, direction: (360 / DIRECTIONS.length) * DIRECTIONS.indexOf(mark.direction) };
  const { id, name = id, side = id, size, at, picture = "" } = mark.creature;
  const centre = inUnits(board, centreAt(board, at, (size ?? 0) / board.scale, []));
  const { colour } = liveryOfSide(side);
  return {
    show: "last-seen",
    at: centre,
    name,
    picture: tokenArt.get().get(picture),
    size,
    colour,
    label: "Last seen",
  };
}

function useMarks(play: Play, order: number, marks: readonly Mark[]): void {
  const overlays = marks.map((mark) => overlayOf(play, mark));
  // Allies often know the same thing.
  const distinct = [...new Map(overlays.map((overlay) => [JSON.stringify(overlay), overlay])).values()];
  useLayer(
    { order, restsOn: [play.view.marks, marks.length, useStore(tokenArt)] },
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

// What a seat knows and does not: the ground that it has yet to explore, and its clues to unseen creatures.

import { distanceBetween, type Point } from "../../../geometry/index.ts";
import type { Scene } from "../../../index.ts";
import {
  exploredOn,
  type Fog,
  type Mark,
  positionOfMark,
  ringsOfFog,
  sceneOf,
  type View,
} from "../../../play/index.ts";
import {
  type Brush,
  eachLevelInView,
  type FogOptions,
  lookOfSide,
  type Overlay,
  paintOverlays,
  paintUnexplored,
  shadeField,
} from "../../../render/index.ts";
import {
  type Base,
  type Board,
  centreAt,
  DIRECTIONS,
  describeHeight,
  describePlace,
  inSquares,
  inUnits,
  isSameHeight,
  type Level,
  lengthInUnits,
  onLevel,
  pictureOn,
} from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { shownLevel, useShownLevel } from "../../stage/level.ts";
import { tokenArt } from "../../stage/pictures.ts";
import { useStore } from "../../ui/store.ts";
import { type Gameplay, nameIn } from "../play.ts";

export function fogOptionsOf(scene: Scene, level: Level): FogOptions {
  return { level, terrain: onLevel(scene, level).terrain, overPicture: !!pictureOn(scene, level) };
}

/** That of each level. The game master has none. */
export const fogsOf = ({ fog, upperLevels = [] }: View): Fog[] =>
  fog ? [fog, ...upperLevels.map((level) => level.fog)] : [];

/** Covers the ground that a view has not explored, on a level of any scene of its game and on those that show below. */
export function useFogLayer(view: View | undefined, { id }: Level, opacity = 1): void {
  const paint =
    view?.fog &&
    ((brush: Brush): void => {
      const known = sceneOf(view);
      const shown = known.board.levels.find((level) => level.id === id);
      const cover = (level: Level): void =>
        paintUnexplored(
          brush,
          fogOptionsOf(known, level),
          ringsOfFog(exploredOn(view, level.id)?.fog.explored ?? {}),
          opacity,
        );
      if (shown) eachLevelInView(brush, known, shown, cover);
      else shadeField(brush, { layers: [] }, { unseen: opacity });
    });
  const explored = view ? fogsOf(view).map((fog) => fog.explored) : [];
  useLayer({ order: ORDER.vision + 1, still: true, restsOn: [id, opacity, view?.scene.terrain, ...explored] }, paint);
}

type RingMark = Extract<Mark, { kind: "pinpoint" | "last-seen" }>;

const isRing = (mark: Mark): mark is RingMark => mark.kind === "pinpoint" || mark.kind === "last-seen";

/** In squares. */
function discOf(board: Board, mark: RingMark): Base {
  const { at, size = lengthInUnits(board, board.rules.creature.size) } =
    mark.kind === "pinpoint" ? mark : mark.creature;
  const across = size / board.scale;
  return { at: typeof at === "string" ? centreAt(board, at, across, []) : inSquares(board, at), size: across };
}

/** Those that lie on the level shown, and those that are known from it, which say where they lie. */
export function marksShown({ scene, view }: Gameplay): readonly Mark[] {
  const shown = shownLevel(scene.board);
  return view.marks.filter(
    (mark) => positionOfMark(scene.board, mark).level === shown || scene.creatureById.get(mark.by)?.level === shown,
  );
}

/** Under `stealth` a pinpoint stands for a hidden foe, so it gives way to one that an ally has put on the map. */
function isShown({ scene: { board, creatures } }: Gameplay, mark: Mark): boolean {
  if (mark.kind !== "pinpoint" || !board.rules.stealth) return true;
  const position = positionOfMark(board, mark);
  return !creatures.some(
    (creature) => isSameHeight(creature, position) && board.space.overlaps(creature, discOf(board, mark)),
  );
}

/** Of rings that lie on one another only one can be read: a pinpoint before a last-seen mark. */
function legibleRings(play: Gameplay): RingMark[] {
  const { board } = play.scene;
  const rings = marksShown(play)
    .filter(isRing)
    .filter((mark) => isShown(play, mark))
    .sort((a, b) => Number(b.kind === "pinpoint") - Number(a.kind === "pinpoint"));
  const discs = rings.map((mark) => discOf(board, mark));
  const covers = (a: Base, b: Base): boolean => distanceBetween(a.at, b.at) < Math.max(a.size, b.size) / 2;
  return rings.filter(
    ({ kind }, i) => kind === "pinpoint" || !discs.slice(0, i).some((disc) => covers(disc, discs[i])),
  );
}

/** Where the pinpoints and last-seen marks lie. */
export const ringsOf = (play: Gameplay): Base[] =>
  marksShown(play)
    .filter(isRing)
    .map((mark) => discOf(play.scene.board, mark));

/** For each pinpoint, the centre of its cell that is nearest to the creature in hand, in squares. */
export function markedCells({ view, scene: { board }, who }: Gameplay): Point[] {
  const { cells } = board.space;
  const away = (centre: Point): number => distanceBetween(centre, who?.at ?? centre);
  const nearest = view.marks.flatMap((mark) => {
    if (mark.kind !== "pinpoint") return [];
    const { at, size } = discOf(board, mark);
    return cells
      .cellsOf(cells.blockAt(at, size))
      .map(cells.centreOf)
      .sort((a, b) => away(a) - away(b))
      .slice(0, 1);
  });
  return [...new Map(nearest.map((centre) => [String(centre), centre])).values()];
}

function overlayOf({ scene: { board } }: Gameplay, mark: Mark): Overlay {
  const position = positionOfMark(board, mark);
  // The level shown goes without saying.
  const where = describeHeight(position.level === shownLevel(board) ? { ...board, levels: [] } : board, position);
  if (mark.kind === "hint") return { show: "hint", cells: mark.squares };
  if (mark.kind === "pinpoint")
    return {
      show: "last-seen",
      at: mark.at,
      size: mark.size,
      colour: "#ffb224",
      label: (board.rules.stealth ? "Hidden" : "Pinpointed") + where,
    };
  if (mark.kind === "direction")
    return { show: "wedge", at: mark.from, direction: (360 / DIRECTIONS.length) * DIRECTIONS.indexOf(mark.direction) };
  const { id, name = id, side = id, size, picture = "" } = mark.creature;
  const centre = inUnits(board, discOf(board, mark).at);
  const { colour } = lookOfSide(side);
  return {
    show: "last-seen",
    at: centre,
    name,
    picture: tokenArt.get().get(picture),
    size,
    colour,
    label: `Last seen${where}`,
  };
}

function useMarks(play: Gameplay, order: number, marks: readonly Mark[]): void {
  const overlays = marks.map((mark) => overlayOf(play, mark));
  // Allies often know the same thing.
  const distinct = [...new Map(overlays.map((overlay) => [JSON.stringify(overlay), overlay])).values()];
  useLayer(
    {
      order,
      restsOn: [
        useShownLevel(play.scene.board),
        play.view.marks,
        marks.length,
        play.scene.creatures,
        useStore(tokenArt),
      ],
    },
    distinct.length > 0 ? ({ surface }) => paintOverlays(surface, play.scene, distinct) : undefined,
  );
}

/** Hinted squares, direction wedges, pinpoints and last-seen marks. */
export function useMarkLayer(play: Gameplay): void {
  const { scene } = play;
  // A pinpoint is mostly next to someone, whose name would hide its label.
  const onTop = (mark: Mark): boolean =>
    mark.kind === "pinpoint" &&
    !scene.creatures.some(({ at }) => distanceBetween(at, inSquares(scene.board, mark.at)) < 0.5);
  const marks = [...marksShown(play).filter((mark) => !isRing(mark)), ...legibleRings(play)];
  const beneath = marks.filter((mark) => !onTop(mark));
  useMarks(play, ORDER.creatures - 1, beneath);
  useMarks(play, ORDER.creatures + 2, marks.filter(onTop));
}

/** A mark in words, for those who do not see the map. */
export function describeMark(play: Gameplay, mark: Mark): string {
  const { board } = play.scene;
  const by = nameIn(play, mark.by);
  if (mark.kind === "direction") return `${by} knows of someone to the ${mark.direction}.`;
  if (mark.kind === "hint")
    return `${by} knows of someone in one of ${mark.squares.length} ${board.space.cells.names[1]} to the ${mark.direction}.`;
  const { at, size } = discOf(board, mark);
  const place = describePlace(board, at, size) + describeHeight(board, positionOfMark(board, mark));
  if (mark.kind === "pinpoint") return `${by} has pinpointed someone at ${place}.`;
  const { id, name = id } = mark.creature;
  return `${by} last saw ${name} at ${place}.`;
}

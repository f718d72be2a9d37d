import type { Point } from "../../geometry/point.ts";
import { type Board, describeHeight, describePlace, inUnits, placeOf } from "../../scene/board.ts";
import type { Position } from "../../scene/levels.ts";
import type { Mover } from "./mover.ts";
import { changesHeight, type Walk } from "./walk.ts";

/** A centre. An answer that leaves the creature's level or altitude gives every place with both. */
export type AnswerPlace = Point | { readonly at: Point; readonly level: string; readonly altitude: number };

export const pointOfPlace = (place: AnswerPlace): Point => ("level" in place ? place.at : place);

export type PlaceWriter = (position: Position) => AnswerPlace;

export const placeWriter = (board: Board, withHeight: boolean): PlaceWriter =>
  withHeight ? (position) => placeOf(board, position) : ({ at }) => inUnits(board, at);

export const placeWriterFor = (walked: Walk): PlaceWriter =>
  placeWriter(walked.mover.scene.board, changesHeight(walked));

/** A position as it is said at the table. */
export const describePosition = ({ scene: { board }, body }: Mover, position: Position): string =>
  describePlace(board, position.at, body.size) + (position.altitude < 0 ? "" : describeHeight(board, position));

// Shapes that two places settle: drag from one to the other, or click each.
import { type ReactElement, useEffect } from "react";
import { boxAround, cornersOf, distanceBetween, type Point } from "../../../geometry/index.ts";
import { type Board, describeLength, inUnits } from "../../../scene/index.ts";
import { radiusTo, rectBetween } from "../../editing/handles.ts";
import { snapped } from "../../editing/snapping.ts";
import { useThingsShown } from "../../game-master-page/selection.ts";
import { useHint } from "../../game-master-page/tool.ts";
import { CANCEL } from "../../stage/keyboard.ts";
import { type Pointer, usePointer } from "../../stage/pointer.ts";
import { useShortcut } from "../../ui/shortcuts.ts";
import { createStore } from "../../ui/store.ts";
import { SnapSwitch } from "./chain.tsx";
import { type DrawingProps, type Sketch, useLay, useSketch } from "./sketch.ts";

type TwoPointShape = (board: Board, from: Point, to: Point) => Sketch;

const anchor = createStore<Point | undefined>(undefined);

function twoPointDrawing(hint: string, stretch: TwoPointShape): (props: DrawingProps) => ReactElement {
  return function TwoPointDrawing(drawing) {
    const shown = useThingsShown();
    const lay = useLay(drawing);
    const letGo = (): boolean => {
      const held = anchor.get() !== undefined;
      anchor.set(undefined);
      return held;
    };
    const finish = (at: Pointer): void => {
      lay(stretch(shown.board, anchor.get() as Point, snapped(shown, at)).outline);
      letGo();
    };
    usePointer({
      grab: (from) => ({ start: () => anchor.set(snapped(shown, from)), cancel: letGo, drop: finish }),
      click(at) {
        if (anchor.get()) finish(at);
        else anchor.set(snapped(shown, at));
        return true;
      },
      cursor: () => "crosshair",
    });
    useShortcut(CANCEL, letGo, 1);
    useEffect(() => () => anchor.set(undefined), []);
    useSketch(drawing.piece, [anchor], (at) => {
      const [from, to] = [anchor.get(), at && snapped(shown, at)];
      return {
        ...(from && to && stretch(shown.board, from, to)),
        corners: [from, to].filter((corner) => corner !== undefined),
      };
    });
    useHint(hint);
    return <SnapSwitch />;
  };
}

function measureOfBox({ unit }: Board, from: Point, to: Point): string {
  return [0, 1].map((axis) => describeLength(Math.abs(to[axis] - from[axis]), unit)).join(" × ");
}

export const RectangleDrawing = twoPointDrawing("Drag from corner to corner.", (board, from, to) => {
  const rect = rectBetween(board, from, to);
  return { outline: rect && { rect }, measure: measureOfBox(board, from, to) };
});

/** Four thin sides, where a rectangle of wall would be solid. */
export const RoomDrawing = twoPointDrawing("Drag from one corner of the room to the other.", (board, from, to) => {
  const corners = cornersOf(boxAround([from, to])).map((corner) => inUnits(board, corner));
  return {
    outline: rectBetween(board, from, to) && { line: [...corners, corners[0]] },
    measure: measureOfBox(board, from, to),
  };
});

export const CircleDrawing = twoPointDrawing("Drag from the centre to the rim.", (board, from, to) => {
  const radius = radiusTo(board, from, to);
  return {
    outline: radius > 0 ? { circle: [...inUnits(board, from), radius] } : undefined,
    measure: `${describeLength(distanceBetween(from, to), board.unit)} radius`,
  };
});

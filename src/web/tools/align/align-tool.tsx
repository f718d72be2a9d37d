import { Grid3x3 } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { Box, Point } from "../../../geometry/point.ts";
import { faded } from "../../../render/colour.ts";
import { stroke, traceLines } from "../../../render/pen.ts";
import type { Brush } from "../../../render/surface.ts";
import { mapStyle } from "../../game-master-page/map-style.ts";
import { countOf, everythingIn } from "../../game-master-page/selection.ts";
import { useTable } from "../../game-master-page/table.ts";
import { type Tool, toolInHand } from "../../game-master-page/tool.ts";
import { unaligned } from "../../scenes/importing.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { usePointer } from "../../stage/pointer.ts";
import { Button } from "../../ui/buttons.tsx";
import { NumberField, Switch } from "../../ui/fields.tsx";
import { useStore } from "../../ui/store.ts";
import { Panel } from "../../ui/surfaces.tsx";
import { dragBox } from "../marquee.ts";
import { aligned, type DrawnGrid, drawnGridOf, pictureBox } from "./alignment.ts";

/** More squares across than this is a slip of the hand. */
const MOST_ACROSS = 500;

function paintGrid(brush: Brush, picture: Box, { side, x, y }: DrawnGrid): void {
  const { left, top, right, bottom } = picture;
  const lines: Point[][] = [];
  for (let at = left + (((x % side) + side) % side); at <= right; at += side)
    lines.push([
      [at, top],
      [at, bottom],
    ]);
  for (let at = top + (((y % side) + side) % side); at <= bottom; at += side)
    lines.push([
      [left, at],
      [right, at],
    ]);
  traceLines(brush.pen, lines);
  stroke(brush.pen, faded("#000000", 0.45), 3 * brush.pixel);
  stroke(brush.pen, "#5ff2ff", brush.pixel);
}

function Aligning(): ReactElement {
  const { id, scene, edit } = useTable();
  const [drawn, setDrawn] = useState<DrawnGrid>();
  // Nothing can have been traced from a picture that has only just come.
  const isNew = useStore(unaligned) === id;
  const [traced, setTraced] = useState(!isNew);
  const picture = pictureBox(scene.board, scene.data);
  const width = picture.right - picture.left;
  const close = (): void => toolInHand.set(undefined);

  const measure = (dragged: Box): void => {
    if (Math.min(dragged.right - dragged.left, dragged.bottom - dragged.top) > width / MOST_ACROSS)
      setDrawn(drawnGridOf(picture, dragged));
  };
  usePointer({
    grab: (from) => ({ ...dragBox(from, measure), start: () => setDrawn(undefined) }),
    cursor: () => "crosshair",
  });
  useLayer({ order: ORDER.tool }, drawn && ((brush) => paintGrid(brush, picture, drawn)));
  useEffect(() => {
    if (!isNew) return;
    setTraced(false);
    setDrawn(undefined);
    unaligned.set(undefined);
  }, [isNew]);
  // Undo can take the picture away.
  useEffect(() => {
    if (!scene.data.picture) toolInHand.set(undefined);
  }, [scene]);
  useEffect(() => {
    const before = mapStyle.get();
    mapStyle.set({ ...before, grid: false });
    return () => mapStyle.set(before);
  }, []);

  const finish = async (): Promise<void> => {
    if (drawn && (await edit((now) => aligned(now, drawn, traced)))) close();
  };
  return (
    <Panel
      title={alignTool.shortcut.label}
      footer={<Button label="Skip" onPress={close} />}
      submit={{ label: "Use this grid", isDisabled: !drawn, onPress: finish }}
    >
      <p>
        {drawn
          ? "Do the blue lines follow the picture’s own? If not, drag again, or change the number."
          : "Drag over one square of the picture, from corner to corner. Zoom in first, to be exact."}
      </p>
      <NumberField
        label="Squares across the picture"
        min={1}
        max={MOST_ACROSS}
        value={drawn && width / drawn.side}
        onChange={(count) => setDrawn(count === undefined ? undefined : { x: 0, y: 0, ...drawn, side: width / count })}
      />
      {countOf(everythingIn(scene)) > 0 && (
        <Switch
          label="Move the rest with the picture"
          hint="Walls, terrain, lights and creatures keep their spots on it. Players must explore again."
          value={traced}
          onChange={setTraced}
        />
      )}
    </Panel>
  );
}

/** It has no place on the toolbar: a new picture, or the scene's settings, put it in hand. */
export const alignTool: Tool = {
  icon: Grid3x3,
  shortcut: { group: "Tools", label: "Align the grid", keys: [] },
  Active: Aligning,
};

export function AlignNewPicture(): null {
  const { id } = useTable();
  const waiting = useStore(unaligned) === id;
  useEffect(() => {
    if (waiting) toolInHand.set(alignTool);
  }, [waiting]);
  return null;
}

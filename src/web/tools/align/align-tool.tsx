import { Grid3x3 } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { type Box, boxAround, cornersOf, type Point } from "../../../geometry/index.ts";
import { type Brush, faded, stroke, traceLines, traceRings, visiblePart } from "../../../render/index.ts";
import {
  cellsInLength,
  FURTHEST,
  GRID_MEASURES,
  type GridType,
  gridLinesIn,
  type Level,
  pictureOn,
  spaceOf,
} from "../../../scene/index.ts";
import { settingPicture } from "../../editing/levels.ts";
import { minus } from "../../editing/moving.ts";
import type { ThingsOnLevel } from "../../editing/on-level.ts";
import { mapStyle } from "../../game-master-page/map-style.ts";
import { countOf, useThingsShown } from "../../game-master-page/selection.ts";
import { useTable } from "../../game-master-page/table.ts";
import { type Tool, toolInHand } from "../../game-master-page/tool.ts";
import { LengthField } from "../../inspector/lengths.tsx";
import { typeOf } from "../../scenes/grid-fields.tsx";
import { unaligned } from "../../scenes/importing.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { markShapes } from "../../stage/marks.ts";
import { type Drag, type Pointer, usePointer } from "../../stage/pointer.ts";
import { Button } from "../../ui/buttons.tsx";
import { NumberField, type Option, Segments, Switch } from "../../ui/fields.tsx";
import { createStore, useStore } from "../../ui/store.ts";
import { Panel } from "../../ui/surfaces.tsx";
import { dragBox } from "../marquee.ts";
import { aligned, alignedOnLevel, type DrawnGrid, drawnSquaresOf, pictureBox } from "./alignment.ts";
import { type DrawnHex, drawnHexesOf, hexBetween, hexesThrough } from "./hex-alignment.ts";

/** More cells across than this is a slip of the hand. */
const MOST_ACROSS = 500;

const TYPES: readonly Option<GridType>[] = [
  { value: "square", label: "Squares" },
  { value: "hex-columns", label: "Flat hexes" },
  { value: "hex-rows", label: "Pointed hexes" },
];

const ADVICE = {
  squares: [
    "Drag over one square of the picture, from corner to corner. Zoom in first, to be exact.",
    "Do the blue lines follow the picture’s own? If not, drag again, or change the number.",
  ],
  hexes: [
    "Drag across one hex of the picture, from a corner to the opposite corner. Zoom in first, to be exact.",
    "Do the blue lines follow the picture’s own? If they drift, drag across a second hex, far from the first.",
  ],
};

/** The drag across a hex that is under way. */
const diagonal = createStore<readonly Point[]>([]);

function strokeBlue({ pen, pixel }: Brush, lines: readonly (readonly Point[])[]): void {
  traceLines(pen, lines);
  stroke(pen, faded("#000000", 0.45), 3 * pixel);
  stroke(pen, "#5ff2ff", pixel);
}

function paintGrid(brush: Brush, picture: Box, { type, side, x, y }: DrawnGrid): void {
  const corner: Point = [picture.left + x, picture.top + y];
  const shown = visiblePart(brush, picture);
  if (shown.right < shown.left || shown.bottom < shown.top || side < 4 * brush.pixel) return;
  traceRings(brush.pen, [cornersOf(shown)]);
  brush.pen.clip();
  brush.pen.translate(...corner);
  const box = boxAround(cornersOf(shown).map((point) => minus(point, corner)));
  strokeBlue(brush, gridLinesIn(spaceOf({ type, size: side }, box, 1), box));
}

/** A level's picture may show only a part of the map. */
function Corner({ level }: { level: Level }): ReactElement {
  const { scene, edit } = useTable();
  const field = (label: string, axis: number): ReactElement => (
    <LengthField
      label={label}
      min={-FURTHEST}
      value={pictureOn(scene, level)?.rect?.[axis] ?? 0}
      onChange={(length = 0) =>
        edit((now) => {
          const picture = pictureOn(now, level);
          const [x, y, width, height] = (picture?.rect ?? [0, 0, ...now.data.size]).with(axis, length);
          return picture && { set: settingPicture(now, level, { ...picture, rect: [x, y, width, height] }) };
        })
      }
    />
  );
  return (
    <div className="columns">
      {field("From the left", 0)}
      {field("From the top", 1)}
    </div>
  );
}

function Aligning({ shown }: { shown: ThingsOnLevel }): ReactElement {
  const { id, scene, edit } = useTable();
  const { level, board } = shown;
  const isAlone = board.levels.length === 1;
  const placed = pictureOn(scene, level);
  const [drawn, setDrawn] = useState<DrawnGrid>();
  const [type, setType] = useState(typeOf(scene.data.grid));
  const [firstHex, setFirstHex] = useState<DrawnHex>();
  // Nothing can have been traced from a picture that has only just come.
  const isNew = useStore(unaligned) === id;
  const [traced, setTraced] = useState(!isNew);
  const picture = pictureBox(board, { ...scene.data, picture: placed });
  const width = picture.right - picture.left;
  const close = (): void => toolInHand.set(undefined);

  const isSquares = type === "square";

  const measureSquare = (dragged: Box): void => {
    if (Math.min(dragged.right - dragged.left, dragged.bottom - dragged.top) > width / MOST_ACROSS)
      setDrawn(drawnSquaresOf(picture, dragged));
  };
  const measureHex = (hex: DrawnHex): void => {
    if (hex.side <= width / MOST_ACROSS) return;
    const throughBoth = drawn && firstHex && hexesThrough(firstHex, hex);
    if (!throughBoth) setFirstHex(hex);
    setType(hex.type);
    setDrawn(throughBoth ?? drawnHexesOf(picture, hex));
  };
  const dragDiagonal = (from: Pointer): Drag => ({
    move: (to) => diagonal.set([from.at, to.at]),
    cancel: () => diagonal.set([]),
    drop(to) {
      diagonal.set([]);
      measureHex(hexBetween(picture, from.at, to.at));
    },
  });
  usePointer({
    grab: (from) =>
      isSquares ? { ...dragBox(from, measureSquare), start: () => setDrawn(undefined) } : dragDiagonal(from),
    cursor: () => "crosshair",
  });
  useLayer({ order: ORDER.tool, watch: [diagonal] }, (brush) => {
    if (diagonal.get().length > 0) markShapes(brush, [{ lines: [diagonal.get()] }]);
    else if (drawn) paintGrid(brush, picture, drawn);
  });
  useEffect(() => {
    if (!isNew) return;
    setTraced(false);
    setDrawn(undefined);
    unaligned.set(undefined);
  }, [isNew]);
  // Undo can take the picture away.
  useEffect(() => {
    if (!placed) toolInHand.set(undefined);
  }, [placed]);
  useEffect(() => {
    const before = mapStyle.get();
    mapStyle.set({ ...before, grid: false });
    return () => mapStyle.set(before);
  }, []);

  const finish = async (): Promise<void> => {
    if (
      drawn &&
      (await edit((now) => (isAlone ? aligned(now, drawn, traced) : alignedOnLevel(now, level, drawn, traced))))
    )
      close();
  };
  return (
    <Panel
      title={alignTool.shortcut.label}
      footer={<Button label="Skip" onPress={close} />}
      submit={{ label: "Use this grid", isDisabled: !drawn, onPress: finish }}
    >
      {isAlone ? (
        <Segments
          label="The picture has"
          options={TYPES}
          value={type}
          onChange={(type) => {
            setType(type);
            setDrawn(undefined);
          }}
        />
      ) : (
        <Corner level={level} />
      )}
      <p>{ADVICE[isSquares ? "squares" : "hexes"][drawn ? 1 : 0]}</p>
      <NumberField
        label={`${isSquares ? "Squares" : "Hexes"} across the picture`}
        min={1}
        max={MOST_ACROSS}
        value={drawn && cellsInLength(type, drawn.side, 0, width)}
        onChange={(count) => {
          const { pitch, overhang } = GRID_MEASURES[type];
          setDrawn(count ? { type, x: 0, y: 0, ...drawn, side: width / (count * pitch[0] + overhang[0]) } : undefined);
        }}
      />
      {countOf(shown) > 0 && (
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

function AligningShown(): ReactElement {
  const shown = useThingsShown();
  return <Aligning key={shown.level.id} shown={shown} />;
}

/** It has no place on the toolbar: a new picture, or the scene's settings, put it in hand. */
export const alignTool: Tool = {
  icon: Grid3x3,
  shortcut: { group: "Tools", label: "Align the grid", keys: [] },
  Active: AligningShown,
};

export function AlignNewPicture(): null {
  const { id } = useTable();
  const waiting = useStore(unaligned) === id;
  useEffect(() => {
    if (waiting) toolInHand.set(alignTool);
  }, [waiting]);
  return null;
}

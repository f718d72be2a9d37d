// Lines and polygons, a corner at a time. The whole chain is one piece, and one step to undo.
import { Check } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { distanceBetween, type Point } from "../../../geometry/index.ts";
import type { PieceData } from "../../../index.ts";
import { WINDOW } from "../../../rules/index.ts";
import { type Board, describeLength, inUnits, lengthInUnits } from "../../../scene/index.ts";
import { snapped, snapToGrid } from "../../editing/snapping.ts";
import { useThingsShown } from "../../game-master-page/selection.ts";
import { useTable } from "../../game-master-page/table.ts";
import { useHint } from "../../game-master-page/tool.ts";
import { usualWidth } from "../../inspector/piece-form.tsx";
import { CANCEL } from "../../stage/keyboard.ts";
import { type Pointer, usePointer } from "../../stage/pointer.ts";
import { Button } from "../../ui/buttons.tsx";
import { Switch } from "../../ui/fields.tsx";
import { useLatest } from "../../ui/latest.ts";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { type DrawingProps, type ShapeFields, useLay, useSketch } from "./sketch.ts";

const FINISH = defineShortcut("Drawing", "Finish the line", "Enter");
const BACK = defineShortcut("Drawing", "Take back a corner", "Backspace", "Mod+Z");

const chain = createStore<readonly Point[]>([]);

export function SnapSwitch(): ReactElement | undefined {
  const { grid } = useTable().scene.data;
  const snaps = useStore(snapToGrid);
  return grid && <Switch label="Snap to the grid" value={snaps} onChange={snapToGrid.set} />;
}

/** A door or a window, which is one straight stretch. */
export const isOpening = ({ rules }: Board, type: string): boolean =>
  (rules.terrain[type].form === "line" && !!rules.terrain[type].opens) || type === WINDOW.type;

function outlineOf(board: Board, piece: PieceData, corners: readonly Point[], ring: boolean): ShapeFields | undefined {
  const points = corners.map((corner) => inUnits(board, corner));
  if (ring) return points.length > 2 ? { polygon: points } : undefined;
  const usual = usualWidth(board.rules.terrain[piece.type]);
  const width = piece.width ?? (usual && lengthInUnits(board, usual));
  return points.length > 1 ? { line: points, width } : undefined;
}

function ChainDrawing({ ring, ...drawing }: DrawingProps & { ring: boolean }): ReactElement {
  const { piece } = drawing;
  const shown = useThingsShown();
  const { board } = shown;
  const lay = useLay(drawing);
  const count = useStore(chain, ({ length }) => length);
  const opening = isOpening(board, piece.type);

  const finish = (): void => {
    lay(outlineOf(board, piece, chain.get(), ring));
    chain.set([]);
  };
  /** The chain's own ends pull too: the first shuts it, and the last finishes it. */
  const cornerAt = (at: Pointer): Point => {
    const place = snapped(shown, at);
    const ends = [chain.get().at(-1), chain.get().length > 2 ? chain.get()[0] : undefined];
    return (
      ends.find((end) => end && (distanceBetween(end, at.at) <= at.margin || distanceBetween(end, place) < 1e-6)) ??
      place
    );
  };
  const add = (at: Pointer): void => {
    const [corners, corner] = [chain.get(), cornerAt(at)];
    const [repeats, shuts] = [corner === corners.at(-1), corner === corners[0]];
    if (!repeats && !(shuts && ring)) chain.set([...corners, corner]);
    if (corners.length > 1 ? repeats || shuts : opening && chain.get().length === 2) finish();
  };

  usePointer({
    grab(from) {
      const fresh = chain.get().length === 0;
      return {
        start: () => fresh && add(from),
        cancel: () => fresh && chain.set([]),
        drop(at) {
          add(at);
          if (fresh && !ring) finish();
        },
      };
    },
    click(at, clicks) {
      // The first of a double click may have finished the chain already.
      if (clicks === 1 || chain.get().length > 0 || at.kind === "keyboard") add(at);
      return true;
    },
    secondary() {
      finish();
      return true;
    },
    cursor: () => "crosshair",
  });
  useShortcut(CANCEL, count > 0 ? () => chain.set([]) : undefined, 1);
  useShortcut(BACK, count > 0 ? () => chain.set(chain.get().slice(0, -1)) : undefined, 1);
  // Taking up another tool keeps what has been drawn.
  const latestFinish = useLatest(finish);
  useEffect(() => () => latestFinish.current(), [latestFinish]);

  useSketch(piece, [chain], (at) => {
    const [fixed, next] = [chain.get(), at && cornerAt(at)];
    const last = fixed.at(-1);
    const corners = next && next !== last ? [...fixed, next] : fixed;
    const outline =
      ring && corners.length === 2
        ? { ...outlineOf(board, piece, corners, false), width: board.scale / 100 }
        : outlineOf(board, piece, corners, ring);
    return { outline, corners, measure: last && next && describeLength(distanceBetween(last, next), board.unit) };
  });
  useHint(hintFor(count, opening));
  return (
    <>
      <SnapSwitch />
      {count > (ring ? 2 : 1) && (
        <div className="floating bar finish">
          <Button icon={Check} label="Finish" tone="primary" shortcut={FINISH} onPress={finish} />
        </div>
      )}
    </>
  );
}

function hintFor(corners: number, opening: boolean): string {
  if (opening) return "Drag along a wall, or click both ends. The wall makes way for it.";
  return corners === 0
    ? "Click each corner in turn."
    : "Click the last corner again to finish, or the first to close the shape.";
}

export const LineDrawing = (props: DrawingProps): ReactElement => <ChainDrawing {...props} ring={false} />;
export const PolygonDrawing = (props: DrawingProps): ReactElement => <ChainDrawing {...props} ring />;

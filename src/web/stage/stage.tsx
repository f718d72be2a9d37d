import { Maximize, Minus, Plus } from "lucide-react";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { boxHolds } from "../../geometry/index.ts";
import { type Board, describePlace } from "../../scene/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { defineShortcut } from "../ui/shortcuts.ts";
import { useStore } from "../ui/store.ts";
import { attachCamera, camera, confineTo, fitTo, zoomBy } from "./camera.ts";
import { attachInput } from "./input.ts";
import { useKeyboardPointer } from "./keyboard.ts";
import { canvases, stagedBoard } from "./layers.ts";
import { useShownLevel } from "./level.ts";
import { cancelDragOnLevel, isGrabbed, pointer } from "./pointer.ts";
import "./stage.css";

const ZOOM_IN = defineShortcut("View", "Zoom in", "+", "=");
const ZOOM_OUT = defineShortcut("View", "Zoom out", "-");
const FIT = defineShortcut("View", "Show the whole map", "0");
defineShortcut("View", "Pan, with any tool", "Right drag");

/** The map, filling the window. It is empty until `useLayer` gives it something to show, and a page has one. */
export function Stage({ board }: { board: Board }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const { right, bottom } = board.bounds;
  const level = useShownLevel(board).id;
  useKeyboardPointer(board);
  useLayoutEffect(() => void (level && cancelDragOnLevel()), [level]);
  useLayoutEffect(() => stagedBoard.set(board), [board]);

  useLayoutEffect(() => {
    const stage = ref.current as HTMLDivElement;
    stage.append(canvases);
    const stops = [
      camera.subscribe(() => {
        const { x, y, zoom } = camera.get();
        stage.dataset.camera = `${x} ${y} ${zoom}`;
      }),
      attachInput(stage),
      attachCamera(stage, isGrabbed),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  useLayoutEffect(() => {
    const bounds = { left: 0, top: 0, right, bottom };
    confineTo(bounds);
    fitTo(bounds);
  }, [right, bottom]);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, and its own keys. */}
      <div ref={ref} className="stage" role="application" aria-label="Map" tabIndex={0} data-scale={board.scale} />
      <PointerPlace board={board} />
    </>
  );
}

/** Reads out where the arrow keys have taken the pointer. */
function PointerPlace({ board }: { board: Board }): ReactElement {
  const place = useStore(pointer, (now) =>
    now?.kind === "keyboard" && boxHolds(board.bounds, ...now.at) ? describePlace(board, now.at) : "",
  );
  return (
    <p className="unseen" aria-live="polite">
      {place}
    </p>
  );
}

export function ZoomButtons({ board }: { board: Board }): ReactElement {
  return (
    <>
      <IconButton icon={Minus} label={ZOOM_OUT.label} shortcut={ZOOM_OUT} repeats onPress={() => zoomBy(1 / 1.4)} />
      <IconButton icon={Plus} label={ZOOM_IN.label} shortcut={ZOOM_IN} repeats onPress={() => zoomBy(1.4)} />
      <IconButton icon={Maximize} label={FIT.label} shortcut={FIT} onPress={() => fitTo(board.bounds)} />
    </>
  );
}

/** Gives the keys back to the map. */
export function focusStage(): void {
  canvases.parentElement?.focus();
}

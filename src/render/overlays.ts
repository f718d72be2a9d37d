import type { Scene } from "../scene/scene.ts";
import {
  type Heat,
  type Hint,
  type LastSeen,
  paintHeat,
  paintHint,
  paintLastSeen,
  paintReach,
  paintWedge,
  type Reach,
  type Wedge,
} from "./overlays/areas.ts";
import {
  paintRoute,
  paintSightLine,
  paintViewpoint,
  type Route,
  type SightLine,
  type Viewpoint,
} from "./overlays/lines.ts";
import { type Brush, onMap, type Surface } from "./surface.ts";

/** Plain data, in the scene's unit. */
export type Overlay = SightLine | Viewpoint | Route | Reach | Heat | Hint | Wedge | LastSeen;

function paintOverlay(brush: Brush, overlay: Overlay, creatures: Scene["creatures"]): void {
  if (overlay.show === "line") paintSightLine(brush, overlay, creatures);
  else if (overlay.show === "viewpoint") paintViewpoint(brush, overlay);
  else if (overlay.show === "route") paintRoute(brush, overlay, creatures);
  else if (overlay.show === "reach") paintReach(brush, overlay);
  else if (overlay.show === "heat") paintHeat(brush, overlay);
  else if (overlay.show === "hint") paintHint(brush, overlay);
  else if (overlay.show === "wedge") paintWedge(brush, overlay);
  else paintLastSeen(brush, overlay, creatures);
}

/** Paints them in the order given. */
export function paintOverlays(
  surface: Surface,
  { board, creatures = [] }: Pick<Scene, "board"> & Partial<Pick<Scene, "creatures">>,
  overlays: readonly Overlay[],
): void {
  for (const overlay of overlays) onMap(surface, board, (brush) => paintOverlay(brush, overlay, creatures));
}

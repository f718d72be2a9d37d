import type { Level } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import { eachLevelInView, type LevelOptions, levelShown } from "./levels.ts";
import {
  type Cell,
  type Heat,
  type Hint,
  hottest,
  type LastSeen,
  paintHeat,
  paintHint,
  paintLastSeen,
  paintReach,
  paintWedge,
  type Reach,
  type Wedge,
} from "./overlays/areas.ts";
import { paintSightLine, paintViewpoint, type SightLine, type Viewpoint } from "./overlays/lines.ts";
import { paintRoute, type Route } from "./overlays/routes.ts";
import { type Brush, onMap, type Surface } from "./surface.ts";

/** Plain data, in the scene's unit. */
export type Overlay = SightLine | Viewpoint | Route | Reach | Heat | Hint | Wedge | LastSeen;

/** With no more than a board, nothing is painted on the levels below the one shown. */
type Setting = Scene | (Pick<Scene, "board"> & Partial<Pick<Scene, "creatures">>);

/** Each part lies on the ground of its own level. */
function paintOnGround(brush: Brush, scene: Setting, overlay: Reach | Heat, shown: Level): void {
  const { level: usual = shown.id } = overlay;
  const paintOn = ({ id }: Level): void => {
    // A flier's cells repeat at each altitude. The first of each is painted.
    const met = new Set<string>();
    const isOn = ({ at, level }: Cell): boolean =>
      level === undefined ? usual === id : level === id && met.size < met.add(String(at)).size;
    if (overlay.show === "heat")
      paintHeat(brush, { ...overlay, most: hottest(overlay), cells: overlay.cells.filter(isOn) });
    else paintReach(brush, { ...overlay, cells: overlay.cells?.filter(isOn), area: usual === id ? overlay.area : [] });
  };
  if ("terrain" in scene) eachLevelInView(brush, scene, shown, (level) => level !== shown && paintOn(level));
  paintOn(shown);
}

function paintOverlay(brush: Brush, scene: Setting, overlay: Overlay, shown: Level): void {
  const { creatures = [] } = scene;
  if (overlay.show === "line") paintSightLine(brush, overlay, creatures);
  else if (overlay.show === "viewpoint") paintViewpoint(brush, overlay);
  else if (overlay.show === "route")
    paintRoute(brush, overlay, creatures, shown, "terrain" in scene ? scene : undefined);
  else if (overlay.show === "reach" || overlay.show === "heat") paintOnGround(brush, scene, overlay, shown);
  else if (overlay.show === "hint") paintHint(brush, overlay);
  else if (overlay.show === "wedge") paintWedge(brush, overlay);
  else paintLastSeen(brush, overlay, creatures);
}

/** Paints them in the order given. */
export function paintOverlays(
  surface: Surface,
  scene: Setting,
  overlays: readonly Overlay[],
  options: LevelOptions = {},
): void {
  const shown = levelShown(scene, options);
  for (const overlay of overlays) onMap(surface, scene.board, (brush) => paintOverlay(brush, scene, overlay, shown));
}

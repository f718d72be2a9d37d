import type { Scene } from "../scene/scene.ts";
import { type CreatureOptions, paintCreatures, shownCreatures } from "./creatures.ts";
import { type FieldOptions, paintField } from "./field.ts";
import { type LightingOptions, paintLighting } from "./lighting.ts";
import { type MapOptions, paintMap } from "./map.ts";
import { type Overlay, paintOverlays } from "./overlays.ts";
import type { Surface } from "./surface.ts";

export interface PaintOptions extends MapOptions, LightingOptions, FieldOptions, CreatureOptions {
  readonly overlays?: readonly Overlay[];
}

const isLine = ({ show }: Overlay): boolean => show === "line" || show === "route";

/** Every layer in its order. Sight lines and routes go over the tokens, and other overlays under them. */
export function paintScene(surface: Surface, scene: Scene, options: PaintOptions = {}): void {
  const { field, overlays = [] } = options;
  paintMap(surface, scene, options);
  paintLighting(surface, scene, options);
  if (field) paintField(surface, scene, field, options);
  paintOverlays(
    surface,
    scene,
    overlays.filter((overlay) => !isLine(overlay)),
  );
  paintCreatures(surface, scene, options);
  paintOverlays(surface, { board: scene.board, creatures: shownCreatures(scene, options) }, overlays.filter(isLine));
}

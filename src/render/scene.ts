import { memoize } from "../memoize.ts";
import type { Level } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import { type CreatureOptions, paintCreatures, shownCreatures } from "./creatures.ts";
import { type FieldLayers, type FieldOptions, paintField } from "./field.ts";
import { eachLevelInView, levelShown } from "./levels.ts";
import { type LightingOptions, paintLighting } from "./lighting.ts";
import { type MapOptions, paintMap } from "./map.ts";
import { type Overlay, paintOverlays } from "./overlays.ts";
import { onMap, type Surface } from "./surface.ts";

export interface PaintOptions extends MapOptions, LightingOptions, FieldOptions, CreatureOptions {
  readonly overlays?: readonly Overlay[];
}

const isLine = ({ show }: Overlay): boolean => show === "line" || show === "route";

/** Every layer in its order. Sight lines and routes go over the tokens, and other overlays under them. */
export function paintScene(surface: Surface, scene: Scene, options: PaintOptions = {}): void {
  const { field, overlays = [] } = options;
  const fieldsBelow = options.fieldsBelow && memoize(options.fieldsBelow);
  const shown = levelShown(scene, options);
  paintMap(surface, scene, options);
  paintLighting(surface, scene, { ...options, fieldsBelow });
  if (field) {
    const fieldOn = (level: Level): FieldLayers => (level === shown ? field : (fieldsBelow?.(level) ?? { layers: [] }));
    onMap(surface, scene.board, (brush) =>
      eachLevelInView(brush, scene, shown, (level) => paintField(surface, scene, fieldOn(level), options)),
    );
  }
  paintOverlays(
    surface,
    scene,
    overlays.filter((overlay) => !isLine(overlay)),
    options,
  );
  paintCreatures(surface, scene, options);
  const tokens = { board: scene.board, creatures: shownCreatures(scene, options) };
  paintOverlays(surface, tokens, overlays.filter(isLine), { level: shown });
}

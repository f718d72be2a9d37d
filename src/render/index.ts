// The painter, for the browser and for PNG files. Layers go on in this order: map, lighting, field, creatures.
export {
  type CreatureOptions,
  initialsOf,
  paintCreatures,
  sidesOf,
} from "./creatures.ts";
export { type Field, type FieldOptions, paintField } from "./field.ts";
export { type LegendEntry, legendOf } from "./legend.ts";
export { type LightingOptions, paintLighting } from "./lighting.ts";
export { type Livery, liveryOfSide } from "./livery.ts";
export { type MapOptions, paintMap } from "./map.ts";
export { heatColour } from "./overlays/areas.ts";
export { type Overlay, paintOverlays } from "./overlays.ts";
export { type PaintOptions, paintScene } from "./scene.ts";
export { paintSheet, type SheetOptions } from "./sheet.ts";
export { fitView, type Offscreen, type Picture, type Surface, type View } from "./surface.ts";
export { type Frame, paintSwatch } from "./swatch.ts";

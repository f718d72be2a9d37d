// `defilade/render`: the painter, for any Canvas 2D context.

// biome-ignore-start assist/source/organizeImports: grouped by purpose.

// A whole scene, or a finished page with a title, a scale and a legend.
export { type PaintOptions, paintScene } from "./scene.ts";
export { paintSheet, type SheetOptions } from "./sheet.ts";
export { fitView, type Offscreen, type Pen, type Picture, type Surface, type Viewport } from "./surface.ts";

// Its layers, from the bottom up.
export { type MapOptions, type MapPicture, paintMap } from "./map.ts";
export { type LightingOptions, paintLighting } from "./lighting.ts";
export { type FieldLayers, type FieldOptions, paintField, shadeField, UNSEEN } from "./field.ts";
export { type FogOptions, paintRemembered, paintUnexplored, REMEMBERED } from "./fog.ts";
export { type Overlay, paintOverlays } from "./overlays.ts";
export { type CreatureOptions, paintCreatures } from "./creatures.ts";

// A ruling in section.
export { type SideView, sideViewOf } from "./side-view/section.ts";
export { paintSideView } from "./side-view/paint.ts";

// Which level is shown, and what shows below it.
export { eachLevelInView, type LevelOptions, levelsInView, showsOn } from "./levels.ts";

// Its parts, for legends, palettes and lists.
export { drawToken, initialsOf, sidesOf, type Token, tokenRadius, tokensOf } from "./creatures.ts";
export { type LegendEntry, legendOf } from "./legend.ts";
export { lookOfSide, type SideLook } from "./side-look.ts";
export { type Heat, HINT_COLOUR, heatColour, highlight, hottest } from "./overlays/areas.ts";
export { labelAbove, sightLineOf } from "./overlays/lines.ts";
export { drawTurnEnd } from "./overlays/routes.ts";
export { type PixelRect, paintSwatch } from "./swatch.ts";

// For marks of your own, in the painter's style.
export { rimsOfArea } from "./area-union.ts";
export { faded, INK, readableOn, WHITE } from "./colour.ts";
export {
  addCircle,
  FONTS,
  fill,
  type Polyline,
  stroke,
  tagSize,
  traceCircle,
  traceLines,
  traceRings,
  writeTag,
} from "./pen.ts";
export { type Brush, isOnScreen, keepingState, onMap, onScreen, pinnedAt, visiblePart } from "./surface.ts";

// biome-ignore-end assist/source/organizeImports: grouped by purpose.

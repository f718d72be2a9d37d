// `defilade/scene`: the parts of a compiled scene, for a tool that draws or edits one. Lengths are in squares.
export {
  type Board,
  centreAt,
  describeHeight,
  describePlace,
  hasHeight,
  heightOf,
  inSquares,
  inUnits,
  layBoard,
  lengthInUnits,
  placeOf,
  positionOf,
} from "./board.ts";
export { biomesAmong, type Creature, compileCreature, skillNamed, type Weapon } from "./creatures.ts";
export { type Floor, floorBelow, floorsOf, isSupported } from "./floors.ts";
export { hasHeights } from "./ground.ts";
export { belongsTo, isHiddenHazard, type Kind, stops } from "./kinds.ts";
export { type Height, isSameHeight, type Level, levelNamed, liftOf, type Position } from "./levels.ts";
export { compileLight, type Light } from "./lights.ts";
export { describeBytes } from "./limits.ts";
export {
  base64Of,
  dataUrlOf,
  isDataUrl,
  type PictureData,
  pictureOn,
  picturesIn,
  withPictureOn,
  withPictures,
} from "./picture.ts";
export { compilePiece, type Piece } from "./pieces.ts";
export { DICE, FURTHEST, type LevelData, type PieceFields, pieceSchema } from "./schema.ts";
export { coversWholeMap } from "./shapes.ts";
export { cellOf, gridLinesIn, outlineUnderToken } from "./space/drawing.ts";
export {
  cellsInLength,
  cellsUnder,
  describeSpan,
  GRID_MEASURES,
  gridPointNear,
  gridShiftNear,
  halfStepFrom,
  hasSameCells,
  lengthOfCells,
  shiftOnMap,
  stepFrom,
  wholeShiftsNear,
} from "./space/editing.ts";
export { labelOf, readLabel } from "./space/labels.ts";
export { spaceOf } from "./space/layout.ts";
export type { Base, Places, Space } from "./space/space.ts";
export { type Block, DIRECTIONS, type Diagonals, type GridType, rangeOf, ringOf, type Tiling } from "./space/tiling.ts";
export { onLevel } from "./storeys.ts";
export { withSystem } from "./systems.ts";
export { describeLength, PER_SQUARE, type Unit } from "./units.ts";

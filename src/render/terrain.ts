// Paints terrain a kind at a time, so that pieces of one kind are one thing.
import type { Shape } from "../geometry/edges.ts";
import { EPSILON } from "../geometry/point.ts";
import { ribbon } from "../geometry/ribbon.ts";
import { memoize } from "../memoize.ts";
import type { Board } from "../scene/board.ts";
import { isHiddenHazard, type Kind, readPiece } from "../scene/kinds.ts";
import type { Level } from "../scene/levels.ts";
import type { Piece } from "../scene/pieces.ts";
import type { Terrain } from "../scene/terrain.ts";
import { type AreaUnion, type BoxedLine, boxedLine, spilling, unionOf } from "./area-union.ts";
import { faded, PAPER } from "./colour.ts";
import { inPaintingOrder } from "./painting-order.ts";
import { type Brush, isOnScreen, keepingState } from "./surface.ts";
import { markOneWay, markOpening, openDoor } from "./textures/barriers.ts";
import { closed } from "./textures/motifs.ts";
import { PAINTERS } from "./textures/painters.ts";
import { type AreaBrush, type PieceGroup, type TerrainBrush, TIERS, type Tier } from "./textures/terrain-brush.ts";
import { rim, wash } from "./textures/washes.ts";

/** In squares: how wide a line is drawn when its texture is one for areas. */
const STRIP = 0.45;
/** In squares: no texture strays further than this from its shape. */
const OVERHANG = 1.5;
/** In pixels: when a square is smaller than this, motifs double in size. */
const SMALLEST_SQUARE = 18;

function groupOf(kind: Kind, shapes: readonly Shape[]): PieceGroup {
  const painter = PAINTERS[kind.definition.look.texture];
  const lines = shapes.flatMap((shape) => shape.lines ?? []);
  const strips = painter.line ? [] : lines.map((line) => ribbon(line, STRIP));
  const region = unionOf([...shapes.flatMap((shape) => shape.area ?? []), ...strips]);
  return { kind, painter, shapes, region, lines: lines.map(boxedLine) };
}

/** An edit to the terrain leaves most kinds as they were. */
const latestGroupOf = memoize(
  groupOf,
  (kept, shapes) => kept.shapes.length === shapes.length && kept.shapes.every((shape, i) => shape === shapes[i]),
);

function groupedBy({ pieces }: Terrain, kindOf: (piece: Piece) => Kind | undefined): readonly PieceGroup[] {
  const byKind = new Map<Kind, Shape[]>();
  for (const piece of pieces) {
    const kind = piece.data.guessed ? undefined : kindOf(piece);
    if (!kind) continue;
    if (!byKind.has(kind)) byKind.set(kind, []);
    byKind.get(kind)?.push(piece.shape);
  }
  return inPaintingOrder([...byKind].map(([kind, shapes]) => latestGroupOf(kind, shapes)));
}

export const groupsOf = memoize((terrain: Terrain) => groupedBy(terrain, ({ kind }) => kind));

/** Hidden hazards are gone, and a secret door is part of what it passes for, or failing that is a plain one. */
function kindWithoutSecrets(board: Board, { kind, data }: Piece): Kind | undefined {
  if (isHiddenHazard(kind)) return undefined;
  const { isSecret, isOpen, passesFor, secretSettings = [] } = kind.opening ?? {};
  if (!isSecret || isOpen) return kind;
  const dropped = passesFor === undefined ? secretSettings : Object.keys(kind.definition.settings ?? {});
  const plain = Object.fromEntries(Object.entries(data).filter(([field]) => !dropped.includes(field)));
  return readPiece(board, { ...plain, type: passesFor ?? kind.type }).kind;
}

const groupsWithoutSecrets = memoize((terrain: Terrain) =>
  groupedBy(terrain, (piece) => kindWithoutSecrets(terrain.board, piece)),
);

export const shownGroups = (terrain: Terrain, secrets: boolean): readonly PieceGroup[] =>
  (secrets ? groupsOf : groupsWithoutSecrets)(terrain);

export function terrainBrush(
  brush: Brush,
  kind: Kind,
  { overPicture, level }: Omit<TerrainStyle, "secrets">,
): TerrainBrush {
  const grain = 2 ** Math.max(0, Math.ceil(Math.log2(SMALLEST_SQUARE * brush.pixel)));
  return { ...brush, kind, level, colour: kind.definition.look.colour, overPicture, grain };
}

function pointsOnScreen(brush: TerrainBrush, runs: readonly BoxedLine[]): BoxedLine["points"][] {
  return runs.filter(({ box }) => isOnScreen(brush, box, OVERHANG * brush.grain)).map(({ points }) => points);
}

export function areaBrush(brush: TerrainBrush, region: AreaUnion): AreaBrush {
  return { ...brush, region, rings: pointsOnScreen(brush, region.rims) };
}

export function paintGroup(brush: TerrainBrush, { painter, region, lines }: PieceGroup): void {
  const { pen } = brush;
  const { opening } = brush.kind;
  const area = areaBrush(brush, region);
  const drawn = { ...brush, lines: pointsOnScreen(brush, lines) };
  if (area.rings.length > 0) {
    keepingState(pen, () => {
      if (opening?.isOpen) {
        rim(area, brush.colour, 0.05, [0.14, 0.1]);
        pen.globalAlpha = 0.3;
      }
      // Artwork may be any colour, so each area gets a pale edge to show how far it goes.
      if (brush.overPicture && painter.tier !== "gloom" && painter.tier !== "dark")
        rim(area, faded(PAPER, 0.6), 3 * brush.pixel);
      if (painter.area) return painter.area(area);
      wash(area, 0.35);
      painter.line?.({ ...brush, lines: closed(area.rings) });
    });
  }
  if (drawn.lines.length === 0) return;
  keepingState(pen, () => (opening?.isOpen ? openDoor : painter.line)?.(drawn));
  if (opening) keepingState(pen, () => markOpening(drawn));
  if (brush.kind.oneWay) markOneWay(drawn);
}

export function paintSample(
  brush: Brush,
  kind: Kind,
  shape: Shape,
  level = kind.level ?? brush.board.firstLevel,
): void {
  paintGroup({ ...terrainBrush(brush, kind, { overPicture: false, level }), grain: 1 }, groupOf(kind, [shape]));
}

export interface TerrainStyle {
  readonly level: Level;
  readonly overPicture: boolean;
  /** Whether to show what players do not know of. */
  readonly secrets: boolean;
}

/** The map's edge is no bank: water that reaches it is painted as running on. */
function runningOn({ board }: Brush, group: PieceGroup): PieceGroup {
  const { painter, region } = group;
  if (painter.tier !== "water" && painter.tier !== "deeps") return group;
  const rims = region.rims.map(({ points }) => boxedLine(spilling(points, board.bounds, OVERHANG)));
  return { ...group, region: { ...region, rims } };
}

/** Whether it starts above the ground of the level shown. */
export const isOverhead = (kind: Kind, level: Level): boolean =>
  kind.bottom > level.elevation + EPSILON && kind.to !== level;

/** The floor of an upper level, whose picture shows it better than a wash and boards would. */
const isPicturedFloor = (
  { board }: Brush,
  { kind, painter }: PieceGroup,
  { level, overPicture }: TerrainStyle,
): boolean => overPicture && level.elevation > board.firstLevel.elevation && painter.bears?.(kind) === true;

/** Paints the tiers from `first` to `last`, but for what is overhead or reaches higher than `upTo`. */
export function paintTiers(
  brush: Brush,
  terrain: Terrain,
  first: Tier,
  last: Tier,
  style: TerrainStyle,
  upTo = Infinity,
): void {
  const tiers = TIERS.slice(TIERS.indexOf(first), TIERS.indexOf(last) + 1);
  for (const group of shownGroups(terrain, style.secrets)) {
    const { kind, painter } = group;
    if (!tiers.includes(painter.tier) || isOverhead(kind, style.level) || kind.top > upTo + EPSILON) continue;
    if (!isPicturedFloor(brush, group, style)) paintGroup(terrainBrush(brush, kind, style), runningOn(brush, group));
  }
}

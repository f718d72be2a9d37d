import { type Box, boxAround, boxesMeet, clamp, distanceBetween, type Point } from "../geometry/point.ts";
import type { Creature } from "../scene/creatures.ts";
import { type Level, liftOf } from "../scene/levels.ts";
import { overFloor } from "../scene/over-floor.ts";
import type { Scene } from "../scene/scene.ts";
import { outlineUnderToken, tokenRadiusIn } from "../scene/space/drawing.ts";
import { wholeOf } from "../scene/storeys.ts";
import { darker, faded, INK, lighter, PAPER, readableOn, WHITE } from "./colour.ts";
import { drawTags, isBelow, tagsOf, tagsSize } from "./height-tags.ts";
import { type LevelOptions, levelShown, showsOn } from "./levels.ts";
import { drawFlame } from "./lighting.ts";
import { fill, fitted, stroke, TURN, tagSize, traceCircle, traceRings, widthOf, write, writeTag } from "./pen.ts";
import { lookOfSide, type SideLook } from "./side-look.ts";
import {
  type Brush,
  drawable,
  isOnScreen,
  keepingState,
  onMap,
  type Pen,
  type Picture,
  pinnedAt,
  type Surface,
} from "./surface.ts";

export type Base = Pick<Creature, "at" | "size">;

export interface CreatureOptions extends LevelOptions {
  /** Only these ids, on whatever level. By default, those on the level shown, and those that show below it. */
  readonly only?: ReadonlySet<string>;
  /** Ringed. */
  readonly selected?: ReadonlySet<string>;
  /** Drawn faint, as those are who are `hidden`. */
  readonly faint?: ReadonlySet<string>;
  /** Portraits, by creature id. */
  readonly pictures?: ReadonlyMap<string, Picture>;
  /** False leaves out names and conditions. */
  readonly names?: boolean;
  /** Marks on the map that names must not cover. */
  readonly rings?: readonly Base[];
  /** False leaves out those who are `hidden`, unless selected. */
  readonly secrets?: boolean;
}

export function sidesOf({ creatures }: Pick<Scene, "creatures">): string[] {
  return [...new Set(creatures.map(({ side }) => side))];
}

/** "Old Tom" is OT, "Goblin 12" G12, and "Ada" Ad. */
export function initialsOf(name: string): string {
  const words = (name.match(/\p{L}[\p{L}\p{M}'’]*|\p{N}+/gu) ?? ["?"]).map((word) => [...word]);
  const [first, last] = [words[0], words[words.length - 1]];
  const isNumber = /\p{N}/u.test(last[0]);
  if (words.length === 1) return isNumber ? last.slice(-3).join("") : first[0].toUpperCase() + (first[1] ?? "");
  return (first[0] + (isNumber ? last.slice(-2).join("") : last[0])).toUpperCase();
}

/** A token at the pen's origin, in pixels. */
export function drawToken(
  pen: Pen,
  radius: number,
  { colour, studs }: SideLook,
  face?: Picture | string,
  inner = colour,
): void {
  const rim = Math.max(1.5, Math.min(radius * 0.2, 3 + radius * 0.07));
  traceCircle(pen, radius * 0.06, radius * 0.1, radius + 1);
  fill(pen, faded("#000000", 0.35));
  traceCircle(pen, 0, 0, radius);
  fill(pen, PAPER);
  stroke(pen, darker(colour, 0.7), 1);
  if (studs > 0) {
    const round = TURN * (radius - rim / 2);
    traceCircle(pen, 0, 0, radius - rim / 2);
    stroke(pen, darker(colour, 0.45), rim, [round / 24, round / studs - round / 24]);
  }
  const dome = pen.createLinearGradient(0, -radius, 0, radius);
  dome.addColorStop(0, lighter(inner, 0.14));
  dome.addColorStop(1, darker(inner, 0.18));
  traceCircle(pen, 0, 0, radius - rim);
  fill(pen, dome);
  if (typeof face === "string") {
    const size = Math.min(radius * 0.92, (radius * 1.35 * 20) / widthOf(pen, face, { size: 20, bold: true }));
    if (size >= 6) write(pen, face, 0, 0, { size, bold: true, colour: readableOn(inner) });
  } else if (face) {
    keepingState(pen, () => {
      const scale = (2 * (radius - rim)) / Math.min(face.width, face.height);
      pen.clip();
      pen.drawImage(
        drawable(face),
        (-face.width * scale) / 2,
        (-face.height * scale) / 2,
        face.width * scale,
        face.height * scale,
      );
    });
    traceCircle(pen, 0, 0, radius - rim);
    stroke(pen, colour, rim * 0.7);
  }
}

/** In pixels. A point, or a base seen from afar, is still big enough to find. */
export const tokenRadius = ({ pixel, board }: Pick<Brush, "pixel" | "board">, size: number): number =>
  Math.max(5, tokenRadiusIn(board.space, Math.max(size, 0.4)) / pixel);

/** Tints the cells of a creature whose token does not show them. */
function paintOccupied({ pen, pixel, board }: Brush, creature: Creature, faint: boolean): void {
  const ring = outlineUnderToken(board.space, creature);
  if (!ring) return;
  const { colour } = lookOfSide(creature.side);
  traceRings(pen, [ring]);
  fill(pen, faded(colour, faint ? 0.2 : 0.4));
  stroke(pen, faded(PAPER, faint ? 0.4 : 0.8), 3.5 * pixel);
  stroke(pen, faded(colour, faint ? 0.5 : 1), 1.5 * pixel);
}

const isFaint = ({ id, data }: Creature, { faint }: CreatureOptions): boolean => !!(data.hidden || faint?.has(id));

/** Where a creature's token is drawn, and how large in pixels. */
export interface Token {
  readonly creature: Creature;
  readonly at: Point;
  readonly radius: number;
  /** It is lower than the level shown. */
  readonly isDimmed: boolean;
  /** It is off the ground, under another that has moved aside to show it. */
  readonly isCovered: boolean;
}

/** The shares of its size that a token keeps on another level, and over another token. */
const [ELSEWHERE, STACKED] = [0.8, 0.7];

/** In painting order. One that would cover another at a different height moves aside. */
export function tokensOf(brush: Pick<Brush, "pixel" | "board">, creatures: readonly Creature[], level: Level): Token[] {
  const isElsewhere = (creature: Creature): boolean =>
    creature.level.id !== level.id && (isBelow(creature, level) || creature.level.elevation > level.elevation);
  const isOnGround = (creature: Creature): boolean => creature.level.id === level.id && creature.altitude <= 0;
  const sorted = creatures.toSorted(
    (a, b) => Number(isOnGround(b)) - Number(isOnGround(a)) || liftOf(a) - liftOf(b) || b.size - a.size,
  );
  const covers = (upper: Creature, lower: Creature): boolean =>
    lower.size <= upper.size &&
    distanceBetween(lower.at, upper.at) < 0.5 * tokenRadius(brush, upper.size) * brush.pixel;
  return sorted.map((creature, i) => {
    const { at, size } = creature;
    const radius = tokenRadius(brush, size);
    const isStacked = !isOnGround(creature) && sorted.some((other, j) => j < i && covers(creature, other));
    const isCovered = !isOnGround(creature) && sorted.some((other, j) => j > i && covers(other, creature));
    const shift = isStacked ? 0.55 * radius * brush.pixel : 0;
    const share = isStacked ? STACKED : isElsewhere(creature) ? ELSEWHERE : 1;
    return {
      creature,
      at: [at[0] + shift, at[1] - shift],
      radius: radius * share,
      isCovered,
      isDimmed: isBelow(creature, level),
    };
  });
}

function paintToken({ pen }: Brush, { creature, radius, isDimmed }: Token, options: CreatureOptions): void {
  const { id, name, side, light, altitude, data } = creature;
  if (altitude > 0) {
    traceCircle(pen, radius * 0.35, radius * 0.5, radius * 0.92);
    fill(pen, faded("#000000", 0.28));
  }
  if (options.selected?.has(id)) {
    traceCircle(pen, 0, 0, radius + 4);
    stroke(pen, faded(INK, 0.8), 5.5);
    stroke(pen, "#ffe066", 3);
  }
  if (isFaint(creature, options)) {
    traceCircle(pen, 0, 0, radius + 2);
    stroke(pen, WHITE, 1.5, [4, 3]);
    pen.globalAlpha = 0.6;
  }
  drawToken(pen, radius, lookOfSide(side), options.pictures?.get(id) ?? initialsOf(name), data.colour);
  if (isDimmed) {
    traceCircle(pen, 0, 0, radius);
    fill(pen, faded("#39425c", 0.35));
  }
  if (!light?.lit) return;
  pen.translate(radius * 0.8, -radius * 0.75);
  drawFlame(pen, clamp(radius * 0.38, 3, 10), light.colour);
}

/** In pixels: a token of a smaller radius gets arrows alone. */
const SMALLEST_WORDED = 7;

/** Its level and altitude, across the top of its rim, or above any that are there. Adds the room that they take. */
function paintTags(
  brush: Brush,
  scene: Scene,
  { creature, at, radius, isCovered }: Token,
  level: Level,
  taken: Box[],
): void {
  const { pen, pixel, board } = brush;
  const tags = tagsOf(board, overFloor(scene, creature), level).map((tag) =>
    radius < SMALLEST_WORDED ? { ...tag, text: "" } : tag,
  );
  if (tags.length === 0) return;
  const size = clamp(0.2 / pixel, 9, 13);
  const [width, height] = tagsSize(pen, tags, size).map((side) => (side / 2) * pixel);
  const x = clamp(isCovered ? at[0] - width - 8 * pixel : at[0], width, board.bounds.right - width);
  let y = Math.max(height, at[1] - radius * pixel - height / 2);
  const boxAt = (y: number): Box => ({ left: x - width, right: x + width, top: y - height, bottom: y + height });
  for (const other of taken.toSorted((a, b) => b.top - a.top))
    if (boxesMeet(boxAt(y), other)) y = other.top - height - pixel;
  pinnedAt(brush, [x, y], () => drawTags(pen, tags, 0, 0, size));
  taken.push(boxAt(y));
}

/** Names go below their tokens, or above where that is taken. One that fits in neither place is left to its initials. */
function paintNames(
  brush: Brush,
  creatures: readonly Creature[],
  tags: readonly Box[],
  rings: readonly Base[] = [],
): void {
  const { pen, pixel, board } = brush;
  const size = clamp(0.3 / pixel, 10, 14);
  const taken = [...creatures, ...rings].map(({ at, size }) => boxAround([at], tokenRadius(brush, size) * pixel * 0.7));
  taken.push(...tags);
  for (const creature of creatures) {
    const name = fitted(pen, creature.name, { size, bold: true, widest: size * 10 });
    const states = [...creature.conditions].join(", ");
    const [nameWidth, height] = tagSize(pen, name, size).map((side) => side * pixel);
    const width = Math.max(nameWidth, widthOf(pen, states, { size: size - 1, bold: true }) * pixel);
    const whole = height * (states ? 2 : 1);
    const clear = tokenRadius(brush, creature.size) * pixel + pixel;
    const x = clamp(creature.at[0], width / 2, board.bounds.right - width / 2);
    const box = [creature.at[1] + clear, creature.at[1] - clear - whole]
      .map((top) => ({ left: x - width / 2, right: x + width / 2, top, bottom: top + whole }))
      .filter(({ top, bottom }) => top >= 0 && bottom <= board.bounds.bottom)
      .find((a) => !taken.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom));
    if (box) taken.push(box);
    pinnedAt(brush, [x, box ? box.top + height / 2 : creature.at[1] + clear - height], () => {
      if (box) writeTag(pen, name, 0, 0, size);
      if (states)
        write(pen, states, 0, height / pixel - 1, { size: size - 1, bold: true, colour: "#ffe066", halo: INK });
    });
  }
}

/** In pixels: names would bury a map whose squares are smaller than this. */
const SMALLEST_NAMED = 13;

export function shownCreatures(scene: Scene, options: CreatureOptions): Creature[] {
  const { only, selected, secrets = true } = options;
  const level = levelShown(scene, options);
  return wholeOf(scene).creatures.filter(
    (creature) =>
      (only?.has(creature.id) ?? showsOn(scene, level, creature)) &&
      (secrets || !creature.data.hidden || selected?.has(creature.id)),
  );
}

export function paintCreatures(surface: Surface, scene: Scene, options: CreatureOptions = {}): void {
  const level = levelShown(scene, options);
  onMap(surface, scene.board, (brush) => {
    const onScreen = ({ at, size }: Creature): boolean =>
      isOnScreen(brush, boxAround([at], size / 2), 80 * brush.pixel);
    const tokens = tokensOf(brush, shownCreatures(scene, options).filter(onScreen), level);
    for (const { creature, isDimmed } of tokens) paintOccupied(brush, creature, isDimmed || isFaint(creature, options));
    for (const token of tokens) pinnedAt(brush, token.at, () => paintToken(brush, token, options));
    const tags: Box[] = [];
    for (const token of tokens) paintTags(brush, scene, token, level, tags);
    if (options.names !== false && brush.pixel <= 1 / SMALLEST_NAMED)
      paintNames(
        brush,
        tokens.map(({ creature }) => creature),
        tags,
        options.rings,
      );
  });
}

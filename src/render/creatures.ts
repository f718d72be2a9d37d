import { boxAround, clamp } from "../geometry/point.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import { outlineUnderToken, tokenRadiusIn } from "../scene/space/drawing.ts";
import { describeLength } from "../scene/units.ts";
import { darker, faded, INK, lighter, PAPER, readableOn, WHITE } from "./colour.ts";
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

export interface CreatureOptions {
  /** Only these ids. */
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
export const tokenRadius = ({ pixel, board }: Brush, size: number): number =>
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

function paintToken(brush: Brush, creature: Creature, look: SideLook, options: CreatureOptions): void {
  const { pen } = brush;
  const { id, name, size, light, data } = creature;
  const radius = tokenRadius(brush, size);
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
  drawToken(pen, radius, look, options.pictures?.get(id) ?? initialsOf(name), data.colour);
  if (!light?.lit) return;
  pen.translate(radius * 0.8, -radius * 0.75);
  drawFlame(pen, clamp(radius * 0.38, 3, 10), light.colour);
}

function statesOf({ board }: Brush, { conditions, altitude }: Creature): string[] {
  const depth = -altitude;
  return depth > 0 ? [...conditions, `${describeLength(depth, board.unit)} down`] : [...conditions];
}

/** Names go below their tokens, or above where that is taken. One that fits in neither place is left to its initials. */
function paintNames(brush: Brush, creatures: readonly Creature[], rings: readonly Base[] = []): void {
  const { pen, pixel, board } = brush;
  const size = clamp(0.3 / pixel, 10, 14);
  const taken = [...creatures, ...rings].map(({ at, size }) => boxAround([at], tokenRadius(brush, size) * pixel * 0.7));
  for (const creature of creatures) {
    const name = fitted(pen, creature.name, { size, bold: true, widest: size * 10 });
    const states = statesOf(brush, creature).join(", ");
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

export function shownCreatures({ creatures }: Scene, { only, selected, secrets = true }: CreatureOptions): Creature[] {
  return creatures.filter(({ id, data }) => (only?.has(id) ?? true) && (secrets || !data.hidden || selected?.has(id)));
}

export function paintCreatures(surface: Surface, scene: Scene, options: CreatureOptions = {}): void {
  onMap(surface, scene.board, (brush) => {
    const shown = shownCreatures(scene, options)
      .filter(({ at, size }) => isOnScreen(brush, boxAround([at], size / 2), 80 * brush.pixel))
      .sort((a, b) => b.size - a.size);
    for (const creature of shown) paintOccupied(brush, creature, isFaint(creature, options));
    for (const creature of shown) {
      pinnedAt(brush, creature.at, () => paintToken(brush, creature, lookOfSide(creature.side), options));
    }
    if (options.names !== false && brush.pixel <= 1 / SMALLEST_NAMED) paintNames(brush, shown, options.rings);
  });
}

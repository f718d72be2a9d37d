// Stairs and ladders. Those that lead up are pale and cast a shadow; those that lead down sink into a dark well.
import type { Level } from "../../scene/levels.ts";
import { darker, faded, INK, lighter } from "../colour.ts";
import { fill, stroke } from "../pen.ts";
import { lengthwise } from "./built.ts";
import { type AreaBrush, atLeast, type Painter, type TerrainBrush } from "./terrain-brush.ts";
import { bevel, castShadow, inside, rim, wash } from "./washes.ts";

/** The level at the other end from the one shown. */
export const leadsTo = ({ kind, level }: TerrainBrush): Level | undefined =>
  kind.to && (kind.to.id === level.id ? kind.level : kind.to);

const leadsDown = (brush: TerrainBrush): boolean => (leadsTo(brush)?.elevation ?? Infinity) < brush.level.elevation;

/** Paints within each ring, with x along its length. */
function eachFlight(brush: AreaBrush, paint: (length: number, breadth: number) => void): void {
  for (const ring of brush.rings) {
    const flight = { ...brush, rings: [ring] };
    inside(brush, () => inside(flight, () => lengthwise(flight, paint)));
  }
}

const stepsIn = ({ grain }: AreaBrush, length: number): number => Math.max(3, Math.round(length / (0.25 * grain)));

export const stairs: Painter = {
  tier: "stairs",
  area(brush) {
    const { pen, colour, overPicture } = brush;
    const isWell = leadsDown(brush);
    if (!isWell) castShadow(brush, 0.16);
    wash(brush, 1, isWell ? darker(colour, 0.35) : lighter(colour, 0.25));
    eachFlight(brush, (length, breadth) => {
      const steps = stepsIn(brush, length);
      pen.beginPath();
      for (let i = 0; i < steps; i++) pen.rect((i * length) / steps, 0, (0.3 * length) / steps, breadth);
      fill(pen, faded(darker(colour, 0.75), overPicture ? 0.25 : 0.5));
    });
    if (!overPicture) bevel(brush, isWell ? -0.2 : 0.06, 1.4);
    rim(brush, darker(colour, 0.7), overPicture ? 0.04 : 0.09);
  },
};

export const ladder: Painter = {
  tier: "stairs",
  area(brush) {
    const { pen, colour } = brush;
    if (leadsDown(brush)) {
      wash(brush, 0.9, INK);
      rim(brush, darker(colour, 0.4), 0.1);
    } else {
      wash(brush, 0.35, lighter(colour, 0.7));
      rim(brush, darker(colour, 0.4), 0.035, [0.12, 0.1]);
    }
    eachFlight(brush, (length, breadth) => {
      const rungs = stepsIn(brush, length);
      const [near, far] = [-1, 1].map((side) => breadth / 2 + side * Math.min(0.26, breadth * 0.3));
      pen.beginPath();
      for (let i = 0.5; i < rungs; i++) pen.rect((i * length) / rungs, near, 0, far - near);
      for (const y of [near, far]) pen.rect(0, y, length, 0);
      stroke(pen, darker(colour, 0.7), atLeast(brush, 0.11, 2.5));
      stroke(pen, lighter(colour, 0.25), atLeast(brush, 0.06, 1.2));
    });
  },
};

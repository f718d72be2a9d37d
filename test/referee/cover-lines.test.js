// Cover by lines, against a plain and slow reading of the rules that tries every line on every wall.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createScene, look } from "../../src/index.ts";
import { isSqueezing } from "../../src/referee/movement/modes/squeeze.ts";
import { HEX_GRIDS } from "../hexes.js";

const SIDE = 12;
const HAIR = 1e-4;
const numRuns = Number(process.env.RUNS ?? 400);

const whole = (min, max) => fc.integer({ min, max });
const anywhere = (min, max) => whole(min * 9973, max * 9973).map((n) => n / 9973);
const wallOn = (number) =>
  fc
    .tuple(number(1, SIDE - 1), number(1, SIDE - 1), number(-3, 3), number(-3, 3))
    .filter(([, , dx, dy]) => Math.hypot(dx, dy) > 0.1)
    .map(([x, y, dx, dy]) => [
      [x, y],
      [x + dx, y + dy],
    ]);
const body = fc.record({
  at: fc.tuple(anywhere(2, SIDE - 2), anywhere(2, SIDE - 2)),
  size: fc.constantFrom(0.5, 1, 1, 1, 2, 3),
});

const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Whether two segments share a point. */
function meet([a, b], [c, d]) {
  const isOn = (p, from, to) =>
    Math.abs(turn(from, to, p)) < 1e-9 * apart(from, to) && apart(from, p) + apart(p, to) < apart(from, to) + 1e-9;
  const crosses = turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
  return crosses || isOn(a, c, d) || isOn(b, c, d) || isOn(c, a, b) || isOn(d, a, b);
}

/** The corners of each cell of a creature, at `share` of the way out from its centre. */
function cellsOf(scene, id, share = 1 - HAIR) {
  const { type = "square" } = scene.data.grid;
  const [count, radius, first] =
    type === "square" ? [4, Math.SQRT1_2, Math.PI / 4] : [6, 1 / Math.sqrt(3), type === "hex-rows" ? Math.PI / 6 : 0];
  return scene.board.space.footprintOf(scene.creatureById.get(id)).centres.map(([x, y]) =>
    Array.from({ length: count }, (_, i) => {
      const angle = first + (2 * Math.PI * i) / count;
      return [x + share * radius * Math.cos(angle), y + share * radius * Math.sin(angle)];
    }),
  );
}

function sceneOf(system, grid, walls, bodies) {
  const terrain = walls.map((line) => ({ type: "wall", line }));
  const creatures = bodies.map((each, i) => ({ id: "abcdef"[i], ...each }));
  return createScene({ system, unit: "square", size: [SIDE, SIDE], grid, terrain, creatures });
}

const walls = (number) => fc.array(wallOn(number), { minLength: 2, maxLength: 8 });

describe.each([
  ["squares, with walls along the grid's points", fc.constant({}), walls(whole)],
  ["squares", fc.constant({}), walls(anywhere)],
  ["hexes", fc.constantFrom(...HEX_GRIDS), walls(anywhere)],
])("on %s", (_, grid, lines) => {
  it("5e counts the lines from the best corner to the most open cell", () => {
    const seen = new Set();
    const agrees = (grid, walls, a, b) => {
      const scene = sceneOf("5e", grid, walls, [a, b]);
      const { cover, coverLines, blocked, distance } = look(scene, { from: "a", to: "b" });
      if (blocked || distance === 0) return;
      const cells = cellsOf(scene, "b");
      const isStopped = (from, to) => walls.some((wall) => meet([from, to], wall));
      const corners = cellsOf(scene, "a").flat();
      const counts = corners.flatMap((from) => cells.map((cell) => cell.filter((to) => isStopped(from, to)).length));
      const stopped = Math.min(...counts);
      const mostForHalf = cells[0].length === 4 ? 2 : 3;
      expect(cover).toBe(stopped === 0 ? "none" : stopped <= mostForHalf ? "half" : "three-quarters");
      expect(coverLines).toHaveLength(cells[0].length);
      expect(coverLines.filter((line) => line.stopped)).toHaveLength(stopped);
      // An answer's points are rounded.
      const exact = (points, drawn) => points.find((point) => apart(point, drawn) < HAIR / 10);
      for (const line of coverLines)
        expect(line.stopped).toBe(isStopped(exact(corners, line.from), exact(cells.flat(), line.to)));
      seen.add(cover);
    };
    fc.assert(fc.property(grid, lines, body, body, agrees), { numRuns });
    expect([...seen]).toEqual(expect.arrayContaining(["none", "half"]));
  });

  it("Pathfinder follows the line between the centres", () => {
    const agrees = (grid, walls, a, b) => {
      const scene = sceneOf("pf2e", grid, walls, [a, b]);
      const centres = scene.creatures.map(({ at }) => at);
      const { cover, exposed, distance } = look(scene, { from: "a", to: "b" });
      if (distance === 0 || centres.some((at) => walls.some((wall) => meet([at, at], wall)))) return;
      // Lines to a creature that squeezes need not end at its centre.
      if (scene.creatures.some((creature) => isSqueezing(scene.terrain, creature, creature.at))) return;
      const behind = exposed <= 1 / 8 ? "greater" : "standard";
      expect(cover).toBe(exposed === 0 ? "total" : walls.some((wall) => meet(centres, wall)) ? behind : "none");
    };
    fc.assert(fc.property(grid, lines, body, body, agrees), { numRuns });
  });
});

it("a creature is in the way when the line between the centres goes through the inside of its space", () => {
  const agrees = (grid, a, b, c) => {
    const scene = sceneOf("5e", grid, [], [a, b, c]);
    const [from, to, other] = scene.creatures.map(({ at, size }) => scene.board.space.snap(at, size));
    if (apart(from, to) < 1e-6) return;
    // How far a point lies inside the space: in a cell, or on a side that two of its cells share.
    const cells = grid && cellsOf(scene, "c", 1);
    const holds = (point) =>
      cells
        ? cells.some((cell) => cell.every((corner, i) => turn(corner, cell[(i + 1) % cell.length], point) >= -1e-9))
        : apart(point, other) <= c.size / 2;
    const isInside = ([x, y]) =>
      [0.3, 2.4, 4.5].every((angle) => holds([x + 1e-5 * Math.cos(angle), y + 1e-5 * Math.sin(angle)]));
    const steps = Array.from({ length: 2000 }, (_, i) =>
      from.map((start, axis) => start + ((to[axis] - start) * (i + 0.5)) / 2000),
    );
    const isInTheWay = c.size >= 1 && steps.some(isInside);
    expect(look(scene, { from: "a", to: "b" }).cover).toBe(isInTheWay ? "half" : "none");
  };
  fc.assert(fc.property(fc.constantFrom(undefined, {}, {}, ...HEX_GRIDS), body, body, body, agrees), {
    numRuns: numRuns / 2,
  });
});

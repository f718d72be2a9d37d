import { describe, expect, test } from "vitest";
import { writeUvtt } from "../../src/formats/index.ts";
import { look } from "../../src/index.ts";
import { foundryScene, open } from "./files.js";

const LAYOUTS = [
  ["odd rows", 2],
  ["even rows", 3],
  ["odd columns", 4],
  ["even columns", 5],
];
const ROOT_3 = Math.sqrt(3);

/** Foundry's own geometry, in pixels. `size` is from side to side. */
function canvasOf(type, size) {
  const turn = (along, across) => (type < 4 ? [along, across] : [across, along]);
  const length = (2 * size) / ROOT_3;
  const shift = (line) => (Math.abs(line % 2) === (type % 2 ? 0 : 1) ? 0.5 : 0);
  const centre = (line, place) => turn((place + shift(line)) * size, (0.75 * line + 0.5) * length);
  /** A token whose lines hold so many hexes each. The first starts at this hex. */
  function token(line, place, lines, fields, wide = Math.max(...lines)) {
    const start = place + shift(line) - 0.5 - (wide - lines[0]) / 2;
    const [x, y] = turn(start * size, 0.75 * line * length).map(Math.round);
    const [width, height] = turn(wide, lines.length);
    const hexes = lines.flatMap((count, i) =>
      Array.from({ length: count }, (_, k) =>
        turn((start + (wide - count + 1) / 2 + k) * size, (0.75 * (line + i) + 0.5) * length),
      ),
    );
    return { data: { x, y, width, height, ...fields }, hexes };
  }
  return { turn, centre, token };
}

const gridOf = (type) => ({ grid: { size: 100, type, distance: 5, units: "ft" } });
const read = (fields) => open("scene.json", foundryScene(fields));
const mapped = ({ origin, scale }, point) => point.map((pixels, axis) => (pixels - origin[axis]) * scale);
const close = (numbers) => numbers.map((number) => expect.closeTo(number, 6));
const keyOf = (point) => point.map((feet) => Math.round(feet * 100) + 0).join();
const hexesUnder = ({ board }, base) =>
  board.space.footprintOf(base).centres.map((centre) => keyOf(centre.map((squares) => squares * board.scale)));

describe.each(LAYOUTS)("%s", (_, type) => {
  const { turn } = canvasOf(type, 100);
  const [width, height] = turn(2000, 1000);
  // Each has its hexes' size, and the corner of its picture on the canvas.
  const VERSIONS = [
    ["9", { grid: 100, gridType: type, gridUnits: "ft", padding: 0.25 }, 50 * ROOT_3, turn(500, 300)],
    [
      "11, from 9",
      { ...gridOf(type), padding: 0.25, flags: { core: { legacyHex: true } } },
      50 * ROOT_3,
      turn(500, 300),
    ],
    ["12, unpadded", gridOf(type), 100, [0, 0]],
    ["13, padded by three lines", { ...gridOf(type), padding: 0.25 }, 100, turn(550, 150 * ROOT_3)],
    ["13, padded by two", { ...gridOf(type), padding: 0.1 }, 100, turn(200, 100 * ROOT_3)],
    ["14, shifted", { ...gridOf(type), shiftX: 130, shiftY: -70 }, 100, [-130, 70]],
  ];

  test.each(VERSIONS)(
    "of version %s keep every hex of the picture, and all in its place",
    async (_, fields, size, corner) => {
      const { centre, token } = canvasOf(type, size);
      const [from, to] = [centre(5, 8), centre(8, 9)];
      const tokens = [token(5, 8, [1], { name: "a" }).data, token(8, 9, [1], { name: "b" }).data];
      const behaviors = [{ type: "dnd5e.difficultTerrain" }];
      const { scene, coordinates, notes } = await read({
        ...fields,
        width,
        height,
        tokens,
        walls: [{ c: [...from, ...to] }],
        lights: [{ x: to[0], y: to[1], config: { bright: 10 } }],
        regions: [{ behaviors, shapes: [{ type: "polygon", points: [...from, ...to, ...corner] }] }],
      });
      const { data, board } = scene;
      const at = (point) => close(mapped(coordinates, point));
      expect([data.grid.type, coordinates.scale]).toEqual([type < 4 ? "hex-rows" : "hex-columns", 5 / size]);
      expect(data.creatures.map((creature) => creature.at)).toEqual([at(from), at(to)]);
      expect([data.terrain[0].polygon[0], ...data.terrain[1].line, data.lights[0].at]).toEqual(
        [from, from, to, to].map(at),
      );
      expect(data.pictureRect).toEqual([...at(corner), ...close([(width * 5) / size, (height * 5) / size])]);
      expect(notes.join()).not.toMatch(/hex/);

      const [x, y, wide, high] = data.pictureRect;
      for (const margin of [x, y]) expect(margin >= 0 && margin < 5, `a margin of ${margin} ft`).toBe(true);
      expect(data.size).toEqual(close([x + wide, y + high]));
      const inPicture = Array.from({ length: 40 * 40 }, (_, i) => centre(Math.floor(i / 40) - 4, (i % 40) - 4)).filter(
        (point) => [width, height].every((side, axis) => Math.abs(point[axis] - corner[axis] - side / 2) <= side / 2),
      );
      expect(inPicture.length).toBeGreaterThan(200);
      const inSquares = inPicture.map((point) => mapped(coordinates, point).map((feet) => feet / 5));
      expect(inSquares.map((point) => keyOf(board.space.snap(point, 1)))).toEqual(inSquares.map(keyOf));
    },
  );

  // The fields, the hexes in each line, and how many of those our nearest shape can cover.
  const SHAPES = [
    [{ shape: 0 }, [2, 1], 3],
    [{ shape: 1 }, [1, 2], 3],
    [{ shape: 0 }, [2, 3, 2], 7],
    [{ shape: 1 }, [2, 3, 2], 7],
    [{ shape: 0 }, [3, 4, 3, 2], 12],
    [{ hexagonalShape: 1 }, [2, 3, 4, 3], 12],
    [{ shape: 2 }, [2, 1], 3],
    [{ shape: 3 }, [1, 2], 3],
    [{ hexagonalShape: 2 }, [3, 2, 1], 5],
    [{ shape: 3 }, [1, 2, 3], 5],
    [{ shape: 2 }, [4, 3, 2, 1], 9],
    [{ shape: 3 }, [1, 2, 3, 4], 9],
    [{ shape: 4 }, [2, 1], 3],
    [{ shape: 5 }, [1, 2], 3],
    [{ shape: 4 }, [3, 2, 3], 6],
    [{ shape: 5 }, [2, 3, 2], 7],
    [{ shape: 4 }, [4, 3, 4, 3], 12],
    [{ shape: 5 }, [3, 4, 3, 4], 12],
    [{ shape: 5 }, [1], 1],
    [{}, [1, 2], 3],
    [{}, [2, 1], 3],
    [{}, [2, 3, 2], 7],
    [{}, [3, 4, 3, 2], 12],
  ];

  test.each(SHAPES)("put a token %j of lines %j on the hexes that cover it best", async (fields, lines, best) => {
    for (const line of [3, 4]) {
      const { data, hexes } = canvasOf(type, 100).token(line, 5, lines, fields);
      const { scene, coordinates, notes } = await read({ ...gridOf(type), width, height, tokens: [data] });
      const theirs = new Set(hexes.map((hex) => keyOf(mapped(coordinates, hex))));
      const covered = (base) => hexesUnder(scene, base).filter((hex) => theirs.has(hex)).length;
      const [creature] = scene.creatures;
      const ours = hexesUnder(scene, creature).length;
      expect([ours, covered(creature)]).toEqual([[1, 3, 7, 12][lines.length - 1], best]);
      const elsewhere = Array.from({ length: 13 * 13 }, (_, i) => [(i % 13) - 6, Math.floor(i / 13) - 6]).map((step) =>
        covered({ ...creature, at: creature.at.map((squares, axis) => squares + step[axis] / 3) }),
      );
      expect(Math.max(...elsewhere)).toBe(best);
      expect(notes.join().includes("another shape")).toBe(ours !== best || hexes.length !== best);
    }
  });

  test("keep tokens that stand on half hexes, in the padding, or are small or oblong", async () => {
    const { token } = canvasOf(type, 100);
    const placed = [token(0, 0, [1]), token(1, 0, [1]), token(-3, -4, [1]), token(14, 25, [1])];
    const small = token(6, 6, [1]);
    const [x, y] = turn(25, 50 / ROOT_3).map((pixels, axis) => pixels + [small.data.x, small.data.y][axis]);
    const tokens = [
      ...placed.map(({ data }) => data),
      { x, y, width: 0.5, height: 0.5 },
      token(3, 3, [3], { shape: 4 }).data,
    ];
    const { scene, coordinates, notes } = await read({ ...gridOf(type), width, height, tokens });
    const wanted = [...[...placed, small].map(({ hexes }) => hexes[0]), canvasOf(type, 100).centre(3, 4)];
    expect(scene.creatures.map((creature) => hexesUnder(scene, creature))).toEqual(
      wanted.map((hex) => [keyOf(mapped(coordinates, hex))]),
    );
    expect(notes.join()).toMatch("Oblong tokens (1)");
  });

  test("export to Universal VTT at their scale, and say that the hexes are lost", async () => {
    const grid = { size: 100, type, distance: 10, units: "ft" };
    const { scene } = await read({ grid, walls: [{ c: [300, 400, 600, 400] }] });
    const { text, notes } = writeUvtt(scene, { base64: "", pixelsPerSquare: 50 });
    expect(notes).toEqual([
      "Universal VTT has only squares, so the hex grid is left behind: each of its squares stands for 5 ft.",
    ]);
    const { data } = (await open("out.uvtt", text)).scene;
    const [from, to] = data.terrain[0].line;
    expect([to[0] - from[0], ...from, ...data.size]).toEqual(
      close([30, ...scene.data.terrain[0].line[0], ...scene.data.size]),
    );
  });
});

describe("hexes made before version 10", () => {
  const old = { grid: 100, gridType: 2, gridDistance: 5, gridUnits: "ft" };

  test("are measured from point to point, even for tokens between two of them", async () => {
    const tokens = [
      { name: "a", x: 0, y: 0 },
      { name: "b", x: 866, y: 0 },
    ];
    expect(look((await read({ ...old, tokens })).scene, { from: "a", to: "b" }).distance).toBe(50);
  });

  const flagged = { ...gridOf(2), flags: { core: { legacyHex: true } } };
  test.each([
    ["9", old, 40 / ROOT_3],
    ["11", flagged, 40 / ROOT_3],
    ["12, which has rewritten their radii", { ...flagged, environment: {} }, 20],
  ])("keep the ground that placed lights lit in version %s", async (_, fields, radius) => {
    const { scene } = await read({ ...fields, lights: [{ x: 500, y: 500, config: { bright: 20 } }] });
    expect(scene.data.lights[0].radius).toBeCloseTo(radius);
  });
});

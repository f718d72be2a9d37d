import { createCanvas } from "@napi-rs/canvas";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { areaHolds, areaOf, polygon } from "../../src/geometry/area.ts";
import { unionOf } from "../../src/render/area-union.ts";
import { fitView, legendOf, paintSwatch } from "../../src/render/index.ts";
import { TEXTURES } from "../../src/rules/appearance.ts";
import { openRulebook } from "../../src/rules/rulebook.ts";
import { changed, painted, pixelsOf, sceneOf, ZOOM } from "./canvas.js";

const types = Object.entries(openRulebook().terrain);
const bare = painted(sceneOf({}));
const withTerrain = (terrain, options) => painted(sceneOf({ terrain }), options);
const line = [
  [2, 4],
  [8, 4],
];

it.each(["rubble", "water"])("a floor does not hide the %s on it, in whichever order they are listed", (type) => {
  const [floor, ground] = [
    { type: "floor", rect: [0, 0, 10, 8] },
    { type, rect: [3, 3, 3, 2] },
  ];
  const alone = withTerrain([floor]);
  expect(changed(alone.data, withTerrain([floor, ground]).data)).toBeGreaterThan(100);
  expect(changed(alone.data, withTerrain([ground, floor]).data)).toBeGreaterThan(100);
});

it.each(["urban", "marsh"])("a floor lies over the %s round it", (type) => {
  const floor = { type: "floor", rect: [2, 2, 6, 4] };
  const within = (terrain) => withTerrain(terrain).box(3, 3, 4, 2);
  expect(changed(within([floor]), within([floor, { type }]))).toBe(0);
});

describe("textures", () => {
  const housed = (texture, shape) =>
    sceneOf({
      rules: [
        { name: "house", terrain: { odd: { summary: "Odd.", form: "either", look: { texture, colour: "#808080" } } } },
      ],
      terrain: [{ type: "odd", ...shape }],
    });

  it("differ in pattern when a house pack gives them all one colour", () => {
    const pictures = TEXTURES.map((texture) => painted(housed(texture, { rect: [1, 1, 8, 6] })).data);
    const alike = TEXTURES.flatMap((a, i) =>
      TEXTURES.slice(0, i).flatMap((b, j) =>
        changed(pictures[i], pictures[j], 12, 100) < 100 ? [`${a} and ${b}`] : [],
      ),
    );
    expect(alike).toEqual([]);
  });

  it.each(TEXTURES)("%s shows on a line", (texture) => {
    expect(changed(painted(housed(texture, { line })).box(2, 3, 6, 2), bare.box(2, 3, 6, 2))).toBeGreaterThan(100);
  });

  // Each piece of a tree is a tree of its own.
  const spreading = types.filter(([, { form, look }]) => form !== "line" && !["tree", "trunk"].includes(look.texture));
  it.each(spreading)("two pieces of %s show no seam", (type) => {
    const halves = withTerrain([
      { type, rect: [5, 1, 4, 6] },
      { type, rect: [1, 1, 4, 6] },
    ]);
    expect(changed(halves.data, withTerrain([{ type, rect: [1, 1, 8, 6] }]).data)).toBe(0);
  });

  it.each(types)("%s stays put when the view is panned", (type, { form }) => {
    const scene = sceneOf({ terrain: [{ type, ...(form === "line" ? { line } : { circle: [5, 4, 3.5] }) }] });
    const panned = painted(scene, {}, { x: -4 * ZOOM, y: -3 * ZOOM, width: 5 * ZOOM, height: 4 * ZOOM });
    // Curves that the canvas's edge cuts are flattened a little differently.
    expect(changed(panned.data, painted(scene).box(4, 3, 5, 4), 60)).toBeLessThan(25);
  });

  it("is the same picture in any unit", () => {
    const inUnit = (unit, k) =>
      painted(
        sceneOf({ unit, size: [10 * k, 8 * k], grid: {}, terrain: [{ type: "woods", circle: [5 * k, 4 * k, 3 * k] }] }),
      );
    expect(changed(inUnit("ft", 5).data, inUnit("in", 1).data)).toBe(0);
  });

  it.each([1e-3, 1e5])("paints a huge map at %f pixels to a square", (scale) => {
    const terrain = types.map(([type, { form }]) => ({
      type,
      ...(form === "line"
        ? {
            line: [
              [0, 0],
              [900, 900],
            ],
          }
        : { rect: [0, 0, 900, 900] }),
    }));
    const { data } = painted(
      sceneOf({ size: [1000, 1000], grid: {}, terrain }),
      {},
      { scale, x: 0, y: 0, width: 64, height: 64 },
    );
    expect(data[3]).toBeGreaterThan(0);
  });
});

describe("barriers", () => {
  it("each state has its own look", () => {
    const pieces = [
      { type: "wall" },
      { type: "wall", height: 0.6 },
      { type: "wall", oneWay: "left" },
      { type: "wall", oneWay: "right" },
      { type: "door" },
      ...["open", "locked", "secret", "seeThrough"].map((setting) => ({ type: "door", [setting]: true })),
    ];
    const pictures = pieces.map((piece) => withTerrain([{ ...piece, line }]).data);
    for (const [i, picture] of pictures.entries()) {
      for (const other of pictures.slice(0, i)) expect(changed(picture, other)).toBeGreaterThan(40);
    }
  });

  it("a one-way wall is marked on the side that it acts from", () => {
    const [plain, left] = [undefined, "left"].map((oneWay) => withTerrain([{ type: "wall", line, oneWay }]));
    expect(changed(left.box(2, 3, 6, 1), plain.box(2, 3, 6, 1))).toBeGreaterThan(40);
    expect(changed(left.box(2, 4, 6, 1), plain.box(2, 4, 6, 1))).toBe(0);
  });
});

describe("without secrets", () => {
  const west = {
    type: "wall",
    line: [
      [1, 4],
      [2, 4],
    ],
  };

  it.each([[[west]], [[]]])("a secret door is exactly a wall", (walls) => {
    const door = sceneOf({ terrain: [...walls, { type: "door", line, secret: true, locked: true }] });
    expect(
      changed(painted(door, { secrets: false }).data, withTerrain([...walls, { type: "wall", line }]).data, 0),
    ).toBe(0);
    expect(legendOf(door, { secrets: false }).map(({ name }) => name)).toEqual(["wall"]);
  });

  it("quicksand and hidden creatures leave no trace, nor do their lights", () => {
    const scene = sceneOf({
      terrain: [{ type: "quicksand", circle: [5, 4, 2] }],
      creatures: [{ id: "spy", side: "spies", at: [2, 2], hidden: true, light: { radius: 2 } }],
    });
    expect(changed(painted(scene, { secrets: false }).data, bare.data, 0)).toBe(0);
    expect(legendOf(scene, { secrets: false })).toEqual([]);
    expect(legendOf(scene).map(({ name }) => name)).toEqual(["spies", "quicksand"]);
  });
});

describe("a map picture", () => {
  const picture = createCanvas(2, 2);
  picture.getContext("2d").fillStyle = "#ff0000";
  picture.getContext("2d").fillRect(0, 0, 2, 2);

  it("lies in its rect", () => {
    const { colourAt } = painted(sceneOf({ picture: { src: "map.png", rect: [4, 2, 4, 4] } }), { picture });
    expect(colourAt(4.5, 2.5)).toEqual([255, 0, 0]);
    expect(colourAt(3.5, 2.5)[0]).toBeLessThan(60);
  });

  it.each(["woods", "water", "building", "rock", "urban"])("shows through %s", (type) => {
    const [red, green] = withTerrain([{ type, rect: [1, 1, 8, 6] }], { picture }).colourAt(5, 4);
    expect(red - green).toBeGreaterThan(80);
  });
});

it("the rim of a region bounds the union of its pieces", () => {
  const whole = fc.integer({ min: 0, max: 8 });
  const corner = fc.tuple(whole, whole);
  const piece = fc.oneof(
    fc.tuple(whole, whole, whole, whole).map(([x, y, w, h]) => ({ rect: [x, y, w + 1, h + 1] })),
    fc.tuple(whole, whole, whole).map(([x, y, r]) => ({ circle: [x, y, 0.5 + r / 2] })),
    fc.array(corner, { minLength: 3, maxLength: 6 }).map((points) => ({ polygon: points })),
    fc
      .uniqueArray(corner, { minLength: 2, maxLength: 5, selector: String })
      .map((points) => ({ line: points, width: 1 })),
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), (pieces) => {
      const areas = sceneOf({ terrain: pieces.map((shape) => ({ type: "bog", ...shape })) }).terrain.pieces.map(
        ({ shape }) => shape.area,
      );
      const rings = unionOf(areas).rims.map(({ points }) => points);
      const within = areaOf([polygon(rings)]);
      for (let i = 0; i < 100; i++) {
        const [x, y] = [(i % 10) + 0.3719, Math.floor(i / 10) + 0.6143];
        const holds = (dx, dy) => areas.some((area) => areaHolds(area, x + dx, y + dy));
        // A circle is drawn as a polygon just inside it, so places on the very edge are left out.
        const onEdge = [-0.003, 0.003].some((d) => holds(d, 0) !== holds(0, 0) || holds(0, d) !== holds(0, 0));
        if (!onEdge) expect(areaHolds(within, x, y)).toBe(holds(0, 0));
      }
    }),
    { numRuns: 200 },
  );
});

it.each(types)("the swatch of %s fills its frame and no more", (type) => {
  const { board } = sceneOf({});
  const context = createCanvas(3 * ZOOM, 3 * ZOOM).getContext("2d");
  const surface = { context, view: fitView(board, 3 * ZOOM, 3 * ZOOM), makeCanvas: createCanvas };
  paintSwatch(surface, board, { type }, { x: ZOOM, y: ZOOM, width: ZOOM, height: ZOOM });
  const { data, box } = pixelsOf(context);
  const covered = (bytes) => bytes.filter((byte, i) => i % 4 === 3 && byte > 0).length;
  expect(covered(data)).toBe(covered(box(1, 1, 1, 1)));
  expect(covered(data)).toBeGreaterThan(0.95 * ZOOM * ZOOM);
  expect(changed(box(1.25, 1.25, 0.5, 0.5), bare.box(1, 1, 0.5, 0.5), 12)).toBeGreaterThan(10);
});

import { describe, expect, it } from "vitest";
import { onMap, paintCreatures, paintOverlays, paintUnexplored } from "../../src/render/index.ts";
import { cellOf } from "../../src/scene/space/drawing.ts";
import { ringOf } from "../../src/scene/space/tiling.ts";
import { painted, sceneOf, ZOOM } from "./canvas.js";

const opacityAt = ({ box }, [x, y]) => box(x, y, 1 / ZOOM, 1 / ZOOM)[3];
const towards = ([x, y], degrees, far) => [
  x + far * Math.cos((degrees * Math.PI) / 180),
  y + far * Math.sin((degrees * Math.PI) / 180),
];

describe.each([
  ["hex-columns", 0, 30],
  ["hex-rows", 30, 60],
])("on %s", (type, firstCorner, southEast) => {
  const scene = sceneOf({ grid: { type, size: 3 } });
  const at = scene.board.space.cells.centreOf(cellOf(1, 1));
  const alone = (overlay) => painted(scene, [overlay], { paint: paintOverlays });

  it.each([
    { show: "heat", cells: [{ at, value: 1 }] },
    { show: "reach", cells: [{ at }] },
    { show: "hint", cells: [at] },
  ])("a cell of $show is a hex", (overlay) => {
    const picture = alone(overlay);
    for (let corner = firstCorner; corner < 360; corner += 60) {
      expect(opacityAt(picture, towards(at, corner, 1.64))).toBeGreaterThan(0);
      expect(opacityAt(picture, towards(at, corner + 30, 1.64))).toBe(0);
    }
  });

  it("a wedge to the south-east is one of six", () => {
    const picture = alone({ show: "wedge", at, direction: 45 });
    const shown = [-36, -26, 26, 36].map((off) => opacityAt(picture, towards(at, southEast + off, 2)) > 0);
    expect(shown).toEqual([false, true, true, false]);
  });

  it("a large token shows each hex that it holds, and leaves its neighbours' centres clear", () => {
    const large = sceneOf({ grid: { type }, creatures: [{ id: "ogre", at: "D4", size: 2 }] });
    const picture = painted(large, { names: false }, { paint: paintCreatures });
    const { space } = large.board;
    const [ogre] = large.creatures;
    for (const corner of ringOf(space.cells, space.cells.blockAt(ogre.at, 2)))
      expect(opacityAt(picture, corner)).toBeGreaterThan(0);
    const beside = space
      .placesBeside({ at: [0, 0], size: 1 }, ogre)
      .filter((at) => !space.overlaps({ at, size: 1 }, ogre));
    expect(beside).toHaveLength(9);
    for (const place of beside) expect(opacityAt(picture, place)).toBe(0);
  });
});

it("no fog lies along the edge of an explored map whose size is not round", () => {
  const scene = sceneOf({ size: [10.03, 8], grid: { type: "hex-rows" } });
  const explored = [
    [
      [0, 0],
      [10, 0],
      [10, 8],
      [0, 8],
    ],
  ];
  const paint = (surface) =>
    onMap(surface, scene.board, (brush) =>
      paintUnexplored(brush, { terrain: scene.terrain, overPicture: false }, explored),
    );
  expect(opacityAt(painted(scene, {}, { paint }), [9.95, 4])).toBe(0);
});

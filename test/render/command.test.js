import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { openScene } from "../../src/cli/open-scene.ts";
import { rulingsToDraw } from "../../src/cli/rulings-to-draw.ts";
import { route } from "../../src/referee/movement/route.ts";
import { solidAt } from "../../src/scene/barriers.ts";
import { createScene } from "../../src/scene/scene.ts";
import { folderWith } from "../cli/run.js";

function render(scene, options, files = {}) {
  const { path, run } = folderWith(files);
  return { out: path("out.png"), ...run(["render", scene, "out.png", ...options]) };
}

const WATCH = resolve("examples/night-watch.yaml");
const open = async (name) => (await openScene(`examples/${name}.yaml`)).scene;

describe("defilade render", { timeout: 30_000 }, () => {
  it("writes the same page every time, rulings and all", async () => {
    const options = ["--zoom", "12", "--as", "ada", "--look", "ada", "snik", "--reach", "ada", "--route", "ada", "B14"];
    const [first, second] = [render(WATCH, options), render(WATCH, options)];
    expect(first.stderr).toBe("");
    expect(readFileSync(first.out).equals(readFileSync(second.out))).toBe(true);
    expect((await loadImage(first.out)).height).toBeGreaterThan(22 * 12);
  });

  it("paints a bare map over the picture beside the scene", async () => {
    const art = createCanvas(4, 4);
    art.getContext("2d").fillStyle = "#0000ff";
    art.getContext("2d").fillRect(0, 0, 4, 4);
    const files = {
      "art.png": art.toBuffer("image/png"),
      "art.yaml": "{ unit: ft, size: [50, 25], picture: { src: art.png } }",
    };
    const image = await loadImage(render("art.yaml", ["--bare", "--zoom", "10"], files).out);
    expect([image.width, image.height]).toEqual([100, 50]);
    const context = createCanvas(100, 50).getContext("2d");
    context.drawImage(image, 0, 0);
    expect([...context.getImageData(50, 25, 1, 1).data]).toEqual([0, 0, 255, 255]);
  });

  it.each([
    [["--as", "adda"], "did you mean `ada`"],
    [["--look", "ada"], "takes two creatures or places"],
    [["--route", "ada"], "takes a creature and a place"],
    [["--zoom", "5000"], "give 312.5 or less"],
    [["--picture", WATCH], "PNG, JPEG or WebP picture"],
  ])("refuses %j, and writes nothing", (options, message) => {
    const { status, stderr, out } = render(WATCH, options);
    expect([status, existsSync(out)]).toEqual([1, false]);
    expect(stderr).toContain(message);
  });

  it("for players, rules as if there were no secrets", () => {
    const plain = { unit: "square", size: [9, 9], grid: {}, creatures: [{ id: "ada", at: "A1" }] };
    const secret = {
      ...plain,
      terrain: [{ type: "quicksand", cells: ["C1:C3"] }],
      creatures: [...plain.creatures, { id: "spy", at: "B3", hidden: true }],
    };
    const drawn = (data, players) =>
      rulingsToDraw({ scene: createScene(data) }, { reach: "ada", route: ["ada", "F1"], players }).overlays;
    expect(drawn(secret, true)).toEqual(drawn(plain, true));
    expect(drawn(secret, false)).not.toEqual(drawn(plain, false));
  });

  it("leaves out whom the viewer does not perceive", async () => {
    const { only } = rulingsToDraw({ scene: await open("night-watch") }, { as: "ada" });
    expect(["ada", "snik", "hexer"].map((id) => only.has(id))).toEqual([true, true, false]);
  });
});

it.each([
  ["night-watch", "Q12"],
  ["farm-skirmish", [20, 10.5]],
  ["boggy-shore", "AE4"],
])(
  "in %s, two armed sides stand on open ground and can get to the prize",
  async (name, to) => {
    const scene = await open(name);
    expect(new Set(scene.creatures.map(({ side }) => side)).size).toBe(2);
    for (const { id, at, weapons, data } of scene.creatures) {
      expect([id, weapons.length > 0, data.hp > 0, solidAt(scene.terrain, at)]).toEqual([id, true, true, undefined]);
      expect([id, route(scene, { who: id, to }).possible]).toEqual([id, true]);
    }
  },
  30_000,
);

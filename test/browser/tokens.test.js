// Tokens on a player's page: how they move, their pictures, and what a blinded player is told.
import { createCanvas } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { BLANK, serve } from "./harness.js";
import { ADA, ORC } from "./scenes.js";
import { seatPhone } from "./seats.js";

const MAGENTA = [255, 0, 255];

/** Ada's phone. The orc's picture is all one colour. */
async function open(terrain, options) {
  const server = await serve();
  const id = await server.addTable({ ...BLANK, size: [60, 40], terrain, creatures: [ADA, ORC] });
  const master = await server.gameMaster(id);
  const canvas = createCanvas(32, 32);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#ff00ff" }).fillRect(0, 0, 32, 32);
  const { src } = await server.api.addPicture(id, new Blob([canvas.toBuffer("image/png")]));
  await master.send({ do: "edit", replace: { creatures: [{ ...ORC, picture: src }] } });
  return { master, ada: await seatPhone(server, id, { creatures: ["ada"] }, options) };
}

test("a token glides as far as it was perceived, and no further", async () => {
  const { master, ada } = await open([{ type: "darkness", cells: ["A1:G2"] }], { reducedMotion: "no-preference" });
  await expect.poll(() => ada.map.colourAt("K5")).toEqual(MAGENTA);
  const spots = await Promise.all(["K3", "I1", "F1"].map(ada.map.pointOf));
  await ada.page.clock.install();
  await ada.page.clock.pauseAt(Date.now() + 60_000);
  await master.send({ do: "move", who: "orc", path: ["K1", "E1"] });
  await ada.hears("Orc moves out of view.");
  const passed = new Set();
  for (let ms = 0; ms < 1300; ms += 48) {
    await ada.page.clock.runFor(48);
    for (const [i, spot] of spots.entries())
      if (String(await ada.map.colourOnScreen(spot)) === String(MAGENTA)) passed.add(i);
  }
  expect([...passed]).toEqual([0, 1]);
});

test("a creature's picture shows in the turn order, on its ruling and in the log", async () => {
  const { master, ada } = await open([]);
  await master.send({ do: "start-encounter", order: ["orc", "ada"] });
  const middleOf = (locator) => () =>
    locator.evaluate((canvas) => [
      ...canvas
        .getContext("2d")
        .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
        .data.slice(0, 3),
    ]);
  await ada.tap("K5");
  await expect.poll(middleOf(ada.page.locator(".ruling canvas"))).toEqual(MAGENTA);
  await expect.poll(middleOf(ada.page.locator(".turn-order [aria-current=true] canvas"))).toEqual(MAGENTA);
  await ada.press("Close");
  await ada.press("Log");
  await expect.poll(middleOf(ada.page.locator(".log canvas").last())).toEqual(MAGENTA);
});

test.each([
  ["darkness", "Ada is in the darkness"],
  ["smoke", "Ada is in the smoke"],
])("a player in %s is told why nothing shows", async (type, cause) => {
  const { ada } = await open([{ type, cells: ["B4:D6"] }]);
  await expect.poll(() => ada.page.getByRole("region", { name: "Blinded" }).textContent()).toContain(cause);
});

test("of all that lies round a blinded creature, only what blinds it is named", async () => {
  const { ada } = await open(["fog", "smoke", "bushes"].map((type) => ({ type, cells: ["B4:D6"] })));
  const why = () => ada.page.getByRole("region", { name: "Blinded" }).textContent();
  await expect.poll(why).toBe("Ada cannot see. Ada is in the smoke.");
});

import { expect, test } from "vitest";
import { openTable, PHONE, TABLET } from "./harness.js";

const UPRIGHT = { ...TABLET, viewport: { width: 768, height: 1024 } };

/** The bars and panels that leave the screen, lie on one another, or cannot hold their own buttons. */
function misfits() {
  const nameOf = (part) => part.ariaLabel ?? part.className;
  const parts = [...document.querySelectorAll(".shell .floating, .tool-hint:not(:empty)")].filter(
    (part) => !part.parentElement.closest(".floating"),
  );
  // On a phone, the side panels scroll together in one box.
  const boxOf = (part) => (getComputedStyle(part.parentElement).overflowY === "auto" ? part.parentElement : part);
  return parts.flatMap((part, i) => {
    const a = boxOf(part).getBoundingClientRect();
    const meets = (b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const spills = part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
    const leaves = a.left < 0 || a.top < 0 || a.right > screen.width || a.bottom > screen.height;
    const covered = parts
      .slice(i + 1)
      .filter((other) => boxOf(other) !== boxOf(part) && meets(boxOf(other).getBoundingClientRect()));
    return [
      ...(spills || leaves ? [`${nameOf(part)} is cut off`] : []),
      ...covered.map((other) => `${nameOf(part)} meets ${nameOf(other)}`),
    ];
  });
}

test.for([
  ["a tablet", TABLET],
  ["an upright tablet", UPRIGHT],
  ["a phone", PHONE],
])("the game master's bars and panels fit %s", async ([_, device]) => {
  const { page, map, button } = await openTable("night-watch", device);
  const steps = [
    [],
    ["Close", "Edit the creature"],
    ["Log"],
    ["Terrain"],
    ["Creatures"],
    ["Select", "Encounter", "Start the encounter"],
    ["Pause the players"],
    ["Walls and doors"],
  ];
  for (const names of steps) {
    for (const name of names) await button(name).tap();
    if (names.includes("Encounter")) await page.locator(".turn-order").waitFor();
    await map.frame();
    expect.soft(await page.evaluate(misfits), names.join()).toEqual([]);
  }
});

/** Whether a tap at each point of the screen would reach something that matches the selector. */
const reach = (page, selector, points) =>
  page.evaluate(
    ([selector, points]) => points.map((at) => !!document.elementFromPoint(...at)?.closest(selector)),
    [selector, points],
  );

test.for(["night-watch", "farm-skirmish", "boggy-shore"])("on a phone, %s opens clear of its ruling", async (name) => {
  const { page, map, game } = await openTable(name, PHONE);
  await page.locator(".ruling").waitFor();
  await map.frame();
  const [width, height] = game().scene.size;
  const corners = [0.05, 0.95].flatMap((x) => [0.05, 0.95].map((y) => map.pointOf([x * width, y * height])));
  expect(await reach(page, ".stage", await Promise.all(corners))).toEqual([true, true, true, true]);
});

test("on a phone, a ruling's attack is in sight without scrolling", async () => {
  const { server, id, page, button } = await openTable("night-watch", PHONE);
  await page.locator(".ruling").waitFor();
  await (await server.gameMaster(id)).send({ do: "start-encounter", order: ["ada"] });
  const { x, y, width, height } = await button("Attack with longbow").boundingBox();
  expect(await reach(page, ".ruling footer", [[x + width / 2, y + height / 2]])).toEqual([true]);
});

test("a ruling that the turn order pushes down keeps off its target", async () => {
  const { server, id, page, map, game } = await openTable("boggy-shore", UPRIGHT);
  await page.getByRole("region", { name: "Isolde → Rush" }).waitFor();
  await map.frame();
  await (await server.gameMaster(id)).send({ do: "start-encounter", order: ["isolde"] });
  await page.locator(".turn-order").waitFor();
  const { at } = game().scene.creatures.find(({ name }) => name === "Rush");
  const isTokenClear = async () => {
    const [x, y] = await map.pointOf(at);
    return reach(page, ".stage", [[x, y - 20]]);
  };
  await expect.poll(isTokenClear).toEqual([true]);
});

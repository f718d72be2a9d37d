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
    ["Edit the creature"],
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

import { expect, test } from "vitest";
import { openTable } from "./harness.js";
import { seatPhone } from "./seats.js";

const sideViewOn = (page) => page.getByRole("img", { name: /^Side view/ });

/** How many of its pixels are of the red in which the hidden share is written. */
const redIn = (picture) =>
  picture.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, i) => i % 4 === 0 && red === 0xc6 && data[i + 1] === 0x2f).length;
  });

test("a ruling's card has a side view where height bears on it, on both pages", async () => {
  const { server, id, page, map } = await openTable("gallery-inn");
  await map.click("G12");
  await map.hover("L8");
  await expect.poll(() => sideViewOn(page).getAttribute("aria-label")).toMatch(/from Brand to Goblin$/);
  await expect.poll(() => redIn(sideViewOn(page))).toBeGreaterThan(0);
  await map.hover("G10");
  await page.getByRole("region", { name: "Brand → Wren" }).waitFor();
  expect(await sideViewOn(page).count()).toBe(0);

  const phone = await seatPhone(server, id, { creatures: ["wren"] });
  await phone.tap("F3");
  await expect.poll(() => sideViewOn(phone.page).getAttribute("aria-label")).toMatch(/from Wren to Sniper$/);
  await expect.poll(() => redIn(sideViewOn(phone.page))).toBeGreaterThan(0);
  expect(await phone.page.locator(".ruling > footer").textContent()).toMatch(/\d+% to hit/);
});

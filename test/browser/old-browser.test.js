import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import config from "../../vite.config.js";
import { openPage, openTable, PHONE, serve } from "./harness.js";

const WITHOUT = {
  "color-mix": () => Object.assign(CSS, { supports: (...parts) => !parts.join().includes("color-mix") }),
  ":has": () => Object.assign(CSS, { supports: (...parts) => !parts.join().includes(":has") }),
  "ranges in media queries": () => Object.assign(window, { matchMedia: matchMedia.bind(window, "not all") }),
  "CSS.supports": () => delete window.CSS,
};

async function openWithout(feature, bundle) {
  const { origin, link } = await serve();
  const page = await openPage(`${origin}/check-browser.js`, { ...PHONE, allowErrors: /favicon|404/ });
  await page.addInitScript(WITHOUT[feature]);
  if (bundle) await page.route("**/assets/*.js", (route) => route.fulfill(bundle));
  await page.goto(link);
  return { page, link };
}

const noticeOn = (page) => page.getByRole("heading", { name: "This browser is too old" });

test.each(Object.keys(WITHOUT))("a browser without %s is told so, and keeps its link", async (feature) => {
  const { page, link } = await openWithout(feature);
  expect([await noticeOn(page).isVisible(), page.url()]).toEqual([true, link]);
});

test("the notice needs none of the bundle", async () => {
  const { page } = await openWithout(":has", { contentType: "text/javascript", body: "" });
  expect(await noticeOn(page).isVisible()).toBe(true);
});

test("a recent browser is told nothing", async () => {
  expect(await noticeOn((await openTable()).page).isVisible()).toBe(false);
});

test.each(["src/web/index.html", "docs/hosting.md"])("%s names the browsers that the page is built for", (file) => {
  const text = readFileSync(file, "utf8");
  for (const target of config.build.target) {
    const [, name, version] = /([a-z]+)(.*)/.exec(target);
    expect(text).toMatch(new RegExp(`${name}( or \\w+)? ${version}`, "i"));
  }
});

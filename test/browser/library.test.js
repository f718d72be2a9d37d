import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { openPage } from "./harness.js";

const quietly = { configFile: false, logLevel: "silent" };

/** All of an entry point, minified. A Node module is left outside, where it shows as an import. */
async function bundleOf(input) {
  const rolldownOptions = { input, preserveEntrySignatures: "strict", external: [/^node:/] };
  const { output } = await build({ ...quietly, build: { write: false, rolldownOptions } });
  const own = output.map(({ fileName }) => fileName);
  return {
    gzipped: output.reduce((bytes, { code }) => bytes + gzipSync(code).length, 0),
    imports: output
      .flatMap(({ imports, dynamicImports }) => [...imports, ...dynamicImports])
      .filter((name) => !own.includes(name)),
  };
}

test("the referee bundles for a browser in under 135 kB gzipped", async () => {
  expect(await bundleOf("dist/index.js")).toEqual({
    gzipped: expect.toSatisfy((bytes) => bytes < 135_000),
    imports: [],
  });
});

test("without movement, it is under 100 kB", async () => {
  const entry = "node_modules/.cache/without-movement.js";
  const names = "createScene, look, isClear, viewFrom, fieldOfView, exposure, attack, check, listen, status";
  await mkdir(dirname(entry), { recursive: true });
  await writeFile(entry, `export { ${names} } from "../../dist/index.js";`);
  expect((await bundleOf(entry)).gzipped).toBeLessThan(100_000);
});

test.each(["play", "formats", "render", "scene"])("defilade/%s needs no Node module", async (entry) => {
  expect((await bundleOf(`dist/${entry}/index.js`)).imports).toEqual([]);
});

test("the example page rules on wherever the pointer is", async () => {
  const example = {
    ...quietly,
    root: "examples/programs/web-page",
    build: { outDir: "../../../node_modules/.cache/web-page", emptyOutDir: true },
  };
  await build(example);
  const server = await preview({ ...example, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  const page = await openPage(server.resolvedUrls.local[0]);
  const ruling = () => page.getByRole("status").textContent();

  await expect.poll(ruling).toContain("The boulder hides part of orc: hard cover.");
  await page.locator("canvas").hover({ position: { x: 500, y: 200 } });
  await expect.poll(ruling).toContain("The boulder stops the line.");
});

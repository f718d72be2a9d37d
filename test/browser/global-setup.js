// Once for all the browser tests: builds the page from its source, and starts the browser that they share.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "./chromium.js";

const TO_LOOPBACK = "MAP table.test 127.0.0.1";

export default async function setup({ provide }) {
  const executablePath = findChromium();
  const page = mkdtempSync(join(tmpdir(), "defilade-page-"));
  // In a process of its own, as under the test runner's NODE_ENV it would bundle React's development build.
  const built = spawnSync(process.execPath, ["node_modules/vite/bin/vite.js", "build", "--outDir", page], {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
  if (built.status !== 0) throw new Error("The page does not build.");
  const browser = await chromium.launchServer({
    executablePath,
    host: "127.0.0.1",
    args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=${TO_LOOPBACK}`],
  });
  provide("page", page);
  provide("browser", browser.wsEndpoint());
  return async () => {
    await browser.close();
    rmSync(page, { recursive: true });
  };
}

// Finds a Chrome or Chromium for the browser tests, and installs one if it has to and can.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell comes first: the full browser builds a window for each profile, at a second of work apiece.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function usualPlaces(env) {
  const onPath = NAMES.flatMap((name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const onWindows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, "Google", "Chrome", "Application", "chrome.exe"));
  return [
    ...onPath,
    ...onWindows,
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/opt/google/chrome/chrome",
    chromium.executablePath(),
  ];
}

const DOWNLOAD = "npx playwright-core install chromium";

function installers() {
  const apt = "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium";
  return process.getuid?.() === 0 && existsSync("/usr/bin/apt-get") ? [apt, DOWNLOAD] : [DOWNLOAD];
}

/** The browser's path. Throws, with the command to run, if there is none. */
export function findChromium(env = process.env) {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, and there is no such file.`);
  }
  const installed = () => usualPlaces(env).find((path) => existsSync(path));
  for (const command of installers()) {
    if (installed()) break;
    console.log(`The browser tests need Chromium. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: "inherit", timeout: 300_000 });
  }
  const found = installed();
  if (found) return found;
  throw new Error(`The browser tests need Chrome or Chromium. Run \`${DOWNLOAD}\`, or set CHROME_PATH to one.`);
}

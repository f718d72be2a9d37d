// The built command line, run in a folder of its own.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

const MAIN = resolve("dist/cli/main.js");

/** Makes a folder that holds `files` until the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "defilade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), contents.constructor === Object ? JSON.stringify(contents) : contents);
  }
  const run = (words, { input, nodeFlags = [] } = {}) => {
    const args = [...nodeFlags, MAIN, ...(typeof words === "string" ? words.split(" ") : words)];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: folder,
      input,
      encoding: "utf8",
      timeout: 50_000,
    });
    return { status, stdout, stderr };
  };
  return { path, run };
}

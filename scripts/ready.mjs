// Makes a clone ready to run: installs the dependencies when they are missing or stale, and builds.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installed = changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");

// Installing runs `prepare`, which builds.
const command = installed ? "npm run --silent build" : "npm ci --include=dev --no-audit --no-fund";
process.exitCode = spawnSync(command, { stdio: "inherit", shell: true }).status ?? 1;

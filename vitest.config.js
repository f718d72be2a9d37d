import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["test/setup.js"],
    testTimeout: 60_000,
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: Math.min(4, availableParallelism()),
    // Loading the engine again for each file would take longer than most files do.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["test/**/*.test.js"],
          exclude: ["test/browser/**"],
          restoreMocks: true,
          unstubGlobals: true,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.js"],
          globalSetup: "test/browser/global-setup.js",
          expect: { poll: { timeout: 10_000, interval: 25 } },
        },
      },
    ],
  },
});

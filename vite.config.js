import { defineConfig } from "vite";

/** Node has every game system from the start. The page awaits `loadSystem` for the one that it needs. */
const withoutPreloadedSystems = {
  name: "without-preloaded-systems",
  enforce: "pre",
  load: (id) => (id.endsWith("/src/systems/preloaded.ts") ? "export {};" : undefined),
};

// `tsc` checks src/web along with the rest. This build then replaces what it wrote to dist/web with the bundled page.
export default defineConfig({
  root: "src/web",
  logLevel: "warn",
  plugins: [withoutPreloadedSystems],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The oldest browsers that `public/check-browser.js` lets in.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    // The server's policy allows no typeface from a data URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    // React's libraries mark modules for server rendering, which means nothing here.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});

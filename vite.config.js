import { defineConfig } from "vite";

// `tsc` checks src/web along with the rest. This build then replaces what it wrote to dist/web with the bundled page.
export default defineConfig({
  root: "src/web",
  logLevel: "warn",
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

import { defineConfig } from "vite";

// Replaces what `tsc` wrote to dist/cli with a few chunks: loading the entry points file by file takes a tenth of a second.
// The chunks lie as deep as src/cli and src/server do, since both find the package's files from there.
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist/cli",
    emptyOutDir: true,
    target: "node20",
    rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
  },
});

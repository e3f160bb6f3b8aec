import { defineConfig } from "vite";

// The command carries its libraries inside: a few chunks start much faster than hundreds of modules.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: { input: { main: "src/cli/main.ts" }, output: { chunkFileNames: "[name]-[hash].js" } },
  },
});

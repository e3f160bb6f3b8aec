import { defineConfig } from "vite";
import manifest from "../package.json" with { type: "json" };

// The command carries its libraries inside: a few chunks start much faster than hundreds of modules.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  define: { "import.meta.env.VERSION": JSON.stringify(manifest.version) },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: { main: "src/cli/main.ts", "simulation-worker": "src/cli/simulation/worker.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});

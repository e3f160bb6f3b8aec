import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };
import { PACKED_SYSTEMS } from "./packed-systems.js";

/** The package around it is of ES modules. */
const markCommonJs: Plugin = {
  name: "mark-commonjs",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

// The command carries its libraries inside: a few CommonJS chunks start much faster than hundreds of modules.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [markCommonJs],
  define: { ...PACKED_SYSTEMS, "import.meta.env.VERSION": JSON.stringify(manifest.version) },
  // The build of yaml for Node looks up a debugging variable for every token.
  resolve: { alias: { yaml: resolve("node_modules/yaml/browser/index.js") } },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: {
        main: "src/cli/main.ts",
        "simulation-worker": "src/cli/simulation/worker.ts",
      },
      output: {
        format: "cjs",
        dynamicImportInCjs: false,
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
      },
    },
  },
});

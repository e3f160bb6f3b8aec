import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };
import { PACKED_SYSTEMS } from "./packed-systems.js";

/** Runs one attack and keeps the bytecode of all that it needed, for `src/cli/main.ts` to start from. */
function keepBytecode(): Plugin {
  const trial = `
    process.argv = [process.execPath, "tohit", "attack", "fortune-cards", "Leonor", "Baron", "--seed", "build"];
    const { chunks } = require("./main.js");
    process.on("exit", () => {
      for (const [file, { script }] of chunks) fs.writeFileSync(file + ".cache", script.createCachedData());
    });`;
  return {
    name: "keep-bytecode",
    writeBundle({ dir = "" }): void {
      writeFileSync(resolve(dir, "package.json"), '{ "type": "commonjs" }\n');
      execFileSync(process.execPath, ["--eval", trial], { cwd: dir });
    },
  };
}

// The command carries its libraries inside: a few CommonJS chunks start much faster than hundreds of modules.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [keepBytecode()],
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
        program: "src/cli/program.ts",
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

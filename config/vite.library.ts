import { defineConfig } from "vite";
import { PACKED_SYSTEMS } from "./packed-systems.js";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  define: PACKED_SYSTEMS,
  build: {
    target: "es2023",
    outDir: "dist/library",
    minify: false,
    lib: { entry: { index: "src/api/index.ts" }, formats: ["es"] },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      external: (id: string): boolean => /^(@[\w-]+\/)?[\w-]+(\/[\w/-]+)?$/.test(id),
      // V8 folds a module's `const` into optimised code, but must load a `var` each time.
      output: { topLevelVar: false },
    },
  },
});

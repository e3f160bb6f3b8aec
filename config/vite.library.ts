import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  build: {
    target: "es2023",
    outDir: "dist/library",
    minify: false,
    lib: { entry: { index: "src/api/index.ts" }, formats: ["es"] },
    rolldownOptions: { external: (id: string): boolean => /^(@[\w-]+\/)?[\w-]+(\/[\w/-]+)?$/.test(id) },
  },
});

import { defineConfig, mergeConfig } from "vite";
import { PAGE } from "./vite.web.ts";

// A player's page is built apart, into the app's folder. Sharing chunks with the app would make both load more.
export default defineConfig(
  mergeConfig(PAGE, {
    build: { emptyOutDir: false, copyPublicDir: false, rolldownOptions: { input: "src/web/play.html" } },
  }),
);

import { readFileSync } from "node:fs";
import { defineConfig, mergeConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import manifest from "../package.json" with { type: "json" };
import { CONTENT_POLICY } from "../src/server/content-policy.ts";
import { isForFirstScreen } from "../src/web/shell/first-words.ts";

/** Only in a build: the development server injects inline styles. */
const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_POLICY } },
  ],
};

/** Comments are for translators, and need no download. */
const bareMessages: Plugin = {
  name: "bare-messages",
  enforce: "pre",
  load: {
    filter: { id: /\.ftl\?raw$/ },
    handler(id) {
      const messages = readFileSync(id.replace("?raw", ""), "utf8").replace(/^#.*\n/gm, "");
      return `export default ${JSON.stringify(messages)};`;
    },
  },
  apply: "build",
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: "tohit",
    short_name: "tohit",
    description: manifest.description,
    theme_color: "#15302f",
    background_color: "#15302f",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
    ],
  },
  // Without `skipWaiting`, a new version waits until every tab of the old one has closed.
  workbox: {
    globPatterns: ["**/*.{html,js,css,woff2}"],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // A player's page is no use without the server, and always comes from it.
    navigateFallbackDenylist: [/\/play\.html/],
  },
});

/** The words of one language are two downloads. */
function languageChunk(id: string): string | null {
  const [, ofMessages, ofRulebook] = /\/locales\/(\w+)\/[\w-]+\.ftl|\/translations\/[\w-]+\.(\w+)\.yaml/.exec(id) ?? [];
  const language = ofMessages ?? ofRulebook;
  return language ? `${isForFirstScreen(id) ? "first" : "later"}-words-${language}` : null;
}

/** What the app and a player's page have in common. */
export const PAGE = defineConfig({
  root: "src/web",
  base: "./",
  logLevel: "warn",
  define: { "import.meta.env.VERSION": JSON.stringify(manifest.version) },
  plugins: [contentPolicy, bareMessages],
  build: {
    outDir: "../../dist/web",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});

export default mergeConfig(PAGE, {
  plugins: [offline],
  worker: { format: "es" },
  build: {
    emptyOutDir: true,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: languageChunk, debugName: "languages" }] } } },
  },
});

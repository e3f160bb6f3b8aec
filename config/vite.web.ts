import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import manifest from "../package.json" with { type: "json" };
import { CONTENT_POLICY } from "../src/cli/content-policy.ts";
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
  workbox: { globPatterns: ["**/*.{html,js,css,woff2}"], clientsClaim: true, inlineWorkboxRuntime: true },
});

/** The words of one language are two downloads. */
function languageChunk(id: string): string | null {
  const [, ofMessages, ofRulebook] = /\/locales\/(\w+)\/[\w-]+\.ftl|\/translations\/[\w-]+\.(\w+)\.yaml/.exec(id) ?? [];
  const language = ofMessages ?? ofRulebook;
  return language ? `${isForFirstScreen(id) ? "first" : "later"}-words-${language}` : null;
}

export default defineConfig({
  root: "src/web",
  base: "./",
  logLevel: "warn",
  define: { "import.meta.env.VERSION": JSON.stringify(manifest.version) },
  plugins: [contentPolicy, bareMessages, offline],
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: [{ name: languageChunk, debugName: "languages" }] } },
    },
  },
});

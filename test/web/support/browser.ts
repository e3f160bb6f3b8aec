import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { staticFiles } from "../../../src/server/static-files.js";
import { PATIENCE } from "../../support/patience.js";
import { skipsWithout } from "../../support/programs.js";
import { CHROMIUM, LEAN, launchChromium, NO_CHROMIUM } from "./chromium.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 800 } };
/** Storing the whole app doubles the time of a short test, so only those that need it ask for it. */
export const STORING = { serviceWorkers: "allow" } as const;

/** The build under test. */
export const WEB_FOLDER = process.env.TOHIT_WEB ?? "dist/web";
/** Every test runs under a sub-path, which the app must not mind. */
export const SUB_PATH = "/some/where";

export interface App {
  /** The app's address, ending in a slash. */
  readonly url: string;
  /** Opens a route such as `#/odds` in a clean profile. `page.context().newPage()` gives a second tab. */
  open(route?: string, options?: BrowserContextOptions): Promise<Page>;
  /** From now on, and until the test ends, the server has a newer version of the app. */
  release(): void;
}

export async function serve(isReleased = () => false): Promise<Server> {
  const files = staticFiles(WEB_FOLDER);
  const server = createServer((request, response) => {
    if (isReleased() && request.url === `${SUB_PATH}/sw.js`)
      response
        .writeHead(200, { "Content-Type": "text/javascript" })
        .end(`${readFileSync(`${WEB_FOLDER}/sw.js`)}\n// New`);
    else if (request.url?.startsWith(SUB_PATH))
      files(Object.assign(request, { url: request.url.slice(SUB_PATH.length) }), response);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export function urlOf(server: Server): string {
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
}

/** Chromium reports a breach of the content policy as an error in the console. */
export function watch(context: BrowserContext, url: string, faults: string[]): void {
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
  context.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(url).origin)
    )
      faults.push(`Requested ${request.url()}`);
  });
}

/** A suite in Chromium. Any console error, uncaught error or outside request fails the test in which it happens. */
export function describeInBrowser(name: string, define: (app: App) => void): void {
  describe.skipIf(skipsWithout(CHROMIUM, name, NO_CHROMIUM))(name, () => {
    let browser: Browser;
    let server: Server;
    let isReleased = false;
    const faults: string[] = [];
    beforeAll(async () => {
      browser = await launchChromium(LEAN);
      server = await serve(() => isReleased);
    });
    afterEach(async () => {
      isReleased = false;
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await browser?.close();
      server?.close();
    });
    define({
      get url() {
        return urlOf(server);
      },
      release() {
        isReleased = true;
      },
      async open(route = "", options = {}) {
        const context = await browser.newContext({
          ...LAPTOP,
          locale: "en-GB",
          reducedMotion: "reduce",
          serviceWorkers: "block",
          permissions: ["clipboard-read", "clipboard-write"],
          ...options,
        });
        context.setDefaultTimeout(PATIENCE);
        watch(context, this.url, faults);
        const page = await context.newPage();
        await page.goto(this.url + route);
        await page.locator("main > *").first().waitFor();
        return page;
      },
    });
  });
}

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

/** Every default rule of axe, on the whole page. Axe is sent once to a page, and describes only what fails. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE}; undefined`);
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], selectors: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
  expect(found).toEqual([]);
}

/** Nothing makes the page, or an open dialog, scroll sideways. */
export async function expectNoOverflow(page: Page): Promise<void> {
  const tooWide = await page
    .locator("html, main, .dialog-body")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName));
  expect(tooWide).toEqual([]);
}

import type { Browser, BrowserContextOptions, Page, WebSocketRoute } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { staticFiles } from "../../../src/server/static-files.js";
import { PATIENCE } from "../../support/patience.js";
import { skipsWithout } from "../../support/programs.js";
import { startRelay } from "../../support/relay.js";
import { LAPTOP, PHONE, SUB_PATH, WEB_FOLDER, watch } from "./browser.js";
import { CHROMIUM, LEAN, launchChromium, NO_CHROMIUM } from "./chromium.js";
import { press } from "./fight.js";

/** The browser takes this name for the loopback address, and a page from it for as insecure as on home Wi-Fi. */
const HOME = "table.test";
/** Chromium logs each failed attempt to connect, and these tests stop the server on purpose. */
const NO_SERVER = /^WebSocket connection to .* failed/;

export interface Phone {
  readonly page: Page;
  /** All that it has received. */
  readonly frames: string[];
}

export interface Home {
  readonly url: string;
  readonly relay: Awaited<ReturnType<typeof startRelay>>;
  /** An empty page in a clean profile. */
  device(options?: BrowserContextOptions): Promise<Page>;
  phone(link: string, options?: BrowserContextOptions, prepare?: (page: Page) => Promise<unknown>): Promise<Phone>;
}

async function homeIn(browser: Browser, faults: string[]): Promise<Home> {
  const files = staticFiles(WEB_FOLDER);
  const relay = await startRelay(
    (request, response) => files(Object.assign(request, { url: request.url?.slice(SUB_PATH.length) }), response),
    `${SUB_PATH}/table`,
  );
  const url = `http://${HOME}:${relay.port}${SUB_PATH}/`;
  const device: Home["device"] = async (options) => {
    const context = await browser.newContext({ ...LAPTOP, locale: "en-GB", reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(PATIENCE);
    watch(context, url, faults);
    return context.newPage();
  };
  const phone: Home["phone"] = async (link, options, prepare) => {
    const page = await device({ ...PHONE, ...options });
    const frames: string[] = [];
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
    await prepare?.(page);
    await page.goto(link);
    return { page, frames };
  };
  return { url, relay, device, phone };
}

/** A suite in which each test starts a server of its own, with a live table's socket. */
export function describeAtHome(name: string, define: (startHome: () => Promise<Home>) => void): void {
  describe.skipIf(skipsWithout(CHROMIUM, name, NO_CHROMIUM))(name, () => {
    let browser: Browser;
    const faults: string[] = [];
    beforeAll(async () => {
      browser = await launchChromium(LEAN, `--host-resolver-rules=MAP ${HOME} 127.0.0.1`, "--no-proxy-server");
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0).filter((fault) => !NO_SERVER.test(fault))).toEqual([]);
    });
    afterAll(() => browser?.close());
    define(() => homeIn(browser, faults));
  });
}

export async function invite(master: Page): Promise<string> {
  await press(master, "Invite");
  const link = await master.getByLabel("Invitation link").inputValue();
  await press(master, "Back to the fight");
  return link;
}

/** It finds its way in any language. */
export async function takeSeat(master: Page, { page }: Phone, name: string, character: string): Promise<void> {
  await page.getByRole("textbox").fill(name);
  await page.locator(".chip", { hasText: character }).click();
  await page.locator("[type=submit]").click();
  await press(master.locator(".notice", { hasText: name }), "Let in");
  await page.locator(".player-sheet").waitFor({ state: "attached" });
}

/** Stands between a page and the server, as a bad network does. It must be set up before the page loads. */
export class Meddler {
  /** What the page has sent. */
  readonly sent: string[] = [];
  /** The socket looks open, and carries nothing. A new one is alive again. */
  isDead = false;
  /** What the page sends is noted, and goes no further. */
  isHolding = false;
  #server: WebSocketRoute | undefined;

  readonly attach = (page: Page): Promise<unknown> =>
    page.routeWebSocket(/\/table$/, (socket) => {
      const server = socket.connectToServer();
      this.#server = server;
      this.isDead = false;
      server.onMessage((message) => this.isDead || socket.send(message));
      socket.onMessage((message) => {
        this.sent.push(String(message));
        if (!this.isDead && !this.isHolding) server.send(message);
      });
    });

  deliver(message: string): void {
    this.#server?.send(message);
  }
}

// Playwright drives only its own builds of Firefox and WebKit. These are the ones that Debian ships.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { launch } from "puppeteer-core";
import { vi } from "vitest";
import { findProgram } from "../../support/programs.js";

const XVFB_RUN = findProgram("XVFB_RUN", ["xvfb-run"]);

/** A browser's one tab. Elements are named by CSS selectors. */
export interface Tab {
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Into whatever has the focus. */
  type(text: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  quit(): Promise<unknown>;
}

interface OtherBrowser {
  readonly name: string;
  readonly program: string | undefined;
  readonly advice: string;
  start(program: string): Promise<Tab>;
}

async function startFirefox(executablePath: string): Promise<Tab> {
  const defaultViewport = { width: 1366, height: 800 };
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    evaluate: (expression) => page.evaluate(expression),
    quit: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function webDriver(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

function keyStrokes(text: string): object[] {
  return [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. Its driver starts MiniBrowser. */
async function startWebKit(driver: string): Promise<Tab> {
  const port = await freePort();
  const group = spawn(
    XVFB_RUN as string,
    ["--auto-servernum", "--server-args=-screen 0 1366x800x24", driver, `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  await once(group, "spawn");
  const stop = (): boolean => process.kill(-(group.pid as number));
  try {
    const root = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => webDriver("GET", `${root}/status`), { timeout: 60_000, interval: 200 });
    const { sessionId } = await webDriver("POST", `${root}/session`, { capabilities: {} });
    const session = `${root}/session/${sessionId}`;
    const post = (command: string, body = {}) => webDriver("POST", `${session}/${command}`, body);
    return {
      visit: (url) => post("url", { url }),
      reload: () => post("refresh"),
      async click(selector) {
        const [element] = Object.values(await post("element", { using: "css selector", value: selector }));
        return post(`element/${element}/click`);
      },
      type: (text) => post("actions", { actions: [{ type: "key", id: "keys", actions: keyStrokes(text) }] }),
      evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
      quit: () => webDriver("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const OTHER_BROWSERS: readonly OtherBrowser[] = [
  {
    name: "Firefox",
    program: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    advice: "Firefox was not found. Install it, or set FIREFOX to its path.",
    start: startFirefox,
  },
  {
    name: "WebKit",
    program: XVFB_RUN && findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]),
    advice: "WebKitWebDriver or xvfb-run was not found. Install Debian's webkit2gtk-driver, xvfb and xauth.",
    start: startWebKit,
  },
];

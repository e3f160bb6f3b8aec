import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../../test/web/support/chromium.js";

/** Serves the built app, and calls `work` with a browser and the app's address. */
export async function withWebApp(work) {
  const command = process.env.TOHIT_CLI ?? fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
  const browser = await launchChromium();
  const server = spawn(process.execPath, [command, "serve", "--port=0", "--json"]);
  try {
    await work(browser, JSON.parse((await once(server.stdout, "data"))[0]).address);
  } finally {
    server.kill();
    await browser.close();
  }
}

/** Runs in the page. A message that is posted in a frame's callback arrives once that frame has been drawn. */
async function timed([selector, text]) {
  const control = document.querySelector(selector);
  const start = performance.now();
  if (text === undefined) control.click();
  else Object.assign(control, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    requestAnimationFrame(() => port2.postMessage(null));
  });
  return performance.now() - start;
}

/** Milliseconds from a tap on a control, or from `text` being put into it, to the frame that answers. */
export function untilDrawn(page, selector, text) {
  return page.evaluate(timed, [selector, text]);
}

/** Gives a function that tells the milliseconds of CPU time that the page's main thread has used. */
export async function cpuClock(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  return async () =>
    1000 * (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
}

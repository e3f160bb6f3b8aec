// Plain JavaScript, so that the benchmarks can use it too.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** `$CHROMIUM` if it is set, else the first on the PATH. */
export const CHROMIUM = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find((path) => existsSync(path));

export const NO_CHROMIUM = "Chromium was not found. Install it, or set CHROMIUM to its path.";

export function launchChromium() {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

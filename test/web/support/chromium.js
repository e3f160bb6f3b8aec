// Plain JavaScript, so that the benchmarks can use it too.
import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

export const CHROMIUM = findProgram("CHROMIUM", NAMES);

export const NO_CHROMIUM = "Chromium was not found. Install it, or set CHROMIUM to its path.";

export function launchChromium(...flags) {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

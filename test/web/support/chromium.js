// Plain JavaScript, so that the benchmarks can use it too.
import { chromium } from "playwright-core";
import { findProgram } from "../../support/programs.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

export const CHROMIUM = findProgram("CHROMIUM", NAMES);

export const NO_CHROMIUM = "Chromium was not found. Install it, or set CHROMIUM to its path.";

/** For each new profile, Chromium loads its address bar's two hidden pages and a spare process, at more cost than the app. */
const UNUSED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];
/** Chromium heeds only the last such flag, so ours repeats what Playwright's turns off. */
const OFF_IN_PLAYWRIGHT = `AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
  TcpPortRandomizationWin ThirdPartyStoragePartitioning`.split(/\s+/);

export const LEAN = `--disable-features=${[...UNUSED, ...OFF_IN_PLAYWRIGHT].join()}`;

export function launchChromium(...flags) {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

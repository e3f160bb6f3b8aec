import { describe, expect, onTestFinished, test } from "vitest";
import { skipsWithout } from "../support/programs.js";
import { serve, urlOf } from "./support/browser.js";
import { OTHER_BROWSERS, type Tab } from "./support/other-browsers.js";

/** In the d12 matrix's example: the first hero's likely target, who has 8 hit points and armour 2. */
const ORC = '.fighter[data-id="4"] .hp';
const ROLL = ".main-buttons .roll";

/** Waits for the page before each step, as Playwright would. */
function stepsIn(tab: Tab) {
  const found = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;
  const read = (selector: string) => tab.evaluate(`${found(selector)}?.textContent ?? null`);
  const expectText = (selector: string, text: string | RegExp) => expect.poll(() => read(selector)).toMatch(text);
  const press = async (selector: string): Promise<void> => {
    await expect.poll(() => read(selector)).not.toBeNull();
    // A control that is still sliding in would be missed.
    await expect.poll(() => tab.evaluate("document.getAnimations().length")).toBe(0);
    await tab.click(selector);
  };
  return { expectText, press, saved: () => expectText(".save-state[data-state=saved]", "Saved") };
}

for (const { name, program, advice, start } of OTHER_BROWSERS) {
  describe.skipIf(skipsWithout(program, name, advice))(name, () => {
    test("plays, saves, reloads and reopens a fight", async () => {
      const server = await serve();
      onTestFinished(() => void server.close());
      const tab = await start(program ?? expect.unreachable(advice));
      onTestFinished(async () => void (await tab.quit()));
      const { expectText, press, saved } = stepsIn(tab);

      await tab.visit(urlOf(server));
      await expectText("h1", /./);
      await tab.evaluate('localStorage.setItem("tohit.language", "en")');
      await tab.reload();
      await press(".system:has(.d12) .primary");
      await expectText(".chances", "25%");
      await press(".real-dice .chip");
      await press(ROLL);
      // A hit on 3, for 5 + 1, less the armour.
      await press(".face-pad :nth-child(3)");
      await expectText(".dice-entry .field-note", "3");
      await tab.type("5");
      await press(".dice-entry .primary");
      await expectText(ORC, /^4\/8$/);
      await press(".main-buttons > :last-child");
      await expectText(".attacker", "Maëlis");
      await saved();

      await tab.reload();
      await expectText(ORC, /^4\/8$/);
      await expectText(".attacker", "Maëlis");
      await tab.type("zz");
      await expectText(ORC, /^8\/8$/);
      await saved();

      await tab.visit("about:blank");
      await tab.visit(`${urlOf(server)}#/fights`);
      await press(".saved-fights a");
      await expectText(ORC, /^8\/8$/);
      await press(".title-bar .redo");
      await expectText(ORC, /^4\/8$/);
      await expectText(".headline", "Galaherne hits Orc 1 for 4 damage.");
    });
  });
}

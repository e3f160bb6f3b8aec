import { expect, test } from "vitest";
import { bundled, rulebook } from "../../../../test/support/rules.js";
import { lineupIn, withRulebook } from "../../../api/question/cast.js";
import { pinOf, questionAbout } from "../../../api/question/question.js";
import { Voice } from "../../../report/voice.js";
import { loadPack } from "../../shell/packs.js";
import { comparedEndings, pinDetails, pinTitle } from "./pin-text.js";

const voice = new Voice(await loadPack("en"));
const barrow = lineupIn(bundled("thac0"));
const pin = pinOf(questionAbout(barrow));

const duelOf = (attacker, target, attackerWins, targetWins, bothFall = 0) => ({
  names: { attacker, target },
  duel: { attackerWins, targetWins, bothFall, stalemate: 0 },
});
const rowsOf = (own) =>
  comparedEndings(voice, own, duelOf("Ana", "Bo", 0.5, 0.3, 0.2)).map((row) => [row.label, row.chance, row.pinned]);

test("a pinned win stays with its winner after a swap, and a pinned draw stays in sight", () => {
  expect(rowsOf(duelOf("Bo", "Ana", 0.6, 0.4))).toEqual([
    ["Bo wins", 0.6, 0.3],
    ["Ana wins", 0.4, 0.5],
    ["Both fall", 0, 0.2],
  ]);
});

test("one who is in only one of the duels has no chance in the other", () => {
  expect(rowsOf(duelOf("Ana", "Cy", 0.1, 0.9)).slice(1, 3)).toEqual([
    ["Cy wins", 0.9, undefined],
    ["Bo wins", undefined, 0.3],
  ]);
});

test("a pin names its own combatants and rules", () => {
  const other = lineupIn(bundled("d12-matrix"));
  expect(pinTitle(voice, pin, other, "duel")).toBe("Aino against Orc 1 · THAC0 with the endless table");
  const [first, second] = [1, 2].map((luck) =>
    withRulebook(barrow, rulebook(`extends: thac0\ntitle: Mine\nstats: { luck: ${luck} }`)),
  );
  expect(pinTitle(voice, { ...pin, lineup: first }, second, "party")).toBe("Side: heroes · Mine (another version)");
});

test("a pin tells the values that have changed since", () => {
  const cast = barrow.cast.with(0, { ...barrow.cast[0], edits: { level: "9" } });
  expect(pinDetails(voice, pin, { ...barrow, cast, situation: { modifier: "2" } }, "duel")).toEqual([
    "When pinned: Aino (Level: 4); Modifier: 0",
  ]);
});

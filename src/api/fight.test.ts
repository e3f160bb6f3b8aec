import { expect, test } from "vitest";
import { check } from "./check.js";
import { Fight } from "./fight.js";

const fight = Fight.start({ rules: "d12-matrix", combatants: [{ name: "Hero" }] });
fight.perform({ do: "note", text: "The guide is a spy.", secret: true });

test("the log keeps secrets from the players only", () => {
  expect(fight.log({ round: 1, format: "markdown" })).toBe("### Round 1\n- The guide is a spy.");
  expect(fight.log({ players: true })).toBe("Round 1");
});

test.each([
  ["a misspelt option of the log", () => fight.log({ player: true }), "unknown-key"],
  ["an unknown format", () => fight.log({ format: "html" }), "unknown-option"],
  ["bytes in place of a saved fight", () => Fight.open(new TextEncoder().encode(fight.save())), "expected-text"],
  ["a check of no text", () => check({ file: "rules.yaml" }), "missing-key"],
])("%s is refused", (_, call, code) => {
  expect(call).toThrow(expect.objectContaining({ name: "TohitError", code }));
});

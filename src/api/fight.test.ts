import { expect, test } from "vitest";
import { check } from "./check.js";
import { roll } from "./dice.js";
import { Fight } from "./fight.js";
import { rules } from "./rules.js";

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
  ["an object as a fight's seed", () => Fight.start({ rules: "thac0" }, { seed: {} }), "expected-text"],
  ["an object as a roll's seed", () => roll({ notation: "1d6", seed: {} }), "expected-text"],
  ["a check of no text", () => check({ file: "rules.yaml" }), "missing-key"],
])("%s is refused", (_, call, code) => {
  expect(call).toThrow(expect.objectContaining({ name: "TohitError", code }));
});

test("commands take the labels that the log shows, in any language", () => {
  const [{ stats }] = rules({ rules: "thac0", lang: "ru" }).rulebooks;
  const { label, options } = stats.find(({ name }) => name === "class");
  const dwarf = options.find(({ name }) => name === "dwarf").label;
  const opened = Fight.open(Fight.start({ rules: "thac0", combatants: [{ name: "A" }] }).save());
  opened.perform({ do: "edit", who: "A", stats: { [label]: dwarf } });
  opened.perform({ do: "add", combatants: [{ name: "B", [label]: dwarf }] });
  expect(opened.status().combatants.map((each) => each.stats.class)).toEqual(["dwarf", "dwarf"]);
  expect(opened.save()).not.toContain(dwarf);
});

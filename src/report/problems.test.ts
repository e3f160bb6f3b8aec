import { expect, test } from "vitest";
import { attack } from "../api/attack.js";
import { scalar } from "../document/tree.js";
import { problemsOf } from "../problem/problem.js";
import { FieldReader } from "../rulebook/given.js";
import { builtInRulebook } from "../rulebook/load.js";
import { voiceOf } from "./embedded.js";
import { problemMessage } from "./problems.js";

test.each([
  [{ attacker: { class: "fihgter" } }, ["Luokka (class)", "Pappi (cleric)", "(fighter)"]],
  [{ attacker: { levle: 3 } }, ["Taso (level)"]],
  [{ attacker: {}, rolls: { hit: [10] } }, ["Luokka (class)"]],
  [{ attacker: { thac0: 9 }, rolls: { hit: [21] } }, ["Osumaheitto (hit)"]],
  [{ attacker: { thac0: 9 }, action: "kick" }, ["Hyökkäys (attack)"]],
])("the error of %j gives labels in the caller's language, with the names to type", (request, parts) => {
  for (const part of parts) expect(() => attack({ rules: "thac0", lang: "fi", ...request })).toThrow(part);
});

test("a screen gets the labels alone", () => {
  const entries = [{ key: scalar("table"), value: scalar("liner") }];
  let message = "";
  try {
    new FieldReader(builtInRulebook("thac0")).readEntries("rulings", entries);
  } catch (error) {
    message = problemMessage(voiceOf("en"), problemsOf(error)[0]);
  }
  expect(message).toBe(
    'Attack table: "liner" is not one of the options: House table, The book as printed, Plain subtraction. Did you mean "Plain subtraction"?',
  );
});

import { readScene } from "../../src/api/request-scene.js";
import { treeOf } from "../../src/document/tree.js";
import { readYaml } from "../../src/document/yaml.js";
import { BUNDLED_ENCOUNTERS } from "../../src/encounter/bundled.js";
import { readEncounter } from "../../src/encounter/read-encounter.js";
import { Refusal } from "../../src/problem/problem.js";
import { voiceOf } from "../../src/report/embedded.js";
import { problemText } from "../../src/report/problems.js";
import { findBuiltIn, loadRulebook } from "../../src/rulebook/load.js";

export const english = voiceOf("en");

/** A built-in id, or a rulebook's text. */
export const rulebook = (rules) => findBuiltIn(rules) ?? loadRulebook({ text: rules, file: "rules.yaml" });

/** The action and scene of a request such as `{ attacker: { hp: 3 }, situation: {} }`. */
export function staged(rules, request = {}) {
  const keys = Object.fromEntries(Object.entries(request).map(([key, value]) => [key, treeOf(value)]));
  return readScene(english, typeof rules === "string" ? rulebook(rules) : rules, keys);
}

export const bundled = (id) => readEncounter(readYaml(BUNDLED_ENCOUNTERS.get(id).text));

/** The problems that some work is refused with, each with its English text. */
export function refusalsOf(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.problems.map((problem) => ({ ...problem, text: problemText(english, problem) }));
  }
  throw new Error("The work was not refused.");
}

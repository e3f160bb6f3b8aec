import { readYaml } from "../../document/yaml.js";
import { BUNDLED_ENCOUNTERS } from "../../encounter/bundled.js";
import type { Encounter } from "../../encounter/encounter.js";
import { readEncounter } from "../../encounter/read-encounter.js";
import { problemsOf } from "../../problem/problem.js";
import { BUILT_IN } from "../../rulebook/built-in.js";
import type { Rulebook, RulebookSource } from "../../rulebook/rulebook.js";

export function builtInIdOf(source: RulebookSource | undefined): string | undefined {
  return [...BUILT_IN].find(([, { text }]) => text === source?.text)?.[0];
}

/** The bundled encounter of a built-in rulebook, or of the one that a house rule extends, if it still fits. */
export function exampleEncounter(rulebook: Rulebook): Encounter | undefined {
  const example = BUNDLED_ENCOUNTERS.get(builtInIdOf(rulebook.source.base ?? rulebook.source) ?? "");
  try {
    return example && readEncounter(readYaml(example.text), { findRules: () => rulebook });
  } catch (error) {
    problemsOf(error);
    return undefined;
  }
}

import type { Encounter } from "../../encounter/encounter.js";
import { unlessRefused } from "../../problem/problem.js";
import { exampleEncounter as bundledExample } from "../../report/example-encounter.js";
import { BUILT_IN } from "../../rulebook/built-in.js";
import type { Rulebook, RulebookSource } from "../../rulebook/rulebook.js";
import { voice } from "../shell/voice.js";

export function builtInIdOf(source: RulebookSource | undefined): string | undefined {
  return [...BUILT_IN].find(([, { text }]) => text === source?.text)?.[0];
}

function nearestBuiltIn(source: RulebookSource | undefined): string | undefined {
  return source && (builtInIdOf(source) ?? nearestBuiltIn(source.base));
}

/** The bundled encounter of a built-in rulebook, or of the one that a house rule descends from, if it still fits. */
export function exampleEncounter(rulebook: Rulebook): Encounter | undefined {
  const id = nearestBuiltIn(rulebook.source);
  if (id === undefined) return undefined;
  return unlessRefused(() => bundledExample(voice.value, id, { findRules: () => rulebook }));
}

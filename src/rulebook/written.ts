// An action or a trigger with its names declared, before any of its formulas is compiled.
import { type Keyed, readKeys } from "../document/read.js";
import type { Pair, Scalar } from "../document/tree.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { readDefinition } from "./declarations.js";
import { KEYS } from "./keys.js";
import type { Named } from "./rulebook.js";
import type { Definition, Workshop } from "./workshop.js";

type ActionKeys = Keyed<(typeof KEYS.action)[number] | (typeof KEYS.trigger)[number]>;

function readChoiceDefinition(workshop: Workshop, section: string, { key, value }: Pair): Definition {
  const keys = readKeys(value, KEYS.choice, workshop.problems);
  const named = workshop.phrases.describe(section, key, keys);
  return { ...named, kind: "step", at: key, body: value, isLabelled: true, keys, choice: keys };
}

export function readDefinitions(workshop: Workshop, actionKey: string, sections: ActionKeys): Definition[] {
  const own = new Map<string, Definition>();
  for (const name of ["rolls", "steps", "choices"] as const) {
    workshop.each(sections[name], (entry) => {
      workshop.checkFree(entry.key, own);
      if (name === "rolls" && own.size >= LIMITS.rollsInAction) {
        refuse("too-many-rolls", { limit: LIMITS.rollsInAction }, { place: entry.key.place });
      }
      const section = `${actionKey}.${name}`;
      own.set(
        entry.key.text,
        name === "choices"
          ? readChoiceDefinition(workshop, section, entry)
          : readDefinition(workshop, section, name === "rolls" ? "roll" : "step", entry),
      );
    });
  }
  return [...own.values()];
}

/** An action or a trigger, as it was written. */
export interface Written {
  readonly at: Scalar;
  readonly named: Named;
  readonly keys: ActionKeys;
  readonly own: readonly Definition[];
}

export function readWritten(workshop: Workshop, section: "actions" | "triggers", { key, value }: Pair): Written {
  const keys: ActionKeys = readKeys(value, section === "actions" ? KEYS.action : KEYS.trigger, workshop.problems);
  const named = workshop.phrases.describe(section, key, keys);
  return { at: key, named, keys, own: readDefinitions(workshop, named.key, keys) };
}

import { readKeys, readYesNo, required } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { asBoolean } from "../formula/coerce.js";
import { problem, refuse } from "../problem/problem.js";
import { readEffects } from "./effects.js";
import { KEYS } from "./keys.js";
import { type Effect, type Named, type Outcome, type Say, TARGET } from "./rulebook.js";
import { readSay } from "./say.js";
import { readFormula } from "./scope.js";
import type { SlotTable } from "./slots.js";
import type { Workshop } from "./workshop.js";
import type { Written } from "./written.js";

function readListed(workshop: Workshop, section: string, tree: Tree, table: SlotTable): Outcome[] {
  const { problems } = workshop;
  const last = tree.kind === "mapping" ? tree.entries.at(-1) : undefined;
  if (!last) refuse("no-outcomes", {}, { place: tree.place });
  return workshop.each(tree, (entry) => {
    const keys = readKeys(entry.value, KEYS.outcome, problems);
    const named = workshop.phrases.describe(section, entry.key, keys);
    const where = [{ name: named.name }, { place: entry.key.place }] as const;
    if (entry === last && keys.when) problems.add(problem("last-outcome-has-when", ...where));
    if (entry !== last && !keys.when) problems.add(problem("outcome-without-when", ...where));
    const own = readEffects(workshop, keys.effects, table.scope);
    return {
      ...named,
      when: problems.attempt(() => keys.when && readFormula(keys.when, table.scope, asBoolean)),
      effects: own,
      say: keys.say && readSay(workshop, named.key, keys.say, table),
      isHit: keys.hit ? readYesNo(keys.hit) : own.some(({ sheet }) => sheet === TARGET),
    };
  });
}

/** The one outcome of an action that only has effects. It goes by the action's own words. */
export function soleOutcome(named: Named, effects: readonly Effect[], say?: Say): Outcome {
  return { ...named, name: "done", effects, say, isHit: effects.some(({ sheet }) => sheet === TARGET) };
}

/** Each with its own effects only. */
export function readOutcomes(workshop: Workshop, { named, keys, at }: Written, table: SlotTable): Outcome[] {
  const plain = keys.effects ?? keys.say;
  if (!plain) return readListed(workshop, `${named.key}.outcomes`, required(keys.outcomes, "outcomes", at), table);
  if (keys.outcomes) refuse("effects-and-outcomes", {}, { place: plain.place });
  const effects = readEffects(workshop, keys.effects, table.scope);
  return [soleOutcome(named, effects, keys.say && readSay(workshop, named.key, keys.say, table))];
}

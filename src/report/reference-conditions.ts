import type { Condition } from "../rulebook/parts/fight.js";
import { formulaFact, slotsUnder } from "./reference-actions.js";
import { described, type FieldReference } from "./reference-fields.js";
import type { Wording } from "./wording.js";

function endingFacts({ voice }: Wording, { ends }: Condition, hasSave: boolean): string[] {
  const { of, at, on } = ends;
  // Only a number can pick a message's singular. Anything else is a formula.
  const turns = ends.turns === "1" ? 1 : ends.turns;
  return [
    ...(turns === undefined ? [] : [voice.text("reference-ends-after", { turns, of, at })]),
    ...(hasSave ? [voice.text("reference-ends-save", { at })] : []),
    ...on.map((each) => voice.text("reference-ends-on", { occasion: voice.text("reference-occasion", { on: each }) })),
  ];
}

/** What a condition does to its bearer and how it ends, in words. Its formula holds what makes it hold, and its save. */
export function conditionReference(wording: Wording, condition: Condition): FieldReference {
  const { voice, rulebook } = wording;
  const { field, acts, means, key, remembers } = condition;
  const save = rulebook.triggers.find(({ against }) => against?.key === key)?.action;
  const endings = endingFacts(wording, condition, save !== undefined);
  const lasting = field.computed ? "reference-condition-computed" : "reference-condition-lasts";
  const lines = [
    ...(field.computed ? [voice.text("reference-when", { condition: field.computed.text })] : []),
    ...remembers.map(({ name, text }) => voice.text("reference-remembers", { name, formula: text })),
    ...(save ? slotsUnder(wording, save, `${key}.ends`).map(({ name, text }) => `${name}: ${text}`) : []),
    ...formulaFact(wording, "reference-save", save?.outcomes[0]?.when),
  ];
  return {
    ...described(wording, condition),
    isMain: false,
    facts: [
      ...(means ? [voice.text("reference-means", { means })] : []),
      ...(acts || means ? [] : [voice.text("reference-no-acts")]),
      ...(endings.length === 0 || field.computed ? [voice.text(lasting)] : []),
      ...endings,
    ],
    formula: lines.length > 0 ? lines.join("\n") : undefined,
  };
}

/** All that a rest does, gathered from the fields, the conditions and the triggers. */
export function restFacts(wording: Wording): string[] {
  const { voice, rulebook } = wording;
  const lists = [
    ["reference-rest-restores", rulebook.stats.filter(({ isRestored }) => isRestored)],
    ["reference-rest-ends", rulebook.conditions.filter(({ ends }) => ends.on.includes("rest"))],
    ["reference-rest-triggers", rulebook.triggers.flatMap(({ on, action }) => (on === "rest" ? [action] : []))],
  ] as const;
  return lists.flatMap(([id, things]) =>
    things.length > 0 ? [voice.text(id, { labels: things.map(({ key }) => wording.label(key)).join(", ") })] : [],
  );
}

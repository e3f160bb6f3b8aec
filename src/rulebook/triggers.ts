import { asScalar, readOneOf, required } from "../document/read.js";
import { type Scalar, scalar, scalarsIn, type Tree } from "../document/tree.js";
import { asBoolean, asValue } from "../formula/coerce.js";
import type { Expression } from "../formula/expression.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse, unlessRefused } from "../problem/problem.js";
import { buildAction, plainAction } from "./actions.js";
import { readEffectLine, readEffects } from "./effects.js";
import { type Effect, TARGET } from "./parts/action.js";
import { type Condition, MISHAPS, OCCASIONS, type Occasion, SUBJECTS, type Trigger } from "./parts/fight.js";
import { reachableShapes } from "./reads.js";
import { combatantAt, factOf, type Names, readFormula } from "./scope.js";
import { SlotTable } from "./slots.js";
import type { Workshop } from "./workshop.js";
import { readDefinitions, type Written } from "./written.js";

/** What one combatant can do to another. */
const DEEDS: readonly Occasion[] = ["hurt", "healed", "falls", "rises"];

/** A trigger on something that was done to a combatant also knows how much, and by whom unless it aims at others. */
export function namesOn(workshop: Workshop, on: Occasion, isAimed: boolean): Names {
  const names: Names = new Map();
  if (DEEDS.includes(on) && !isAimed) names.set("source", () => combatantAt(workshop, TARGET));
  if (on === "hurt" || on === "healed") names.set("amount", () => factOf("amount"));
  if (on === "hurt") names.set("felled", () => factOf("felled"));
  return names;
}

/** The texts of a trigger that hold formulas. In a sentence, all but the placeholders is blanked out. */
function formulasIn(tree: Tree, under = ""): Scalar[] {
  if (["label", "note", "assumed"].includes(under)) return [];
  if (tree.kind === "list") return tree.items.flatMap((item) => formulasIn(item, under));
  if (tree.kind === "mapping") {
    return tree.entries.flatMap(({ key, value }) => [
      ...(/^(else )?if\s/.test(key.text) ? [key] : []),
      ...formulasIn(value, under === "say" ? under : key.text),
    ]);
  }
  const prose = under === "say" ? /(^|\})[^{]*|\|[^}]*/g : /"[^"]*"/g;
  return [{ ...tree, text: tree.text.replace(prose, (part) => " ".repeat(part.length)) }];
}

/** In `on: hurt`, anyone would take `attacker` and `target` for those of the blow, and they would be the other way round. */
function checkRoles({ keys }: Written): void {
  const roles = keys.aims ? "attacker" : "attacker|target";
  const misleading = new RegExp(`(?<![\\p{L}\\p{N}_.])(${roles})(?![\\p{L}\\p{N}_])`, "u");
  for (const { text, placeAt } of Object.entries(keys).flatMap(([key, tree]) => formulasIn(tree, key))) {
    const { 0: name, index = 0 } = misleading.exec(text) ?? {};
    if (name) refuse("role-in-trigger", { name }, { place: placeAt(index, index + name.length) });
  }
}

/** `{lost}` and `{gained}` are the target's, so without one they would always be 0. */
function checkSentences({ keys, own }: Written): void {
  for (const sentence of [keys.say, keys.outcomes].flatMap((tree) => (tree ? scalarsIn(tree) : []))) {
    const { 0: name, index = 0 } = /(?<=\{)(lost|gained)(?=\s*[|}])/.exec(sentence.text) ?? {};
    if (name && !own.some((each) => each.name === name))
      refuse(
        "unknown-name",
        { name },
        { place: sentence.placeAt(index, index + name.length), suggestion: `self.${name}` },
      );
  }
}

/** The condition that a trigger on `expires` waits for. */
function readExpiring(workshop: Workshop, { keys, at }: Written, on: Occasion): Condition | undefined {
  if (on !== "expires") return keys.of && refuse("of-without-expires", {}, { place: keys.of.place });
  const { text, place } = asScalar(required(keys.of, "of", at));
  const declared = workshop.conditions.get(text);
  if (declared) return declared.build();
  throw new Refusal([unknownName("unknown-rules-condition", text, workshop.conditions.keys(), { place })]);
}

export function readTrigger(workshop: Workshop, written: Written): Trigger {
  const { keys, own, at } = written;
  const on = readOneOf(required(keys.on, "on", at), OCCASIONS);
  workshop.problems.attempt(() => checkRoles(written));
  if (!keys.aims && (keys.targets || keys.attempts)) refuse("missing-key", { name: "aims" }, { place: at.place });
  const table = new SlotTable(workshop, own, namesOn(workshop, on, keys.aims !== undefined));
  const { action, when } = buildAction(workshop, written, table);
  if (!action.hasTarget) workshop.problems.attempt(() => checkSentences(written));
  const isMishap = MISHAPS.some((mishap) => mishap === on);
  const subject = keys.for ? readOneOf(keys.for, SUBJECTS) : isMishap ? "anyone" : "standing";
  return { action, on, of: readExpiring(workshop, written, on), for: subject, when, place: at.place };
}

/** The trigger that ends a condition by a save, if it has one. */
export function readSave(workshop: Workshop, against: Condition): Trigger | undefined {
  const { name, key, label, ends } = against;
  const written = workshop.conditions.get(name)?.ends;
  if (!written?.save) return undefined;
  const own = readDefinitions(workshop, `${key}.ends`, written);
  const recalled = (memory: string) => (): Expression =>
    readFormula(scalar(`self.${name}.${memory}`), table.scope, asValue).expression;
  const table: SlotTable = new SlotTable(
    workshop,
    own,
    new Map(against.remembers.map((each) => [each.name, recalled(each.name)])),
  );
  const when = readFormula(written.save, table.scope, asBoolean);
  const effects = readEffects(workshop, scalar(`self loses ${name}`), table.scope);
  const has = readFormula(scalar(`self.${name}`), table.scope, asBoolean);
  table.finish(own);
  const outcomes = [
    { name: "saved", key, label, when, effects, isHit: false },
    { name: "failed", key, label, effects: [], isHit: false },
  ];
  const read = reachableShapes(table.slots, [when.expression]);
  if (/\battacker\./.test(when.text) || read.some((shape) => "sheet" in shape && shape.sheet === TARGET))
    refuse("save-reads-others", {}, { place: when.place });
  const action = { ...plainAction({ name: key, key, label }, table.slots, []), outcomes };
  return { action, on: ends.at === "start" ? "turnStart" : "turnEnd", for: "anyone", when: has, against };
}

/** The condition with the action by which a game master gives it. Call it once every other effect has been read. */
export function withInflict(workshop: Workshop, condition: Condition): Condition {
  const { scope, slots } = new SlotTable(workshop, []);
  const read = (): Effect[] => readEffectLine(workshop, scalar(`target gains ${condition.name}`), scope);
  // Its formulas may name the steps of the actions that give it. If there are none, this is their only check.
  const effects = workshop.given.has(condition.name) ? unlessRefused(read) : workshop.problems.attempt(read);
  return { ...condition, inflict: effects && plainAction(condition, slots, effects) };
}

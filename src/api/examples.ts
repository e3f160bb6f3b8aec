import { parseNumber, parseYesNo } from "../document/literals.js";
import { checkOneOf, entriesOf, type Keyed, readKeys, textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { type GroupName, type Sheet, USUAL_FACTS } from "../formula/frame.js";
import { type Plain, toPlain } from "../formula/value.js";
import { unknownName } from "../problem/names.js";
import { inContext, type Problem, problem, Refusal, refuse } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import type { Voice } from "../report/voice.js";
import { applyChanges } from "../resolve/change.js";
import { type Answers, checkOffered, readAnswers } from "../resolve/choices.js";
import { previewOf, traceOf } from "../resolve/explain.js";
import { playOrPause } from "../resolve/play.js";
import { ActionFrame, type Scene } from "../resolve/scene.js";
import { KEYS } from "../rulebook/keys.js";
import { type Action, ROLES } from "../rulebook/parts/action.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { plainValues, statValue } from "../rulebook/sheet.js";
import { readAtLeast } from "../rulebook/values.js";
import { checkOdds, ODDS_KEYS } from "./example-odds.js";
import { readScene, readTypedRolls } from "./request-scene.js";

export interface ExampleResult {
  readonly name: string;
  /** Empty if the example holds. */
  readonly problems: readonly Problem[];
}

type ExampleKeys = Keyed<(typeof KEYS.example)[number]>;
type Found = Plain | { readonly [name: string]: Found } | undefined;

const EXPECTATIONS = ["outcome", "lost", "values", "changes", ...ODDS_KEYS] as const;

function matches(expected: string, found: Plain): boolean {
  if (typeof found === "boolean") return parseYesNo(expected) === found;
  return expected === String(found) || toPlain(parseNumber(expected) ?? expected) === found;
}

function failure(what: string, expected: Tree, found: string): Problem {
  return problem("example-fails", { what, expected: textIn(expected), found }, { place: expected.place });
}

/** What is found may say more than is expected. */
function differences(what: string, expected: Tree | undefined, found: Found): Problem[] {
  if (!expected) return [];
  if (expected.kind === "scalar" && typeof found !== "object") {
    return found !== undefined && matches(textIn(expected), found)
      ? []
      : [failure(what, expected, String(found ?? "–"))];
  }
  const member = (name: string): Found =>
    typeof found === "object" && Object.hasOwn(found, name) ? found[name] : undefined;
  return entriesOf(expected).flatMap(({ key, value }) => differences(`${what}.${key.text}`, value, member(key.text)));
}

function checkPlay(keys: ExampleKeys, action: Action, scene: Scene, answers: Answers): Problem[] {
  const chance = { typed: readTypedRolls(keys.rolls), answers };
  if (!keys.rolls && !keys.outcome && !keys.lost && !keys.changes) {
    return differences("values", keys.values, keys.values && previewOf(action, scene).values);
  }
  const played = playOrPause(action, scene, chance);
  if ("wanted" in played) return refuse("example-needs-roll", { name: played.wanted.slot.name });
  const { outcome, lost, values } = traceOf(played);
  const memories = scene.rulebook.conditions.flatMap(({ name, remembers }) =>
    remembers.map((field) => ({ ...field, name: `${name}.${field.name}` })),
  );
  const states = applyChanges(scene.sheets, played.changes).map((sheet, index) => [
    ROLES[index],
    // A stat hides what is implied under the same name.
    plainValues(
      [...scene.rulebook.fields, ...memories, ...scene.rulebook.stats].map((field) => [
        field,
        sheet && statValue(sheet, field, scene.rulings),
      ]),
    ),
  ]);
  const changes = Object.fromEntries(states);
  const lostByRole = { ...lost, self: lost.attacker };
  return [
    ...differences("outcome", keys.outcome, outcome),
    ...differences("lost", keys.lost, keys.lost?.kind === "scalar" ? lost.target : lostByRole),
    ...differences("values", keys.values, values),
    ...differences("changes", keys.changes, { ...changes, self: changes.attacker }),
  ];
}

/** A condition's name stands for the save that ends it. */
function findTrigger({ triggers }: Rulebook, tree: Tree): Action {
  const known = new Map(triggers.map(({ action, against }) => [(against ?? action).name, action]));
  const found = known.get(textIn(tree));
  if (found) return found;
  throw new Refusal([unknownName("unknown-trigger", textIn(tree), known.keys(), { place: tree.place })]);
}

/** The ally joins in an action that can be taken together. */
function readExampleScene(voice: Voice, rulebook: Rulebook, keys: ExampleKeys): { action: Action; scene: Scene } {
  checkOneOf(keys, "action", "trigger");
  checkOneOf(keys, "attacker", "self");
  const roles = { ...keys, attacker: keys.self ?? keys.attacker };
  const { action, scene } = readScene(
    voice,
    rulebook,
    roles,
    undefined,
    keys.trigger && findTrigger(rulebook, keys.trigger),
  );
  const facts = {
    ...USUAL_FACTS,
    ...(keys.attempt && { attempt: readAtLeast(keys.attempt, 1) }),
    ...(keys.amount && { amount: readAtLeast(keys.amount, 0) }),
  };
  const [attacker, , ally] = scene.sheets;
  const group = (name: GroupName): readonly Sheet[] =>
    name === "attackers" && action.together && attacker && ally
      ? [attacker, ally]
      : new ActionFrame(action, scene).group(name);
  return { action, scene: { ...scene, facts, group } };
}

function runExample(voice: Voice, rulebook: Rulebook, tree: Tree, number: number): ExampleResult {
  const problems = new ProblemList();
  const keys = readKeys(tree, KEYS.example, problems);
  const name = keys.name?.kind === "scalar" ? textIn(keys.name) : `#${number}`;
  const run = (): void => {
    if (!EXPECTATIONS.some((key) => keys[key])) refuse("example-checks-nothing");
    const { action, scene } = readExampleScene(voice, rulebook, keys);
    const answers = readAnswers(rulebook, [action], keys.choices);
    inContext({ place: keys.choices?.place }, () => checkOffered(action, scene, answers));
    for (const found of [...checkPlay(keys, action, scene, answers), ...checkOdds(keys, action, scene, answers)])
      problems.add({ ...found, within: [name] });
  };
  problems.attempt(() => inContext({ place: tree.place, within: name }, run));
  return { name, problems: problems.all };
}

/** Runs the examples that a rulebook carries as self-checks. */
export function runExamples(voice: Voice, rulebook: Rulebook): ExampleResult[] {
  return rulebook.examples.map((tree, index) => runExample(voice, rulebook, tree, index + 1));
}

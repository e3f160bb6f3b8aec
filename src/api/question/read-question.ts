import {
  asScalar,
  checkFormat,
  entriesOf,
  itemsOf,
  type Keyed,
  readKeys,
  readOneOf,
  readYesNo,
  required,
  textIn,
} from "../../document/read.js";
import type { Tree } from "../../document/tree.js";
import { readCarriedRules, rulebookFrom } from "../../encounter/carried-rules.js";
import { conditionData, readHeldCondition } from "../../encounter/held-conditions.js";
import { MEASURES } from "../../forecast/sweep.js";
import { LIMITS } from "../../problem/limits.js";
import { unknownName } from "../../problem/names.js";
import { inContext, Refusal, refuse } from "../../problem/problem.js";
import { ProblemList } from "../../problem/problem-list.js";
import { findAction } from "../../resolve/scene.js";
import { FieldReader } from "../../rulebook/given.js";
import type { Field } from "../../rulebook/parts/field.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { checkRange, readWholeNumber } from "../../rulebook/values.js";
import type { Lineup, Member, Texts } from "./lineup.js";
import {
  type AxisChoice,
  MOST_DICE_COMPARED,
  type OddsQuestion,
  type Pin,
  QUESTION_FORMAT,
  questionAbout,
  READINGS,
  VIEWS,
} from "./question.js";
import { DUELLISTS, TARGET_CHOICES } from "./terms.js";

const QUESTION_KEYS = [
  ...(["format", "subject", "view", "reading", "lineup", "pin", "matchup", "pinned"] as const),
  ...(["measure", "rows", "columns", "runs", "targets", "seed", "dice", "best"] as const),
];

function keysOf<Key extends string>(tree: Tree | undefined, keys: readonly Key[]): Keyed<Key> {
  const problems = new ProblemList();
  const found = readKeys(tree, keys, problems);
  problems.throwIfAny();
  return found;
}

function typedIn(tree: Tree | undefined): string {
  return tree ? asScalar(tree).text : "";
}

function within(name: string, count: number, from: number, to: number): number {
  inContext({ within: name }, () => checkRange(count, { from, to }));
  return count;
}

/** A wrong value can be corrected in its form. A wrong name could not, so it is refused here. */
function readTexts(tree: Tree | undefined, fields: readonly Field[]): Texts {
  const known = fields.map(({ name }) => name);
  const entries = entriesOf(tree).map(({ key, value }) => {
    if (!known.includes(key.text)) throw new Refusal([unknownName("unknown-key", key.text, known)]);
    return [key.text, typedIn(value)];
  });
  return Object.fromEntries(entries);
}

function readMember(tree: Tree, rulebook: Rulebook): Member {
  const { stats } = rulebook;
  const keys = keysOf(tree, ["name", "side", "stats", "weapons", "wields", "edits", "fullHp", "conditions", "hidden"]);
  const weapons = itemsOf(keys.weapons).map((item) => keysOf(item, ["name", "stats", "edits"]));
  const nameIn = (name: Tree | undefined): string => {
    within("name", typedIn(name).length, 0, 2 * LIMITS.nameLength);
    return typedIn(name);
  };
  return {
    name: nameIn(keys.name),
    side: nameIn(keys.side),
    stats: readTexts(keys.stats, stats),
    weapons: weapons.map((weapon) => ({
      name: nameIn(weapon.name),
      stats: readTexts(weapon.stats, stats),
      edits: weapon.edits && readTexts(weapon.edits, stats),
    })),
    wields: keys.wields && nameIn(keys.wields),
    edits: readTexts(keys.edits, stats),
    fullHp: keys.fullHp && typedIn(keys.fullHp),
    conditions:
      keys.conditions &&
      itemsOf(keys.conditions).map((item) => conditionData(readHeldCondition(new FieldReader(rulebook), item))),
    hidden: keys.hidden && readYesNo(keys.hidden),
  };
}

function readLineup(tree: Tree): Lineup {
  const keys = keysOf(tree, [
    "rules",
    "cast",
    "party",
    "attacker",
    "target",
    "action",
    "isWhole",
    "situation",
    "rulings",
  ]);
  const rules = readCarriedRules(required(keys.rules, "rules", tree));
  const rulebook = rulebookFrom(rules);
  const size = within("cast", itemsOf(keys.cast).length, 2, LIMITS.combatants);
  const positionOf = (role: "attacker" | "target"): number =>
    within(role, readWholeNumber(required(keys[role], role, tree)), 0, size - 1);
  const [attacker, target] = [positionOf("attacker"), positionOf("target")];
  if (attacker === target) refuse("link-damaged");
  return {
    rules,
    cast: itemsOf(keys.cast).map((item) => readMember(item, rulebook)),
    party: keys.party && typedIn(keys.party),
    attacker,
    target,
    action: keys.action && findAction(rulebook, textIn(keys.action)).name,
    isWhole: keys.isWhole && readYesNo(keys.isWhole),
    situation: readTexts(keys.situation, rulebook.situation),
    rulings: readTexts(keys.rulings, rulebook.rulings),
  };
}

function readAxisChoice(tree: Tree | undefined): AxisChoice {
  const { name, values } = keysOf(tree, ["name", "values"]);
  return { name: typedIn(name), values: typedIn(values) };
}

type Sampling = Omit<Pin, "lineup">;

function readSampling(keys: Keyed<keyof Sampling>, usual: Sampling): Sampling {
  return {
    runs: keys.runs ? within("runs", readWholeNumber(keys.runs), 1, LIMITS.simulationRuns) : usual.runs,
    targets: keys.targets ? readOneOf(keys.targets, TARGET_CHOICES) : usual.targets,
    seed: keys.seed ? textIn(keys.seed) : usual.seed,
  };
}

/** Format 1 has only a lineup under `pinned`, which is sampled as the question is. */
function readPin({ pin, pinned }: Keyed<"pin" | "pinned">, sampling: Sampling): Pin | undefined {
  if (!pin) return pinned && { ...sampling, lineup: readLineup(pinned) };
  const keys = keysOf(pin, ["lineup", "runs", "targets", "seed"]);
  return { ...readSampling(keys, sampling), lineup: readLineup(required(keys.lineup, "lineup", pin)) };
}

/** Reads a question from a link or from a browser's store. What it leaves out is as in a new one about `otherwise`. */
export function readQuestion(tree: Tree, otherwise: () => Lineup): OddsQuestion {
  checkFormat(tree, QUESTION_FORMAT);
  const keys = keysOf(tree, QUESTION_KEYS);
  // Format 1 calls the lineup `matchup`.
  const lineup = keys.lineup ?? keys.matchup;
  const usual = questionAbout(lineup ? readLineup(lineup) : otherwise());
  const dice = keys.dice ? itemsOf(keys.dice).map(typedIn) : usual.dice;
  within("dice", dice.length, 1, MOST_DICE_COMPARED);
  const sampling = readSampling(keys, usual);
  return {
    ...usual,
    ...sampling,
    subject: keys.subject ? readOneOf(keys.subject, ["combat", "dice"]) : usual.subject,
    view: keys.view ? readOneOf(keys.view, VIEWS) : usual.view,
    reading: keys.reading ? readOneOf(keys.reading, READINGS) : usual.reading,
    pin: readPin(keys, sampling),
    ...(keys.best && { best: itemsOf(keys.best).map((item) => readOneOf(item, DUELLISTS)) }),
    measure: keys.measure ? readOneOf(keys.measure, MEASURES) : usual.measure,
    rows: readAxisChoice(keys.rows),
    columns: readAxisChoice(keys.columns),
    dice,
  };
}

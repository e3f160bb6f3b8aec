import { Random } from "../chance/random.js";
import { entriesOf, readKeys, textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import type { Combatant } from "../encounter/encounter.js";
import type { Values } from "../formula/value.js";
import { unlessRefused } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { explanationOf } from "../report/explanation.js";
import { type Reference, referenceOf, type WorkedExample } from "../report/reference.js";
import { type Differences, differencesBetween } from "../report/reference-differences.js";
import { Wording } from "../report/wording.js";
import { traceOf } from "../resolve/explain.js";
import { play } from "../resolve/play.js";
import { readSource } from "../rulebook/built-in.js";
import { KEYS } from "../rulebook/keys.js";
import { loadRulebook } from "../rulebook/load.js";
import type { Field, Rulebook, RulebookSource } from "../rulebook/rulebook.js";
import { readScene, readTypedRolls } from "./request-scene.js";

/** All that the Rules screen and `tohit rules` say of a rulebook. */
export interface RulesPage {
  readonly reference: Reference;
  readonly example?: WorkedExample;
  /** For a house rule. */
  readonly differences?: Differences;
}

const NOBODY_IN_PARTICULAR: Tree = { kind: "mapping", entries: [] };

/** Plays one of a rulebook's examples, if it is an attack that these rules allow. Its missing dice are always the same. */
function workedExample(wording: Wording, tree: Tree, agreed: Values | undefined): WorkedExample | undefined {
  const { voice, rulebook } = wording;
  const keys = readKeys(tree, KEYS.example, new ProblemList());
  const { action, scene: written, attacker, target } = readScene(voice, rulebook, keys);
  if (action !== rulebook.attack) return undefined;
  const scene = { ...written, rulings: keys.rulings ? written.rulings : (agreed ?? written.rulings) };
  const trace = traceOf(play(action, scene, { typed: readTypedRolls(keys.rolls), random: Random.fromSeed("example") }));
  // The reader has thrown no dice.
  const lines = trace.lines.map((line) => ("origin" in line ? { ...line, origin: "rolled" as const } : line));
  const introduce = ({ name, stats }: Combatant): string[] => {
    const value = [...stats].map(([field, each]) => wording.setting(field, each, "line-value")).join(", ");
    return value ? [voice.text("line-word", { label: name, value })] : [];
  };
  const unusual = (fields: readonly Field[], values: Values): string[] =>
    fields.flatMap((field) => {
      const value = values[field.index];
      return value === undefined || value === field.default ? [] : [wording.setting(field, value)];
    });
  return {
    setting: [
      ...[attacker, ...(target ? [target] : [])].flatMap(introduce),
      ...unusual(rulebook.situation, scene.situation),
      ...unusual(rulebook.rulings, scene.rulings),
    ],
    ...explanationOf(wording, { ...trace, lines }),
  };
}

/** Examples that give their dice tell the most. A house rule falls back on its original's, played by its own rules. */
function firstExample(
  wording: Wording,
  inherited: readonly Tree[],
  rulings: Values | undefined,
): WorkedExample | undefined {
  const hasRolls = (tree: Tree): boolean =>
    tree.kind === "mapping" && tree.entries.some(({ key }) => key.text === "rolls");
  const all = [...wording.rulebook.examples, ...inherited];
  for (const tree of new Set([...all.filter(hasRolls), ...all, NOBODY_IN_PARTICULAR])) {
    const example = unlessRefused(() => workedExample(wording, tree, rulings));
    if (example) return example;
  }
  return undefined;
}

/** What a house rule would be if it changed nothing. One of an older format lacks what its original has gained since. */
function unchanged(source: RulebookSource): Rulebook {
  const format = entriesOf(readSource(source)).find(({ key }) => key.text === "format");
  return loadRulebook({
    text: `format: ${(format && textIn(format.value)) || 1}\nextends: original`,
    base: source.base,
  });
}

/** `rulings` are those of the fight that the page is read for. */
export function rulesPage(wording: Wording, rulings?: Values): RulesPage {
  const { voice, rulebook } = wording;
  const { base } = rulebook.source;
  const original = base && unlessRefused(() => unchanged(rulebook.source));
  const examples = (base && unlessRefused(() => loadRulebook(base).examples)) ?? [];
  const reference = referenceOf(wording, rulings);
  // A fight's rulings are no part of the house rule.
  const agreed = original?.rulings.map((field) => {
    const own = rulebook.rulings.find(({ name }) => name === field.name);
    const value = own && rulings?.[own.index];
    return value === undefined || value === own?.default ? field.default : value;
  });
  return {
    reference,
    example: firstExample(wording, examples, rulings),
    differences: original && differencesBetween(voice, reference, referenceOf(new Wording(voice, original), agreed)),
  };
}

// One action of one combatant at another, weighed under any version of a rulebook.
import { readScene } from "../../api/request-scene.js";
import { type Fraction, fractionToFloat } from "../../chance/fraction.js";
import { type Tree, treeOf } from "../../document/tree.js";
import type { Combatant } from "../../encounter/encounter.js";
import { type Problem, problemsOf } from "../../problem/problem.js";
import type { Voice } from "../../report/voice.js";
import { Wording } from "../../report/wording.js";
import { oddsOf } from "../../resolve/odds.js";
import { checkAble } from "../../resolve/scene.js";
import type { Field, Rulebook } from "../../rulebook/rulebook.js";
import { type Draft, draftOf } from "../form/draft.js";
import { exampleEncounter } from "../rules/lineage.js";

export type TrialPart = "attacker" | "target" | "situation" | "rulings";

/** Everything is by name, so that it outlives an edit. A name that a version lacks is passed over there. */
export interface EditorTrial extends Readonly<Record<TrialPart, Draft>> {
  readonly action?: string;
}

export interface Figure {
  /** The same in every version. */
  readonly key: string;
  readonly label: string;
  readonly kind: "chance" | "mean" | "outcome";
  readonly value: number;
}

export interface TrialOdds {
  readonly figures: readonly Figure[];
  readonly problems: readonly Problem[];
  /** What the trial gives, in words. */
  readonly given: readonly (readonly [TrialPart, string])[];
}

const NOTHING: EditorTrial = { attacker: new Map(), target: new Map(), situation: new Map(), rulings: new Map() };
const PARTS: readonly TrialPart[] = ["attacker", "target", "situation", "rulings"];
/** Examples that are tried as the first trial. */
const MOST_TRIED = 3;

function givenIn(rulebook: Rulebook, trial: EditorTrial, part: TrialPart): [Field, string][] {
  const fields = part === "situation" || part === "rulings" ? rulebook[part] : rulebook.stats;
  return fields.flatMap((field) => {
    const text = trial[part].get(field.name);
    return text === undefined ? [] : [[field, text]];
  });
}

function figuresOf(wording: Wording, trial: EditorTrial): Figure[] {
  const { voice, rulebook } = wording;
  const parts = PARTS.map((part) => {
    const given = givenIn(rulebook, trial, part).map(([{ name }, text]) => [name, text]);
    return [part, treeOf(Object.fromEntries(given))];
  });
  const named = rulebook.actions.has(trial.action ?? "") ? treeOf(trial.action) : undefined;
  const { action, scene } = readScene(voice, rulebook, { ...Object.fromEntries(parts), action: named });
  checkAble(action, scene);
  const odds = oddsOf(action, scene);
  const figure = (kind: Figure["kind"], key: string, label: string, value: Fraction): Figure => ({
    kind,
    key,
    label,
    value: fractionToFloat(value),
  });
  const ofTarget = [
    figure("chance", "hits", voice.text("web-editor-hits"), odds.hits),
    figure("mean", "damage", voice.text("web-editor-damage"), odds.damage.mean),
    ...odds.otherTracks.map(({ field: { key }, mean }) =>
      figure("mean", key, voice.text("web-editor-track", { label: wording.label(key) }), mean),
    ),
    figure("chance", "fells", voice.text("web-editor-fells"), odds.fellsTarget),
  ];
  return [
    ...(action.hasTarget ? ofTarget : []),
    ...odds.outcomes.map(([{ key }, chance]) => figure("outcome", key, wording.label(key), chance)),
  ];
}

function inWords(wording: Wording, field: Field, text: string): string {
  const value = wording.typed(text, field);
  return wording.voice.text("web-editor-given", { label: wording.label(field.key), value });
}

export function weighTrial(voice: Voice, rulebook: Rulebook, trial: EditorTrial): TrialOdds {
  const wording = new Wording(voice, rulebook);
  const given = PARTS.flatMap((part) => {
    const texts = givenIn(rulebook, trial, part).map(([field, text]) => inWords(wording, field, text));
    return texts.length > 0 ? [[part, texts.join(" · ")] as const] : [];
  });
  try {
    return { given, figures: figuresOf(wording, trial), problems: [] };
  } catch (error) {
    return { given, figures: [], problems: problemsOf(error) };
  }
}

function armed({ stats, weapons, wields }: Combatant): Draft {
  return draftOf([...stats, ...(weapons.find(({ name }) => name === wields)?.stats ?? [])]);
}

function fromEncounter(rulebook: Rulebook): EditorTrial[] {
  const [first, ...rest] = exampleEncounter(rulebook)?.combatants ?? [];
  const foe = rest.find(({ side }) => side !== first?.side);
  return first && foe ? [{ ...NOTHING, attacker: armed(first), target: armed(foe) }] : [];
}

function fromExample(example: Tree): EditorTrial {
  const entriesIn = (tree: Tree | undefined): [string, Tree][] =>
    tree?.kind === "mapping" ? tree.entries.map(({ key, value }) => [key.text, value]) : [];
  const draft = (part: TrialPart): Draft =>
    new Map(
      entriesIn(new Map(entriesIn(example)).get(part)).flatMap(([name, value]) =>
        value.kind === "scalar" ? [[name, value.text]] : [],
      ),
    );
  return { ...NOTHING, attacker: draft("attacker"), target: draft("target") };
}

/** One to start from. The defaults alone may not do, since a stat need not have one. */
export function firstTrial(voice: Voice, rulebook: Rulebook): EditorTrial {
  const candidates = [...fromEncounter(rulebook), ...rulebook.examples.slice(0, MOST_TRIED).map(fromExample)];
  return candidates.find((each) => weighTrial(voice, rulebook, each).problems.length === 0) ?? NOTHING;
}

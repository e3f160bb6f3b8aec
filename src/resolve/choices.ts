import { entriesOf, readOneOf, readYesNo, textIn } from "../document/read.js";
import { isBlank, type Pair, type Tree } from "../document/tree.js";
import type { Expression } from "../formula/expression.js";
import type { Frame } from "../formula/frame.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import { type Synonyms, wordingsOf } from "../rulebook/given.js";
import { labelOf, wordLabel } from "../rulebook/phrases.js";
import { type Action, type Answer, ATTACKER, type Rulebook, type Slot } from "../rulebook/rulebook.js";
import { unlessAbsent } from "../rulebook/scope.js";
import { ActionFrame, type Scene, Unrolled } from "./scene.js";

/** Answers to an action's choices, by the choice's name. */
export type Answers = ReadonlyMap<string, Answer>;

/** The answer that was given, if the choice is put and has it among its options. */
export function givenAnswer({ choice, name }: Slot, frame: Frame, answers: Answers): Answer | undefined {
  const answer = choice && answers.get(name);
  return answer !== undefined && choice?.options(frame).includes(answer) ? answer : undefined;
}

/** One answer as a person wrote it: yes or no, or an option by its name or its label. */
function readAnswer(rulebook: Rulebook, { choice, name }: Slot, tree: Tree, synonyms?: Synonyms): Answer {
  const words = choice?.all.filter((answer) => typeof answer === "string") ?? [];
  const labelled = words.flatMap((word) =>
    wordingsOf(wordLabel(rulebook, word), synonyms).map((label) => [label, word] as const),
  );
  return inContext({ within: name }, () =>
    words.length > 0 ? (new NameIndex(labelled).find(textIn(tree)) ?? readOneOf(tree, words)) : readYesNo(tree),
  );
}

/** Answers to the choices of some actions, as a person wrote them. */
export function readAnswers(
  rulebook: Rulebook,
  actions: readonly Action[],
  tree: Tree | undefined,
  synonyms?: Synonyms,
): Answers {
  const choices = new NameIndex(actions.flatMap((action) => action.choices.map((slot) => [slot.name, slot] as const)));
  const read = ({ key, value }: Pair): [string, Answer] => {
    const slot = choices.find(key.text);
    if (!slot) throw new Refusal([unknownName("unknown-choice", key.text, choices.names(), { place: key.place })]);
    return [slot.name, readAnswer(rulebook, slot, value, synonyms)];
  };
  return inContext(
    { within: "choices" },
    () =>
      new Map(
        entriesOf(tree)
          .filter(({ value }) => !isBlank(value))
          .map(read),
      ),
  );
}

/** Whether a condition is false whatever is rolled, as far as its `and`s show. */
function failsAnyway(condition: Expression, frame: ActionFrame): boolean {
  const { shape, parts } = condition;
  if (shape.kind === "logic" && shape.operator === "and") return parts.some((part) => failsAnyway(part, frame));
  try {
    return unlessAbsent(() => condition.run(frame)) === false;
  } catch (stop) {
    if (stop instanceof Unrolled) return false;
    throw stop;
  }
}

/** Refuses a yes to a choice that no roll could lead to. One that only this roll passes by is no mistake. */
export function checkOffered(action: Action, scene: Scene, answers: Answers): void {
  for (const { name, key, choice } of action.choices) {
    const answer = answers.get(name);
    const guards = answer && choice ? choice.guards(answer) : [];
    if (guards.some((guard) => failsAnyway(guard, new ActionFrame(action, scene)))) {
      const who = scene.sheets[choice?.by ?? ATTACKER]?.name ?? "";
      refuse(
        "choice-not-offered",
        { who, choice: { phrase: labelOf(scene.rulebook, key) } },
        { within: ["choices", name] },
      );
    }
  }
}

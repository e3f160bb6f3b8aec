import { newSeed, Random } from "../chance/random.js";
import { textIn } from "../document/read.js";
import type { Sheet } from "../formula/frame.js";
import type { Plain } from "../formula/value.js";
import { allSynonyms } from "../report/embedded.js";
import { explanationOf, explanationText } from "../report/explanation.js";
import type { Voice } from "../report/voice.js";
import { Wording } from "../report/wording.js";
import { applyChanges } from "../resolve/change.js";
import { checkOffered, readAnswers } from "../resolve/choices.js";
import { rollsOf, traceOf } from "../resolve/explain.js";
import { type Played, play } from "../resolve/play.js";
import { ROLES } from "../rulebook/rulebook.js";
import { changingFields, plainValues, statValue } from "../rulebook/sheet.js";
import { answering } from "./error.js";
import { MATCHUP_KEYS, type Matchup, readRequest, rulebookOf, type Stats } from "./request.js";
import { readScene, readTypedRolls } from "./request-scene.js";

export interface AttackRequest extends Matchup {
  /** Real dice and cards: for each named roll, its faces or its cards. The rest are rolled. */
  readonly rolls?: Readonly<Record<string, readonly (number | string)[]>>;
  /** Answers to the action's choices. One that isn't given takes its usual answer. */
  readonly choices?: Stats;
  readonly seed?: string;
  /** The attacker's nearest ally, who counts while standing. */
  readonly ally?: Stats;
  /** Another action than `attack`. */
  readonly action?: string;
}

export interface AttackAnswer {
  readonly outcome: string;
  /** Hit points lost. */
  readonly lost: { readonly target: number; readonly attacker: number; readonly ally: number };
  /** The values that the rulebook shows, by name. */
  readonly values: Readonly<Record<string, Plain>>;
  /** The new state of each combatant. Lay it over their stats to carry a fight on. */
  readonly changes: { readonly [Role in "attacker" | "target" | "ally"]?: Readonly<Record<string, Plain>> };
  /** Who fell by it. */
  readonly fallen: readonly ("attacker" | "target" | "ally")[];
  /** The faces or cards of each roll that was made. */
  readonly rolls: Readonly<Record<string, readonly (number | string)[]>>;
  /** The answer to each choice that was offered. */
  readonly choices?: Readonly<Record<string, boolean | string>>;
  /** A line that says what happened, and indented lines that say why. */
  readonly explanation: string;
  readonly seed: string;
}

/** A third of a hit point is the text `1/3` in a trace. */
function asNumber(value: Plain): number {
  const [numerator = 0, denominator = 1] = String(value).split("/").map(Number);
  return numerator / denominator;
}

export function attackAnswer(voice: Voice, played: Played, seed: string): AttackAnswer {
  const { rulebook, sheets } = played.scene;
  const trace = traceOf(played);
  const { outcome, lost, values, fallen } = trace;
  const { rulings } = played.scene;
  const stateOf = (sheet: Sheet): Record<string, Plain> => {
    const fields = [...changingFields(rulebook), ...rulebook.conditions.map(({ field }) => field)];
    return plainValues(fields.map((field) => [field, statValue(sheet, field, rulings)]));
  };
  const states = applyChanges(sheets, played.changes).flatMap((sheet, role) =>
    sheet ? [[ROLES[role], stateOf(sheet)]] : [],
  );
  return {
    outcome,
    lost: { target: asNumber(lost.target), attacker: asNumber(lost.attacker), ally: asNumber(lost.ally) },
    values,
    changes: Object.fromEntries(states),
    fallen,
    rolls: Object.fromEntries([...rollsOf(trace)].map(([name, { items }]) => [name, items])),
    ...(played.choices.length > 0 && {
      choices: Object.fromEntries(played.choices.map(({ slot, answer }) => [slot.name, answer])),
    }),
    explanation: explanationText(explanationOf(new Wording(voice, rulebook), trace)),
    seed,
  };
}

/** Resolves and explains one attack. */
export function attack(request: AttackRequest): AttackAnswer {
  return answering(request, (voice) => {
    const keys = readRequest(request, [...MATCHUP_KEYS, "rolls", "choices", "seed", "ally", "action"]);
    const { action, scene } = readScene(voice, rulebookOf(request.rules), keys, allSynonyms);
    const seed = keys.seed ? textIn(keys.seed) : newSeed();
    const answers = readAnswers(scene.rulebook, [action], keys.choices, allSynonyms);
    checkOffered(action, scene, answers);
    return attackAnswer(
      voice,
      play(action, scene, { random: Random.fromSeed(seed), typed: readTypedRolls(keys.rolls), answers }),
      seed,
    );
  });
}

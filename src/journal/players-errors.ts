// What the players may be told of a command that is refused. A new kind of problem is secret until it is listed here.

import { findNamed } from "../encounter/encounter.js";
import { type Problem, problemsOf, refuse, type Saying, unlessRefused } from "../problem/problem.js";
import type { FightCommand } from "./commands.js";
import { currentFighter, listedFighters } from "./fight.js";
import type { FightState } from "./state.js";

const codes = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** These tell nothing that the players don't know. */
const OPEN = codes(`
  unknown-combatant unknown-action unknown-roll unknown-choice unknown-situation unknown-option unknown-key
  missing-key missing-combatant expected-yes-no expected-count expected-number-value not-whole not-a-face
  repeated-target not-a-target target-down attacker-down cannot-act nobody-stands
  other-question nothing-to-answer answer-first initiative-not-asked nothing-to-amend
`);

/** These tell of the weapons, the dice or the cards of whoever acts. */
const OPEN_OF_THEIR_OWN = codes(`
  unknown-weapon too-many-targets cannot-pay no-action-left not-an-answer
  impossible-face too-many-faces too-few-faces impossible-total total-not-enough
  unknown-card card-count card-already-played card-not-in-hand too-many-cards
`);

/** A rulebook's own sentence is open if it has no values but names. */
function isOpen({ code, args, within }: Problem, isTheirOwn: boolean): boolean {
  if (within?.[0] === "dice") return true;
  if (code !== "rule-says") return OPEN.has(code) || (isTheirOwn && OPEN_OF_THEIR_OWN.has(code));
  const { values = {} } = args.text as Saying;
  return isTheirOwn && Object.keys(values).every((name) => name === "attacker" || name === "target" || name === "ally");
}

/** Whether the one who acts in a command is on the players' side. */
export function isPlayersCommand(state: FightState, command: FightCommand): boolean {
  const name = command.do === "act" ? command.attacker : "who" in command ? command.who : undefined;
  const inSight = listedFighters(state).filter(({ hidden }) => !hidden);
  const actor = typeof name === "string" ? unlessRefused(() => findNamed(inSight, name)) : currentFighter(state);
  return actor !== undefined && actor.side === state.party;
}

/** Runs work whose errors the players will see. */
export function keepingSecrets<T>(isTheirOwn: boolean, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (problemsOf(error).every((problem) => isOpen(problem, isTheirOwn))) throw error;
    return refuse("ask-game-master");
  }
}

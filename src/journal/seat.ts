// What a player may do, and be told when it goes wrong.

import { findNamed } from "../encounter/encounter.js";
import { type Problem, problemsOf, refuse, type Saying } from "../problem/problem.js";
import type { FightCommand } from "./commands.js";
import { currentFighter, type Fight, listedFighters } from "./fight.js";

/** The command as the fight takes it from a player. It refuses all that is the game master's to do. */
export function seatsCommand(fight: Fight, command: FightCommand, seat: readonly number[]): FightCommand {
  const { state } = fight;
  const own = listedFighters(state).filter(({ id }) => seat.includes(id));
  const isOwnTurn = !state.isPreparing && !state.errand && own.some(({ id }) => id === state.current);
  if (own.length === 0) refuse("not-for-players");
  if (command.do === "answer") return command;
  if (command.do === "roll") return { ...command, secret: false };
  if (command.do !== "act" && command.do !== "next" && command.do !== "wield") return refuse("not-for-players");
  if (!isOwnTurn) refuse("not-your-turn");
  const name = currentFighter(state)?.name as string;
  if (command.do !== "act" && command.do !== "wield") return { do: "next", ask: true };
  const actor = command.do === "wield" ? command.who : command.attacker;
  if (actor !== undefined && findNamed(own, actor).name !== name) refuse("not-your-turn");
  if (command.do === "wield") return command;
  const { action, targets, attempts, weapon, situation } = command;
  return { do: "act", action, targets, attempts, weapon, situation, ask: true };
}

/** Problems that tell nothing which the players don't know. A new kind of problem is secret until it is listed here. */
const OPEN_PROBLEMS: ReadonlySet<string> = new Set([
  ...[
    "unknown-combatant",
    "unknown-action",
    "unknown-weapon",
    "unknown-roll",
    "unknown-choice",
    "unknown-situation",
    "unknown-option",
  ],
  ...[
    "unknown-key",
    "missing-key",
    "missing-combatant",
    "expected-yes-no",
    "expected-count",
    "expected-number-value",
    "not-whole",
  ],
  ...[
    "too-many-targets",
    "repeated-target",
    "not-a-target",
    "target-down",
    "attacker-down",
    "cannot-act",
    "cannot-pay",
    "no-action-left",
  ],
  ...["not-a-face", "impossible-face", "too-many-faces", "too-few-faces", "impossible-total", "total-not-enough"],
  ...["unknown-card", "card-count", "card-already-played", "card-not-in-hand", "too-many-cards"],
  ...[
    "other-question",
    "not-an-answer",
    "nothing-to-answer",
    "answer-first",
    "initiative-not-asked",
    "nobody-stands",
    "nothing-to-amend",
  ],
]);

/** A rulebook's own sentence is open if it has no values but names. */
function isOpen({ code, args, within }: Problem): boolean {
  if (within?.[0] === "dice") return true;
  if (code !== "rule-says") return OPEN_PROBLEMS.has(code);
  const { values = {} } = args.text as Saying;
  return Object.keys(values).every((name) => name === "attacker" || name === "target" || name === "ally");
}

/** Runs work whose errors the players will see. */
export function keepingSecrets<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (problemsOf(error).every(isOpen)) throw error;
    return refuse("ask-game-master");
  }
}

import { dealt } from "../combat/hands.js";
import { handsInUse } from "../resolve/piles.js";
import type { Hands } from "../rulebook/parts/fight.js";
import { act, auto } from "./act.js";
import { answer } from "./answer.js";
import { holderIn, shuffleOf } from "./attempt.js";
import type { AmendCommand, FightCommand } from "./commands.js";
import { liftCondition, setCondition } from "./conditions.js";
import { describe, edit, setRules, setRulings } from "./edit.js";
import { roll } from "./free-roll.js";
import { rest, shiftHitPoints } from "./hit-points.js";
import { addCombatants, duplicate, remove } from "./membership.js";
import type { Scribe } from "./scribe.js";
import { begin, checkNotWaiting, giveTurn, move, passTurn, resumeTurns, setInitiative } from "./turns.js";
import { setWeapon, takeInHand } from "./weapons.js";

type Handlers = {
  readonly [Verb in Exclude<FightCommand["do"], "amend">]: (
    scribe: Scribe,
    command: FightCommand & { do: Verb },
  ) => void;
};

const HANDLERS: Handlers = {
  act,
  auto,
  answer,
  begin,
  next: passTurn,
  turn: giveTurn,
  damage: shiftHitPoints,
  heal: shiftHitPoints,
  rest,
  roll,
  edit,
  weapon: setWeapon,
  add: addCombatants,
  duplicate,
  remove,
  wield: (scribe, { who, weapon }) => takeInHand(scribe, scribe.find(who), weapon),
  condition: setCondition,
  lift: liftCondition,
  initiative: setInitiative,
  move,
  rulings: setRulings,
  rules: setRules,
  describe,
  note: (scribe, { text, secret }) => scribe.log({ kind: "note", text, isSecret: secret === true }),
};

/** These change nothing that a half-finished attempt has read. */
const WHILE_WAITING: ReadonlySet<string> = new Set(["answer", "note", "roll", "describe", "add", "duplicate"]);

/** After any command: everyone has a hand, and it is someone's turn if it can be. */
export function dealAndResume(scribe: Scribe): void {
  const { rulebook, rulings } = scribe.battlefield.setting;
  const inUse = handsInUse(rulebook, rulings);
  const holders = (hands: Hands): string[] => scribe.battlefield.listed.map((who) => holderIn(scribe, hands, who));
  if (inUse.length > 0 && !scribe.books.errand) scribe.piles = dealt(inUse, scribe.piles, holders, shuffleOf(scribe));
  resumeTurns(scribe);
}

/** Any command but an amendment, which carries others out itself. */
export function handle(scribe: Scribe, command: Exclude<FightCommand, AmendCommand>): void {
  if (!WHILE_WAITING.has(command.do)) checkNotWaiting(scribe);
  (HANDLERS[command.do] as (scribe: Scribe, command: FightCommand) => void)(scribe, command);
  dealAndResume(scribe);
}

import { newSeed, Random } from "../chance/random.js";
import { type Encounter, withRolledHp } from "../encounter/encounter.js";
import { refuse } from "../problem/problem.js";
import { type Wanted, wantedBy } from "../resolve/chance-source.js";
import { plainValues } from "../rulebook/sheet.js";
import { act } from "./act.js";
import { amend } from "./amend.js";
import { beginRound, move, passTurn, resumeTurns, setInitiative, takeTurn } from "./clock.js";
import type { CommandOf, FightCommand } from "./commands.js";
import { liftCondition, setCondition } from "./conditions.js";
import { Draft } from "./draft.js";
import { describe, edit, setRulings, shiftHitPoints, wield } from "./edit.js";
import { type Fight, type FightEvent, listedFighters, rulesOf } from "./fight.js";
import { FightRules } from "./fighter.js";
import { add, duplicate, remove } from "./membership.js";
import { patched } from "./patch.js";
import type { FightState } from "./state.js";
import { checkState } from "./validate.js";

type Handler<Command> = (draft: Draft, command: Command, random: Random | undefined) => void;
type Handlers = { readonly [Verb in FightCommand["do"]]: Handler<CommandOf<Verb>> };

const HANDLERS: Handlers = {
  act,
  amend,
  next: passTurn,
  damage: shiftHitPoints,
  heal: shiftHitPoints,
  edit,
  add,
  duplicate,
  remove,
  wield,
  condition: setCondition,
  lift: liftCondition,
  initiative: setInitiative,
  move,
  rulings: setRulings,
  describe,
  note: (draft, { text, secret }) => draft.log({ kind: "note", text, isSecret: secret === true }),
};

function withEvent(fight: Fight, event: FightEvent, undone: Fight["undone"]): Fight {
  return { ...fight, events: fight.events.concat([event]), undone, state: patched(fight.state, [event.patch]) };
}

function carryOut(draft: Draft, command: FightCommand, random: Random | undefined): void {
  (HANDLERS[command.do] as Handler<never>)(draft, command as never, random);
  resumeTurns(draft);
}

/** Rolls initiative and gives the first turn. */
export function startFight(
  { title, rulebook, rulings: values, party, combatants }: Encounter,
  seed = newSeed(),
): Fight {
  const rulings = plainValues(rulebook.rulings.map((field) => [field, values[field.index]]));
  const rules = new FightRules(rulebook, rulings);
  const random = Random.fromSeed(seed);
  const fighters = combatants.map((combatant, index) =>
    rules.enlist(withRolledHp(rulebook, combatant, random), index + 1),
  );
  const start: FightState = {
    title,
    party: party ?? fighters[0]?.side,
    rulings,
    fighters: Object.fromEntries(fighters.map((fighter) => [fighter.id, fighter])),
    nextId: fighters.length + 1,
    order: fighters.map(({ id }) => id),
    isOrderByHand: false,
    round: 0,
    isRoundUnderWay: false,
    random: random.state(),
  };
  const draft = new Draft({ rulebook, seed, start, events: [], undone: [], state: start });
  beginRound(draft);
  takeTurn(draft);
  return withEvent(draft.fight, draft.toEvent(), []);
}

/** The fight with one more event. Rolls that the command doesn't give are rolled. What was undone is then gone. */
export function perform(fight: Fight, command: FightCommand): Fight {
  const draft = new Draft(fight);
  carryOut(draft, command, draft.random);
  return withEvent(fight, draft.toEvent(), []);
}

/** For real dice and cards: the one that a command needs next, or `undefined` once its `rolls` are enough. */
export function wantedFor(fight: Fight, command: FightCommand): Wanted | undefined {
  return wantedBy(() => rehearse(fight, command));
}

/** Tries a command without a generator, and without keeping what it does. */
export function rehearse(fight: Fight, command: FightCommand): void {
  carryOut(new Draft(fight), command, undefined);
}

export function canUndo({ events }: Fight): boolean {
  return events.length > 1;
}

export function undo(fight: Fight): Fight {
  if (!canUndo(fight)) refuse("nothing-to-undo");
  const events = fight.events.slice(0, -1);
  const state = patched(
    fight.start,
    events.map(({ patch }) => patch),
  );
  return checkState({ ...fight, events, state, undone: [...fight.undone, ...fight.events.slice(-1)] });
}

export function redo(fight: Fight): Fight {
  return checkState(withEvent(fight, fight.undone.at(-1) ?? refuse("nothing-to-redo"), fight.undone.slice(0, -1)));
}

/** The fighters as they are now, as an encounter. */
export function encounterNow(fight: Fight): Encounter {
  const rules = rulesOf(fight);
  const combatants = listedFighters(fight.state).map((fighter) => rules.combatant(fighter));
  const { title, party } = fight.state;
  return { title, party, rulebook: fight.rulebook, rulings: rules.rulings, combatants };
}

/** Those who still stand, with their wounds and spent shots, to start the next encounter with. */
export function survivorsOf(fight: Fight): Encounter {
  const rules = rulesOf(fight);
  const standing = listedFighters(fight.state).filter((fighter) => rules.isStanding(fighter));
  return {
    rulebook: fight.rulebook,
    rulings: rules.rulings,
    combatants: standing.map((fighter) => rules.combatant(fighter)),
  };
}

import { newSeed, Random } from "../chance/random.js";
import { NOBODY, newCombat } from "../combat/combat.js";
import { DONE, WAITING } from "../combat/order.js";
import { type Encounter, partyOf } from "../encounter/encounter.js";
import { refuse } from "../problem/problem.js";
import { Waiting, type Wanted } from "../resolve/chance-source.js";
import { withHolders } from "../resolve/piles.js";
import { plainValues } from "../rulebook/sheet.js";
import { amend } from "./amend.js";
import { stopOn } from "./answer.js";
import type { AmendCommand, FightCommand } from "./commands.js";
import type { Stop } from "./drive.js";
import type { Entry } from "./entry.js";
import { type FightEvent, type Journal, rulesOf, stateBefore, withState } from "./fight.js";
import { dealAndResume, handle } from "./handlers.js";
import { beginRound, rollRound } from "./initiative.js";
import { enter } from "./membership.js";
import { inOwnNames } from "./own-names.js";
import { patchBetween, patched } from "./patch.js";
import { isPlayersCommand, keepingSecrets } from "./players-errors.js";
import { Scribe } from "./scribe.js";
import { seatsCommand } from "./seat.js";
import type { FightState } from "./state.js";
import { checkState } from "./validate.js";

function withEvent(fight: Journal, event: FightEvent, undone: Journal["undone"]): Journal {
  return withState({ ...fight, events: fight.events.concat([event]), undone }, patched(fight.state, [event.patch]));
}

/** The combatants are on the battlefield, and nothing has been rolled but what they roll on joining. */
function mustered(encounter: Encounter, seed: string, rollsStats: boolean): Journal {
  const { title, rulebook, combatants } = encounter;
  const empty: FightState = {
    ...{ title, party: partyOf(encounter), fighters: {}, nextId: 1, order: [], round: 0 },
    ...{ isOrderByHand: false, isPreparing: true, isRoundUnderWay: false },
    rulings: plainValues(rulebook.rulings.map((field) => [field, encounter.rulings[field.index]])),
    random: Random.fromSeed(seed).state(),
  };
  const blank = { firstRulebook: rulebook, seed, start: empty, events: [], undone: [] };
  const scribe = new Scribe(withState(blank, empty));
  const ids = combatants.map((combatant) => enter(scribe, combatant, rollsStats));
  scribe.machine.load(newCombat(ids));
  scribe.piles = withHolders(encounter.piles ?? {}, new Map(combatants.map(({ name }, at) => [name, String(ids[at])])));
  const start = patched({} as FightState, [patchBetween({}, scribe.state)]);
  return withState({ ...blank, start }, start);
}

/** Rolls initiative and shows who begins. The fight is then being prepared, until something happens in it. */
export function startFight(encounter: Encounter, seed = newSeed()): Journal {
  const fight = mustered(encounter, seed, true);
  const scribe = new Scribe(fight);
  beginRound(scribe);
  rollRound(scribe, {});
  dealAndResume(scribe);
  return withEvent(fight, { round: 0, entries: scribe.entries, patch: patchBetween(fight.state, scribe.state) }, []);
}

/** A fight with no initiative and no rounds, for one action or one rest outside any fight. It is this one's turn. */
export function asideFrom(encounter: Encounter, seed: string, position = 0): Journal {
  const scribe = new Scribe(mustered(encounter, seed, false));
  const { combat, battlefield, machine } = scribe;
  const who = battlefield.listed[position] ?? NOBODY;
  machine.beginRound();
  Object.assign(combat, {
    stage: "acting",
    current: who,
    marks: combat.marks.map((_, at) => (at === position ? DONE : WAITING)),
  });
  scribe.set({ isPreparing: undefined });
  dealAndResume(scribe);
  return withState({ ...scribe.fight, start: scribe.state }, scribe.state);
}

export interface PerformOptions {
  /** The fighters of the player whose command it is. */
  readonly seat?: readonly number[];
  /** A command that asks stops for these fighters' dice too, as for players at the live table. */
  readonly diceOf?: readonly number[];
  /** Errors are for the players' eyes, whoever gave the command. */
  readonly forPlayers?: boolean;
  readonly onAttempt?: Scribe["onAttempt"];
}

function outcomeOf(
  fight: Journal,
  command: FightCommand,
  { seat, forPlayers, diceOf, onAttempt }: PerformOptions,
): { state: FightState; entries: Entry[] } {
  if (command.do === "amend") return amend(fight, command);
  const scribe = new Scribe(fight);
  Object.assign(scribe, { seat, diceOf, onAttempt, knowsHidden: !seat && !forPlayers });
  handle(scribe, command);
  return scribe;
}

/**
 * The fight with one more event. Rolls that the command doesn't give are rolled. What was undone is then gone.
 * An answer joins the event that was waiting for it, so that undo takes back a whole action.
 */
export function perform(fight: Journal, given: FightCommand, options: PerformOptions = {}): Journal {
  const { seat, forPlayers } = options;
  const command = seat ? seatsCommand(fight, given, seat) : given;
  const work = (): ReturnType<typeof outcomeOf> => outcomeOf(fight, command, options);
  const { state, entries } =
    seat || forPlayers ? keepingSecrets(seat !== undefined || isPlayersCommand(fight.state, command), work) : work();
  const last = fight.events.at(-1);
  if (command.do === "answer" && last && "errand" in last.patch && last.command?.do !== "answer") {
    const earlier = withState(
      { ...fight, events: fight.events.slice(0, -1) },
      stateBefore(fight, fight.events.length - 1),
    );
    return withEvent(
      earlier,
      { ...last, entries: [...last.entries, ...entries], patch: patchBetween(earlier.state, state) },
      [],
    );
  }
  const event = { round: fight.state.round, command: inOwnNames(rulesOf(fight).reader, command), by: seat, entries };
  return withEvent(fight, { ...event, patch: patchBetween(fight.state, state) }, []);
}

/** For real dice: the die or card that an amendment needs next, or `undefined` once its `rolls` are enough. */
export function wantedToAmend(fight: Journal, command: AmendCommand): Wanted | undefined {
  try {
    amend(fight, command, true);
    return undefined;
  } catch (stop) {
    if (stop instanceof Waiting) return stop.wanted;
    throw stop;
  }
}

/** What the fight has stopped for, if anything. */
export function waitingFor(fight: Journal): Stop | undefined {
  return fight.state.errand && stopOn(new Scribe(fight));
}

export function canUndo({ events }: Journal): boolean {
  return events.length > 1;
}

export function undo(fight: Journal): Journal {
  if (!canUndo(fight)) refuse("nothing-to-undo");
  const [events, undone] = [fight.events.slice(0, -1), [...fight.undone, ...fight.events.slice(-1)]];
  return checkState({ ...fight, events, undone }, stateBefore(fight, events.length));
}

export function redo(fight: Journal): Journal {
  const event = fight.undone.at(-1) ?? refuse("nothing-to-redo");
  return checkState(
    { ...fight, events: [...fight.events, event], undone: fight.undone.slice(0, -1) },
    patched(fight.state, [event.patch]),
  );
}

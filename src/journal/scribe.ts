import { Random } from "../chance/random.js";
import { usualSetting } from "../combat/battlefield.js";
import { type Combat, copyOf, NOBODY, newCombat } from "../combat/combat.js";
import { Machine } from "../combat/machine.js";
import { hasHadTurn, isSimultaneous, type Standings, type TurnOrder, turnOrderOf } from "../combat/order.js";
import { PlainBattlefield } from "../combat/plain-battlefield.js";
import { type Combatant, findNamed } from "../encounter/encounter.js";
import { unlessRefused } from "../problem/problem.js";
import type { Piles } from "../resolve/piles.js";
import type { Played } from "../resolve/play.js";
import type { Scene } from "../resolve/scene.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import type { Entry, Who } from "./entry.js";
import { fightersInOrder, type Journal, listedFighters, rulesOf } from "./fight.js";
import { derivedConditions, type FightRules, storedForm, withTimersOf } from "./fighter.js";
import type { Replay } from "./replay.js";
import type { Fighter, FightState } from "./state.js";

type Initiative = Pick<Fighter, "initiative" | "isInitiativeTyped">;

/** The parts of the state that the machine knows nothing of. */
type Books = Omit<FightState, "fighters" | "order" | "round" | "current" | "turn" | "random" | "piles">;

/** Between two rounds, timers already count from the coming one. */
function timersRound({ round, stage }: Pick<Combat, "round" | "stage">): number {
  return stage === "round" ? round + 1 : round;
}

function combatOf(state: FightState, turnOrder: TurnOrder): Combat {
  const { round, current = NOBODY, turn, isPreparing } = state;
  const marks = fightersInOrder(state).map(({ mark }): number => mark);
  const parts = turn ?? { stage: current === NOBODY ? "round" : "acting", mayAct: true, left: [1] };
  const combat = {
    ...newCombat(turnOrder.order),
    ...parts,
    round,
    turnOrder,
    marks,
    current: isPreparing ? NOBODY : current,
  };
  return copyOf(combat as Combat);
}

/**
 * Writes one event. It unpacks a fight's state into a battlefield and a machine, commands work on those, and it then
 * packs them again. A refusal halfway leaves the fight as it was.
 */
export class Scribe {
  readonly fight: Journal;
  readonly battlefield: PlainBattlefield;
  readonly entries: Entry[] = [];
  readonly initiatives: Map<number, Initiative>;
  machine: Machine;
  books: Books;
  piles: Piles;
  random: Random;
  /** A player's fighters, where the command is a player's. */
  seat?: readonly number[];
  /** Fighters whose players throw their own dice. */
  diceOf?: readonly number[];
  /** Names can find those who are hidden. */
  knowsHidden = true;
  /** Present while an amendment plays this event again. */
  replay?: Replay;
  /** Is told of each attempt, with the sheets that it landed on. */
  onAttempt?: (played: Played, sheets: Scene["sheets"]) => void;
  /** In a fight that is being prepared: who would begin. */
  opener: number | undefined;
  readonly #unpacked: ReadonlyMap<number, Combatant>;
  #shownTurn: string;

  constructor(fight: Journal) {
    const { fighters, order, round, current, turn, random, piles, ...books } = fight.state;
    const rules = rulesOf(fight);
    const base = timersRound({ round, stage: turn?.stage ?? (current === undefined ? "round" : "acting") });
    const listed = listedFighters(fight.state);
    this.fight = fight;
    this.books = books;
    this.piles = Object.fromEntries(piles ?? []);
    this.random = Random.fromState(random);
    this.initiatives = new Map(
      listed.map(({ id, initiative, isInitiativeTyped }) => [id, { initiative, isInitiativeTyped }]),
    );
    this.#unpacked = new Map(
      listed.map((each) => [each.id, withTimersOf(each, rules.combatant(each), fight.state, base)]),
    );
    this.battlefield = new PlainBattlefield(usualSetting(rules), this.#unpacked);
    this.battlefield.isSpared = (_, other): boolean => this.battlefield.combatant(other).hidden;
    this.machine = this.#machineFor(combatOf(fight.state, this.turnOrderOf(order)));
    this.opener = current;
    this.#shownTurn = `${round} ${current}`;
  }

  get rulebook(): Rulebook {
    return this.battlefield.setting.rulebook;
  }

  get rules(): FightRules {
    return rulesOf({ rulebook: this.rulebook, state: this.books, synonyms: this.fight.synonyms });
  }

  get combat(): Combat {
    return this.machine.combat;
  }

  /** For dice that belong to no attempt. An amendment must find them as they fell the first time. */
  get ownRandom(): Random {
    return this.replay?.random ?? this.random;
  }

  /** It is no fight at all, but one action that someone wants to see. */
  get isAside(): boolean {
    return this.fight.events.length === 0;
  }

  /** Whose turn it is, or `NOBODY`. */
  get current(): number {
    return this.books.isPreparing ? (this.opener ?? NOBODY) : this.combat.current;
  }

  set(changes: Partial<Books>): void {
    this.books = { ...this.books, ...changes };
  }

  /** Goes on under other rules or rulings. */
  setRules(rules: FightRules): void {
    this.battlefield.setting = usualSetting(rules);
    this.machine = this.#machineFor({ ...this.combat, turnOrder: this.turnOrderOf(this.combat.turnOrder.order) });
  }

  /** Looks a name up, and if that fails, each of its other names. */
  lookUp<T>(name: string, find: (name: string) => T): T {
    let found = unlessRefused(() => find(name));
    for (const other of found === undefined ? (this.fight.otherNames?.(name) ?? []) : [])
      found ??= unlessRefused(() => find(other));
    return found ?? find(name);
  }

  /** `Orc` finds the first orc who `isLikely`. */
  find(name: string, isLikely: (who: number) => boolean = () => true): number {
    const known = this.battlefield.listed.map((id) => ({
      id,
      name: this.battlefield.nameOf(id),
      hidden: this.battlefield.combatant(id).hidden,
    }));
    const open = known.filter(({ hidden }) => this.knowsHidden || !hidden);
    return this.lookUp(name, (each) => findNamed(open, each, ({ id }) => isLikely(id)).id);
  }

  /** For a blow: `Orc` finds the first orc who stands, and is in sight if any such is. */
  findStanding(name: string): number {
    const { battlefield } = this;
    const seenOne = this.find(name, (who) => battlefield.isStanding(who) && !battlefield.combatant(who).hidden);
    return battlefield.isStanding(seenOne) ? seenOne : this.find(name, (who) => battlefield.isStanding(who));
  }

  /** Each once, however often it is named. */
  findAll(names: readonly string[]): number[] {
    return [...new Set(names.map((name) => this.find(name)))];
  }

  isPlayer(who: number): boolean {
    return this.battlefield.sideOf(who) === this.books.party;
  }

  hasHadTurn(who: number): boolean {
    const { turnOrder, marks } = this.combat;
    return who === this.current || hasHadTurn(marks[turnOrder.order.indexOf(who)]);
  }

  /** What an order of turns depends on, for fighters in some order. */
  standingsOf(ids: readonly number[]): Standings {
    const { rulebook, rulings } = this.battlefield.setting;
    return {
      turns: rulebook.turns,
      isSimultaneous: isSimultaneous(rulebook, rulings),
      scores: ids.map((id) => this.initiatives.get(id)?.initiative),
      sides: ids.map((id) => this.battlefield.sideOf(id)),
      party: this.books.party,
    };
  }

  turnOrderOf(order: readonly number[]): TurnOrder {
    return { order, joins: turnOrderOf(this.standingsOf(order), [...order.keys()]).joins };
  }

  who(id: number): Who {
    const { name, side, hidden } = this.battlefield.combatant(id);
    return { id, name, side, secrecy: hidden ? "hidden" : this.isPlayer(id) ? "open" : "guarded" };
  }

  log(entry: Entry): void {
    this.entries.push(entry);
  }

  /** Logs whose turn it is, unless the log says so already. */
  logTurn(who: number): void {
    const turn = `${this.combat.round} ${who}`;
    if (turn !== this.#shownTurn) this.log({ kind: "turn", who: this.who(who) });
    this.#shownTurn = turn;
  }

  /** Runs a change of some fighters, and logs the conditions that come to follow from their stats. */
  changing(ids: readonly number[], change: () => void): void {
    const namesOn = (who: number): string[] =>
      derivedConditions(this.battlefield.setting, this.battlefield.ownSheet(who));
    const before = new Map(ids.filter((who) => who !== NOBODY).map((who) => [who, namesOn(who)]));
    change();
    for (const [who, had] of before) {
      const has = namesOn(who);
      for (const name of has.filter((each) => !had.includes(each)))
        this.log({ kind: "condition", who: this.who(who), name });
    }
  }

  get state(): FightState {
    const { round, turnOrder, marks, stage, mayAct, isDying, left, joined, opened, chosen, agenda } = this.combat;
    const places = new Map(turnOrder.order.map((id, position) => [id, position]));
    const fighters = this.battlefield.listed.map((id) => [
      id,
      this.#fighter(id, marks[places.get(id) as number] as Fighter["mark"]),
    ]);
    const piles = Object.entries(this.piles);
    return {
      ...this.books,
      fighters: Object.fromEntries(fighters),
      order: [...turnOrder.order],
      round,
      current: this.current === NOBODY ? undefined : this.current,
      turn: { stage, mayAct, isDying, left, joined, opened, chosen, agenda } as FightState["turn"],
      piles: piles.length > 0 ? (piles as FightState["piles"]) : undefined,
      random: this.random.state(),
    };
  }

  #fighter(id: number, mark: Fighter["mark"]): Fighter {
    const { battlefield } = this;
    const [stored, combatant] = [this.fight.state.fighters[id], battlefield.combatant(id)];
    const idOf = (name: string | undefined): number =>
      battlefield.listed.find((other) => battlefield.nameOf(other) === name) ?? id;
    const isSame = stored && combatant === this.#unpacked.get(id);
    return {
      ...(isSame ? stored : storedForm(combatant, timersRound(this.combat), idOf)),
      id,
      ...this.initiatives.get(id),
      mark,
    };
  }

  #machineFor(combat: Combat): Machine {
    return new Machine(this.rulebook, this.battlefield, combat, { stopsWhenDecided: false });
  }
}

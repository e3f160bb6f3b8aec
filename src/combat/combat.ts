// Where a fight stands, apart from its combatants. It is all plain data, a half-finished action included, so a fight can
// be saved while a question waits. Combatants are named by their ids, and actions by their positions in the analysis.
import type { Num } from "../chance/number.js";
import type { Carried } from "../resolve/scene.js";
import { hasHadTurn, type TurnOrder, WAITING } from "./order.js";

/** The parts of a round, and of each turn in it. Each names what happens next. */
export const STAGES = [
  ...(["round", "initiative", "roundStart", "between"] as const),
  ...(["opening", "turnStart", "ready", "acting", "turnEnd", "closing", "roundOver"] as const),
] as const;
type Stage = (typeof STAGES)[number];

export const NOBODY = -1;
export const NONE: readonly number[] = [];

/** What a combatant has decided to do. */
export interface Move {
  readonly action: number;
  readonly attacker: number;
  /** For an action whose attempts each pick a target, the first is enough. */
  readonly targets: readonly number[];
  /** Those who join in. */
  readonly helpers?: readonly number[];
  /** Without it, the nearest. */
  readonly ally?: number;
  /** A weapon to take in hand first. */
  readonly weapon?: string;
  /** The line of the tactic that it came from. */
  readonly line?: number;
}

/** An action under way. */
export interface Activity {
  readonly kind: "activity";
  readonly action: number;
  readonly attacker: number;
  readonly helpers: readonly number[];
  readonly line: number;
  /** The attacker was down when it began, and so isn't stopped by being down. */
  readonly isDying: boolean;
  /** As a formula sees them, for a trigger. */
  readonly amount: Num;
  readonly felled: boolean;
  phase: "new" | "aiming" | "aimed" | "ready" | "made";
  targets: readonly number[];
  /** Those of the present attempt. */
  target: number;
  ally: number;
  /** How many targets came before this one, how many attempts were made at it, and how many in all. */
  position: number;
  time: number;
  made: number;
  carried: Carried | undefined;
  /** A bit for each role that had fallen before the present attempt. */
  fallen: number;
}

/** Something was done to a combatant, and the rules have yet to react. */
export interface Aftermath {
  readonly kind: "aftermath";
  readonly who: number;
  /** Who did it. */
  readonly source: number;
  readonly hadFallen: boolean;
  /** Hit points. */
  readonly lost: Num;
  readonly regained: Num;
  /** The conditions that came with it. */
  readonly gained: readonly string[];
  /** What else it was. */
  readonly mishap?: "rest" | "fightEnd";
}

/** A change to a combatant that no roll decides. */
export type Adjustment = { readonly kind: "adjustment"; readonly who: number } & (
  | { readonly do: "age" }
  | { readonly do: "lose"; readonly names: readonly string[] }
  | { readonly do: "wield"; readonly weapon: string }
  /** Places new timers in the round. `source` is absent where the bearer caused them itself. */
  | { readonly do: "time"; readonly source?: string; readonly hasSourceActed: boolean; readonly hasActed: boolean }
);

export type Task = Activity | Aftermath | Adjustment;

export interface Combat {
  round: number;
  stage: Stage;
  turnOrder: TurnOrder;
  /** By position in the order: how each stands in this round. */
  marks: number[];
  /** Everyone before this position has had a turn. */
  from: number;
  /** Whose place in the order it is. */
  current: number;
  /** It was standing when its moment began; or it is down, and may yet be raised by the start of its turn. */
  mayAct: boolean;
  /** It was felled after its moment began, and still acts. */
  isDying: boolean;
  /** By kind: the actions left in this turn. */
  left: readonly number[];
  /** Those who gave this round's action by joining in another's. */
  joined: readonly number[];
  /** Those whose turn had started when they let a fellow go first. */
  opened: readonly number[];
  /** One who is to go next, out of order. */
  chosen: number;
  /** What must be settled before the stage goes on, the first of it last. */
  agenda: Task[];
}

/** Before the first round. */
export function newCombat(order: readonly number[]): Combat {
  return {
    round: 0,
    stage: "round",
    turnOrder: { order, joins: order.map(() => false) },
    marks: order.map(() => WAITING),
    from: 0,
    current: NOBODY,
    mayAct: false,
    isDying: false,
    left: NONE,
    joined: NONE,
    opened: NONE,
    chosen: NOBODY,
    agenda: [],
  };
}

/** Its turn in this round has begun, or gone by. */
export function hasActed({ turnOrder, marks }: Combat, who: number): boolean {
  return hasHadTurn(marks[turnOrder.order.indexOf(who)]);
}

/** A machine changes its combat in place, so whoever wants to come back to one keeps a copy. */
export function copyOf(combat: Combat): Combat {
  const agenda = combat.agenda.map((task) => (task.kind === "activity" ? { ...task } : task));
  const { round, stage, turnOrder, marks, from, current, mayAct, isDying, left, joined, opened, chosen } = combat;
  // Written out, every copy has the same shape as a new combat, which keeps the machine's code fast.
  return {
    round,
    stage,
    turnOrder,
    marks: marks.slice(),
    from,
    current,
    mayAct,
    isDying,
    left,
    joined,
    opened,
    chosen,
    agenda,
  };
}

export function newActivity(move: Move, isDying: boolean, amount: Num = 0, felled = false): Activity {
  return {
    kind: "activity",
    action: move.action,
    attacker: move.attacker,
    helpers: move.helpers ?? NONE,
    line: move.line ?? -1,
    isDying,
    amount,
    felled,
    phase: "new",
    targets: move.targets,
    target: move.targets[0] ?? NOBODY,
    ally: move.ally ?? NOBODY,
    position: 0,
    time: 0,
    made: 0,
    carried: undefined,
    fallen: 0,
  };
}

/** The one thing that a fight needs next. */
export type Need =
  /** Leave to begin the next round. */
  | { readonly kind: "round" }
  | { readonly kind: "initiative" }
  /** What the one whose turn it is does next, if anything. */
  | { readonly kind: "move"; readonly who: number }
  /** The target of the next attempt, if any. */
  | { readonly kind: "target"; readonly activity: Activity }
  /** What an attempt comes to, with its rolls and its choices. */
  | { readonly kind: "attempt"; readonly activity: Activity }
  | Adjustment
  | { readonly kind: "over" };

/** The same combat, where the combatants have other ids. */
export function renumbered(combat: Combat, idOf: (who: number) => number): Combat {
  const one = (who: number): number => (who === NOBODY ? NOBODY : idOf(who));
  const all = (ids: readonly number[]): number[] => ids.map(one).filter((who) => who !== NOBODY);
  const taskOf = (task: Task): Task => {
    if (task.kind === "adjustment") return { ...task, who: one(task.who) };
    if (task.kind === "aftermath") return { ...task, who: one(task.who), source: one(task.source) };
    const [attacker, target, ally] = [one(task.attacker), one(task.target), one(task.ally)];
    return { ...task, attacker, target, ally, helpers: all(task.helpers), targets: all(task.targets) };
  };
  return {
    ...copyOf(combat),
    turnOrder: { ...combat.turnOrder, order: all(combat.turnOrder.order) },
    current: one(combat.current),
    joined: all(combat.joined),
    opened: all(combat.opened),
    chosen: one(combat.chosen),
    agenda: combat.agenda.map(taskOf),
  };
}

import { type Expression, type Shape, shapesIn } from "../../formula/expression.js";
import { decidingExpressions, reachableShapes, statsRead } from "../../rulebook/reads.js";
import { type Action, ATTACKER, type Rulebook, TARGET } from "../../rulebook/rulebook.js";
import { inputsOf } from "./inputs.js";

/** The indexes of some stats of the one who acts, and of the other. */
interface Reads {
  readonly own: readonly number[];
  readonly other: readonly number[];
}

/** The stats that make up a duel's state: those that the tactic's actions change and that something reads. */
export interface Tracked {
  readonly all: readonly number[];
  readonly actions: readonly Action[];
  /** What a whole turn depends on: the choice of an action, its length and its results. */
  readonly turn: Reads;
  /** What the results of one attempt depend on. */
  readonly inputs: ReadonlyMap<Action, readonly Expression[]>;
  /** Those that only their owner's turns read or change, such as shots spent. */
  readonly gear: readonly number[];
}

function findTracked({ stats, tactic, falls }: Rulebook): Tracked {
  const actions = [...new Set(tactic.map(({ action }) => action))];
  const effects = actions.flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.effects));
  const writtenOn = (sheet: number): number[] =>
    effects.filter((effect) => effect.sheet === sheet).map(({ field }) => field.index);
  const changing = new Set([...writtenOn(ATTACKER), ...writtenOn(TARGET)]);
  const readsOf = (shapes: readonly Shape[]): Reads => {
    const on = (sheet: number): number[] => [...statsRead(stats, shapes, sheet)].filter((stat) => changing.has(stat));
    return { own: on(ATTACKER), other: on(TARGET) };
  };
  const turn = readsOf([
    ...tactic.flatMap(({ when }) => (when ? shapesIn(when.expression) : [])),
    ...actions.flatMap((action) => {
      const beforehand = [...action.requires, action.targets, action.times].flatMap((each) => each?.expression ?? []);
      return reachableShapes(action.slots, [...beforehand, ...decidingExpressions(action)]);
    }),
  ]);
  const readsState = ({ shape }: Expression): boolean =>
    shape.kind === "stat" && [...statsRead(stats, [shape], shape.sheet)].some((stat) => changing.has(stat));
  const falling = readsOf(shapesIn(falls.expression)).own;
  const shared = new Set([...falling, ...turn.other, ...writtenOn(TARGET)]);
  return {
    all: [...new Set([...falling, ...turn.own, ...turn.other])],
    actions,
    turn,
    inputs: new Map(actions.map((action) => [action, inputsOf(action, readsState)])),
    gear: turn.own.filter((stat) => !shared.has(stat)),
  };
}

const known = new WeakMap<Rulebook, Tracked>();

export function trackedIn(rulebook: Rulebook): Tracked {
  const tracked = known.get(rulebook) ?? findTracked(rulebook);
  known.set(rulebook, tracked);
  return tracked;
}

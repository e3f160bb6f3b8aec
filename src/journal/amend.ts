// Amending rewinds to before the last action, and plays it and every later command again with the recorded answers.

import { Random } from "../chance/random.js";
import { treeOf } from "../document/tree.js";
import { type Plain, toPlain } from "../formula/value.js";
import { refuse, unlessRefused } from "../problem/problem.js";
import { readAnswers } from "../resolve/choices.js";
import { rollsOf } from "../resolve/explain.js";
import { actionNamed, findAction, findOutcome } from "../resolve/scene.js";
import type { FieldGroup } from "../rulebook/given.js";
import { changingFields } from "../rulebook/sheet.js";
import { readCircumstances } from "./act.js";
import { AttemptKeys, amendable, lastActionAt, usualToAmend, type Versions } from "./amendable.js";
import type { AmendCommand, Settings } from "./commands.js";
import type { AttemptEntry, Entry, Who } from "./entry.js";
import { type FightEvent, type Journal, listedFighters, rulesOf, stateBefore, withState } from "./fight.js";
import type { FightRules } from "./fighter.js";
import { handle } from "./handlers.js";
import { isSameJson, patched } from "./patch.js";
import type { Retake } from "./replay.js";
import { Scribe } from "./scribe.js";
import type { FightState } from "./state.js";
import { checkNotWaiting } from "./turns.js";

/** A new value replaces the old one of its field, however the field is written this time. */
function laidOver({ reader }: FightRules, group: FieldGroup, old: Settings = {}, given: Settings = {}): Settings {
  const replaced = new Set(Object.keys(given).map((name) => reader.find(group, name)?.name));
  return { ...Object.fromEntries(Object.entries(old).filter(([name]) => !replaced.has(name))), ...given };
}

function retakeOf({ all, latest }: Versions): Retake {
  const { trace, situation, overrides, cast } = latest;
  const lines = all.flatMap((version) => version.trace.lines);
  return {
    ...{ situation, overrides, target: cast.target?.id },
    // A roll that one amendment had no use for is still on the table for the next.
    kept: rollsOf({ lines }),
    answers: new Map(
      lines.flatMap((line) => (line.kind === "choice" && !line.isUsual ? [[line.name, line.answer]] : [])),
    ),
    verdict: trace.overruled === undefined ? undefined : trace.outcome,
  };
}

function amended(fight: Journal, versions: Versions, command: AmendCommand): Retake {
  const [rules, old] = [rulesOf(fight), retakeOf(versions)];
  const action =
    actionNamed(fight.rulebook, versions.latest.trace.action) ??
    findAction(fight.rulebook, versions.latest.trace.action);
  const statsOf = (role: "attacker" | "target"): Settings =>
    laidOver(rules, "stats", old.overrides?.[role], command.overrides?.[role]);
  return {
    ...old,
    ...readCircumstances(rules, {
      situation: laidOver(rules, "situation", old.situation, command.situation),
      overrides: { attacker: statsOf("attacker"), target: statsOf("target") },
    }),
    typed: new Map(command.rolls),
    answers: new Map([
      ...old.answers,
      ...readAnswers(fight.rulebook, [action], treeOf(command.choices), fight.synonyms),
    ]),
    verdict:
      command.outcome === undefined
        ? old.verdict
        : command.outcome
          ? findOutcome(action, command.outcome).name
          : undefined,
  };
}

/** Plays the events from one on again, with some attempts retaken. */
class Rerun {
  readonly made = new Map<string, AttemptEntry>();
  readonly random: Random;
  readonly #fight: Journal;
  readonly #retakes: ReadonlyMap<string, Retake>;
  readonly #isRehearsal: boolean;
  readonly #keys = new AttemptKeys();

  constructor(fight: Journal, retakes: ReadonlyMap<string, Retake>, isRehearsal: boolean) {
    this.#fight = fight;
    this.#retakes = retakes;
    this.#isRehearsal = isRehearsal;
    this.random = Random.fromState(fight.state.random);
  }

  from(start: number): FightState {
    let recorded = stateBefore(this.#fight, start);
    let state = recorded;
    for (const [offset, event] of this.#fight.events.slice(start).entries()) {
      const after = patched(recorded, [event.patch]);
      const replay = (): FightState => this.#replayed(start + offset, state, recorded, after);
      // A later command that no longer makes sense is left out.
      state = offset === 0 ? replay() : (unlessRefused(replay) ?? state);
      recorded = after;
    }
    return { ...state, random: this.random.state() };
  }

  #replayed(position: number, state: FightState, before: FightState, after: FightState): FightState {
    const { events } = this.#fight;
    const { command, patch } = events[position] as FightEvent;
    if (!command) return patched(state, [patch]);
    if (command.do === "amend" || command.do === "answer") return state;
    // If the correction has changed whose turn it is, the fight waits there for the game master.
    const passesTurn = command.do === "next" || command.do === "turn" || command.do === "auto";
    if (passesTurn && (state.round !== before.round || state.current !== before.current)) return state;
    const scribe = new Scribe(withState({ ...this.#fight, events: events.slice(0, position) }, state));
    const { actions } = scribe.machine.analysis;
    scribe.random = this.random;
    scribe.replay = {
      retake: ({ action, attacker }) =>
        this.#retakes.get(this.#keys.peek(actions[action]?.action.name ?? "", attacker)),
      count: (entry) => this.made.set(this.#keys.take(entry), entry),
      after,
      random: Random.fromState(before.random),
      isRehearsal: this.#isRehearsal,
    };
    handle(scribe, command);
    return scribe.state;
  }
}

/** Where the fight now stands otherwise than the corrected attempts alone would tell. */
function netChanges(before: Journal, after: Journal, told: readonly AttemptEntry[]): Entry[] {
  const [old, rules, scribe] = [rulesOf(before), rulesOf(after), new Scribe(after)];
  return listedFighters(after.state).flatMap((fighter): Entry[] => {
    const was = before.state.fighters[fighter.id];
    if (!was) return [];
    const who = scribe.who(fighter.id);
    const lines = told.flatMap(({ trace, cast }) =>
      trace.lines.flatMap((line) => (line.kind === "change" && cast[line.role]?.id === fighter.id ? line : [])),
    );
    const lastTold = (key: string): Plain | undefined => lines.findLast((line) => line.key === key)?.after;
    const changes = changingFields(after.rulebook).flatMap((field) => {
      const [then = "", now = ""] = [old.stat(was, field), rules.stat(fighter, field)].map((value) =>
        value === undefined ? value : toPlain(value),
      );
      return now === (lastTold(field.key) ?? then) ? [] : [{ key: field.key, before: then, after: now }];
    });
    const [had = [], has = []] = [old.conditions(was), rules.conditions(fighter)].map((held) =>
      held.map(({ name }) => name),
    );
    const gained = has.filter((name) => !had.includes(name) && lastTold(`conditions.${name}`) !== true);
    return [
      ...(changes.length > 0 ? [{ kind: "corrected", who, changes } as const] : []),
      ...had.filter((name) => !has.includes(name)).map((name) => ({ kind: "condition-ends", who, name }) as const),
      ...gained.map((name) => ({ kind: "condition", who, name }) as const),
    ];
  });
}

/** The state that an amendment leads to, and what the log says of it. */
export function amend(
  fight: Journal,
  command: AmendCommand,
  isRehearsal = false,
): { state: FightState; entries: Entry[] } {
  checkNotWaiting({ books: fight.state });
  const [attempts, start] = [amendable(fight), lastActionAt(fight)];
  if (attempts.length === 0) refuse("nothing-to-amend");
  const chosen = command.attempt === undefined ? usualToAmend(attempts) : attempts[command.attempt - 1];
  if (!chosen) return refuse("no-such-attempt", { attempt: String(command.attempt), last: attempts.length });
  const retakes = new Map(
    attempts.map((each) => [each.key, each === chosen ? amended(fight, each, command) : retakeOf(each)]),
  );
  const rerun = new Rerun(fight, retakes, isRehearsal);
  const state = rerun.from(start);
  const known = new Map(attempts.map(({ key, latest }) => [key, latest]));
  const isNews = (key: string, { trace }: AttemptEntry): boolean =>
    key === chosen.key || !isSameJson(trace, known.get(key)?.trace);
  const told = [...rerun.made].flatMap(([key, entry]) =>
    isNews(key, entry) ? [{ ...entry, amends: start, replaces: key }] : [],
  );
  const withdrawn = [...known].flatMap(([key, { trace, cast }]): Entry[] =>
    rerun.made.has(key)
      ? []
      : [{ kind: "withdrawn", who: cast.attacker as Who, action: trace.action, amends: start, replaces: key }],
  );
  const after = withState(fight, state);
  const hasTurnMoved =
    state.current !== undefined && (state.current !== fight.state.current || state.round !== fight.state.round);
  const turn: Entry[] = [
    ...(state.round === fight.state.round ? [] : [{ kind: "round", round: state.round } as const]),
    ...(hasTurnMoved ? [{ kind: "turn", who: new Scribe(after).who(state.current as number) } as const] : []),
  ];
  return { state, entries: [...told, ...withdrawn, ...netChanges(fight, after, told), ...turn] };
}

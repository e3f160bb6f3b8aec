// The log as the players may read it. Each kind of entry is rebuilt from what may be shown, or left out.

import type { Expression } from "../formula/expression.js";
import type { Plain } from "../formula/value.js";
import { actionNamed } from "../resolve/scene.js";
import type { Trace, TraceLine } from "../resolve/trace.js";
import { ROLES, type Role } from "../rulebook/parts/action.js";
import { reachableShapes } from "../rulebook/reads.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import type { AttemptEntry, Entry, Who } from "./entry.js";
import type { Journal } from "./fight.js";
import { sideNames } from "./view.js";

type Secrecy = Who["secrecy"];

/** Stands for the name of one who is hidden, where it strikes or is struck. */
export const UNSEEN = "";

/** Whatever could give away a number of the game master's combatants is left out, even where it happens not to. */
function playersTrace(rulebook: Rulebook, trace: Trace, secrecies: Partial<Record<Role, Secrecy>>): Trace {
  const action = actionNamed(rulebook, trace.action);
  const slots = action?.slots ?? [];
  const isOpen = (role: Role | undefined): boolean => role !== undefined && (secrecies[role] ?? "open") === "open";
  // What a condition remembers may be a number of whoever caused it.
  const memories = new Set(rulebook.conditions.flatMap(({ remembers }) => remembers.map(({ index }) => index)));
  const isOpenStat = (sheet: number, index: number): boolean =>
    !memories.has(index) && (isOpen(ROLES[sheet]) || rulebook.fields[index]?.group === "conditions");
  const isSafe = (expression: Expression | undefined): boolean =>
    expression !== undefined &&
    reachableShapes(slots, [expression]).every(
      (shape) => shape.kind !== "group" && (shape.kind !== "stat" || isOpenStat(shape.sheet, shape.index)),
    );
  const isShown = (key: string): boolean => {
    const slot = slots.find((each) => each.key === key);
    const guards =
      action?.show?.filter((shown) => shown.slot === slot).flatMap(({ when }) => when?.expression ?? []) ?? [];
    return [slot?.expression, ...guards].every(isSafe);
  };
  const isTold = (key: string): boolean => isOpen(ROLES[slots.find((slot) => slot.key === key)?.tells ?? -1]);
  // What a condition remembers is as secret as a stat.
  const isCondition = (key: string): boolean => key.startsWith("conditions.") && !key.includes(".remembers.");
  const shown = (line: TraceLine): TraceLine[] => {
    switch (line.kind) {
      case "change":
        return isOpen(line.role) || (isCondition(line.key) && secrecies[line.role] !== "hidden")
          ? [{ ...line, terms: undefined }]
          : [];
      case "choice":
        return isOpen(line.role) || line.answer !== false ? [{ ...line, isUsual: false, said: undefined }] : [];
      case "value":
        if (isTold(line.key)) return [{ ...line, terms: undefined }];
        return !line.mustShow && isShown(line.key) ? [line] : [];
      case "dice":
      case "cards":
        return isShown(line.key) ? [line] : [];
      default:
        return [];
    }
  };
  // A yes or a no only picks the words for what everyone saw happen.
  const placeholders = action?.outcomes.find(({ name }) => name === trace.outcome)?.say?.placeholders;
  const isSaid = ([text, value]: [string, Plain]): boolean => {
    const gainer = /^(?:(\w+)\.)?gained$/.exec(text);
    if (gainer && !placeholders?.has(text))
      return isOpen(gainer[1] === "self" ? "attacker" : ((gainer[1] ?? "target") as Role));
    return typeof value === "boolean" || isSafe(placeholders?.get(text));
  };
  const names = ROLES.flatMap((role) =>
    secrecies[role] ? [[role, secrecies[role] === "hidden" ? UNSEEN : trace.names[role]]] : [],
  );
  const tests = action?.outcomes.flatMap(({ when }) => when ?? []) ?? [];
  const isAllOpen = ROLES.every(isOpen) && [...slots, ...tests].every(({ expression }) => isSafe(expression));
  // A hidden ally takes no part that the players could see, unless it is hurt.
  const hasAlly = secrecies.ally !== "hidden" || trace.lost.ally !== 0;
  return {
    ...{ action: trace.action, outcome: trace.outcome, lost: trace.lost, fallen: trace.fallen, values: {} },
    names: Object.fromEntries(names.filter(([role]) => role !== "ally" || hasAlly)),
    said: Object.fromEntries(Object.entries(trace.said ?? {}).filter(isSaid)),
    lines: isAllOpen ? trace.lines : trace.lines.flatMap(shown),
  };
}

/** Tells entries to the players. One who is hidden now, or was then, is hidden; and the players' side is what it is now. */
class Censor {
  readonly #fight: Journal;
  readonly #sides: ReadonlyMap<string, string>;
  /** Those who have left, as they were last known. */
  readonly #departed = new Map<number, Who>();

  constructor(fight: Journal) {
    this.#fight = fight;
    this.#sides = sideNames(fight.state);
    for (const { entries } of fight.events)
      for (const entry of entries) if (entry.kind === "leaves") this.#departed.set(entry.who.id, entry.who);
  }

  secrecyOf(who: Who): Secrecy {
    const { fighters, party } = this.#fight.state;
    const last = this.#departed.get(who.id) ?? who;
    const { hidden, side } = fighters[who.id] ?? { hidden: last.secrecy === "hidden", side: last.side };
    if (hidden || who.secrecy === "hidden") return "hidden";
    return side === undefined ? last.secrecy : side === party ? "open" : "guarded";
  }

  trace(trace: Trace, cast: AttemptEntry["cast"]): Trace {
    const secrecies = Object.entries(cast).map(([role, who]) => [role, this.secrecyOf(who)]);
    return playersTrace(this.#fight.rulebook, trace, Object.fromEntries(secrecies));
  }

  /** `isPreparing` is for an entry from before the fight began. */
  entry(entry: Entry, isPreparing = false): Entry | undefined {
    if (entry.kind === "round") return entry;
    if (entry.kind === "note" || entry.kind === "roll") return entry.isSecret ? undefined : entry;
    if (isPreparing) return undefined;
    if (entry.kind === "rulings" || entry.kind === "rules") return entry;
    if (entry.kind === "initiative") return this.#initiative(entry);
    if (entry.kind === "attempt") return this.#attempt(entry);
    const secrecy = this.secrecyOf(entry.who);
    if (secrecy === "hidden") return undefined;
    const who = { id: entry.who.id, name: entry.who.name, secrecy };
    switch (entry.kind) {
      case "damage":
      case "heal": {
        const { kind, falls, amount, offered = amount } = entry;
        return secrecy === "open" ? { ...entry, who } : { kind, who, falls, amount: offered, before: "", after: "" };
      }
      case "edit":
      case "corrected":
        return secrecy === "open" && entry.changes.length > 0 ? { ...entry, who } : undefined;
      case "rests":
        return { kind: "rests", who, changes: secrecy === "open" ? entry.changes : [] };
      case "cut-short":
        return { kind: "cut-short", who };
      case "joins-in":
        return this.secrecyOf(entry.leader) === "hidden"
          ? undefined
          : { kind: "joins-in", who, leader: { ...entry.leader, side: undefined } };
      case "withdrawn":
        return secrecy === "open" ? { ...entry, who } : undefined;
      case "turn":
      case "passed":
      case "joins":
      case "leaves":
      case "wields":
      case "condition":
      case "condition-ends":
        return { ...entry, who };
      default:
        return undefined;
    }
  }

  #attempt({ trace, cast, amends, isUpkeep }: AttemptEntry): Entry | undefined {
    const isKnown = (who: Who | undefined): boolean => who !== undefined && this.secrecyOf(who) !== "hidden";
    // What the rules do to a hidden one by themselves is unseen, whoever set it off.
    const isSeen = isUpkeep ? isKnown(cast.target ?? cast.attacker) : isKnown(cast.attacker) || isKnown(cast.target);
    return isSeen
      ? { kind: "attempt", trace: this.trace(trace, cast), cast: {}, situation: {}, amends, isUpkeep }
      : undefined;
  }

  /** An initiative that is a stat, and no plain roll, would give that stat away. */
  #initiative({ scores, isBySide }: Entry & { kind: "initiative" }): Entry | undefined {
    const { rulebook, state } = this.#fight;
    const isRoll = rulebook.turns.initiative?.expression.shape.kind === "constant";
    const told = scores.flatMap(({ who, score }) => {
      const name = isBySide ? this.#sides.get(who.name) : this.secrecyOf(who) === "hidden" ? undefined : who.name;
      const isOpen = isBySide ? who.name === state.party : this.secrecyOf(who) === "open";
      return name !== undefined && (isOpen || isRoll)
        ? [{ who: { id: 0, name, secrecy: "guarded" as const }, score }]
        : [];
    });
    return told.length > 0 ? { kind: "initiative", scores: told, isBySide } : undefined;
  }
}

const censors = new WeakMap<Journal, Censor>();

export function censorOf(fight: Journal): Censor {
  const censor = censors.get(fight) ?? new Censor(fight);
  censors.set(fight, censor);
  return censor;
}

/** How many events a fight had before it began. The event that begins it is not among them. */
export function preparingEvents({ start, events }: Journal): number {
  const beginning = events.findIndex(({ patch }) => patch.isPreparing === null);
  return !start.isPreparing ? 0 : beginning < 0 ? events.length : beginning;
}

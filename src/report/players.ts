import type { Expression } from "../formula/expression.js";
import type { Attempt, Entry, Who } from "../journal/entry.js";
import type { Line, Trace } from "../resolve/trace.js";
import { reachableShapes } from "../rulebook/reads.js";
import { ROLES, type Role, type Rulebook } from "../rulebook/rulebook.js";

/** Whatever could give away a number of the game master's combatants is left out, even where it happens not to. */
function playersTrace(rulebook: Rulebook, { trace, cast }: Attempt, stranger: string): Trace {
  const action = rulebook.actions.get(trace.action);
  const isOpen = (role: Role | undefined): boolean => (role && cast[role]?.secrecy) === "open" || !(role && cast[role]);
  const isSafe = (expression: Expression | undefined): boolean =>
    expression !== undefined &&
    reachableShapes(action?.slots ?? [], [expression]).every(
      (shape) => shape.kind !== "stat" || isOpen(ROLES[shape.sheet]),
    );
  const isSafeSlot = (key: string): boolean => isSafe(action?.slots.find((slot) => slot.key === key)?.expression);
  const shown = (line: Line): Line[] => {
    if (line.kind === "change") return isOpen(line.role) ? [{ ...line, terms: undefined }] : [];
    return (line.kind === "dice" || line.kind === "cards") && isSafeSlot(line.key) ? [line] : [];
  };
  const placeholders = action?.outcomes.find(({ name }) => name === trace.outcome)?.say?.placeholders;
  const names = ROLES.flatMap((role) =>
    cast[role] ? [[role, cast[role].secrecy === "hidden" ? stranger : cast[role].name]] : [],
  );
  return {
    ...trace,
    overruled: undefined,
    names: Object.fromEntries(names),
    said: Object.fromEntries(Object.entries(trace.said ?? {}).filter(([text]) => isSafe(placeholders?.get(text)))),
    values: {},
    lines: ROLES.every(isOpen) ? trace.lines : trace.lines.flatMap(shown),
  };
}

/** An entry as the players may see it, or nothing. `stranger` stands for a hidden combatant who strikes or is struck. */
export function playersEntry(rulebook: Rulebook, entry: Entry, stranger: string): Entry | undefined {
  const isKnown = (who: Who | undefined): boolean => who !== undefined && who.secrecy !== "hidden";
  switch (entry.kind) {
    case "attempt": {
      const isSeen = isKnown(entry.cast.attacker) || isKnown(entry.cast.target);
      return isSeen
        ? {
            kind: "attempt",
            trace: playersTrace(rulebook, entry, stranger),
            cast: {},
            situation: {},
            amends: entry.amends,
          }
        : undefined;
    }
    case "initiative": {
      // An initiative that is a stat, and no plain roll, would give that stat away.
      const isRoll = rulebook.turns.initiative?.expression.shape.kind === "constant";
      const scores = entry.scores.filter(({ who }) => who.secrecy === "open" || (isRoll && isKnown(who)));
      return scores.length > 0 ? { ...entry, scores } : undefined;
    }
    case "note":
      return entry.isSecret ? undefined : entry;
    case "round":
    case "rulings":
      return entry;
    case "edit":
      return entry.who.secrecy === "open" ? entry : undefined;
    case "moved":
      return undefined;
    case "damage":
    case "heal":
      return isKnown(entry.who)
        ? entry.who.secrecy === "open"
          ? entry
          : { ...entry, before: "", after: "" }
        : undefined;
    default:
      return isKnown(entry.who) ? entry : undefined;
  }
}

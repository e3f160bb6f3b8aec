// The attempts that can still be amended: those of the last action, and what the rules have done by themselves since.
import type { AttemptEntry, Entry } from "./entry.js";
import type { Journal } from "./fight.js";

/** One attempt, through all its amendments. */
export interface Versions {
  /** It tells the attempt from the others since the action began, however often they are played again. */
  readonly key: string;
  /** The oldest first. */
  readonly all: readonly AttemptEntry[];
  readonly latest: AttemptEntry;
}

/** Names attempts by their action, their attacker and their number among those. */
export class AttemptKeys {
  readonly #counts = new Map<string, number>();

  peek(action: string, attacker: number | undefined): string {
    return `${action} ${attacker} ${this.#counts.get(`${action} ${attacker}`) ?? 0}`;
  }

  take({ trace: { action }, cast }: AttemptEntry): string {
    const [key, kind] = [this.peek(action, cast.attacker?.id), `${action} ${cast.attacker?.id}`];
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + 1);
    return key;
  }
}

function isFirstMade(entry: Entry): entry is AttemptEntry {
  return entry.kind === "attempt" && entry.amends === undefined;
}

/** The position of the event that holds the last action, or with none, the last attempt of any kind. */
export function lastActionAt({ events }: Journal): number {
  const chosen = events.findLastIndex(
    ({ command, entries }) => (command?.do === "act" || command?.do === "auto") && entries.some(isFirstMade),
  );
  return chosen >= 0 ? chosen : events.findLastIndex(({ entries }) => entries.some(isFirstMade));
}

export function amendable(fight: Journal): Versions[] {
  const start = lastActionAt(fight);
  const keys = new AttemptKeys();
  const found = new Map<string, AttemptEntry[]>();
  const withdrawn = new Set<string>();
  for (const entry of start < 0 ? [] : fight.events.slice(start).flatMap(({ entries }) => entries)) {
    if (entry.kind === "withdrawn") withdrawn.add(entry.replaces);
    if (entry.kind !== "attempt") continue;
    // Format 1 could amend only the last attempt, and so didn't say which.
    const key = entry.amends === undefined ? keys.take(entry) : (entry.replaces ?? [...found.keys()].at(-1) ?? "");
    found.set(key, [...(found.get(key) ?? []), entry]);
    withdrawn.delete(key);
  }
  return [...found].flatMap(([key, all]) =>
    withdrawn.has(key) ? [] : { key, all, latest: all.at(-1) as AttemptEntry },
  );
}

/** The one that an amendment is about unless it says otherwise. */
export function usualToAmend(attempts: readonly Versions[]): Versions | undefined {
  return attempts.findLast(({ latest }) => !latest.isUpkeep) ?? attempts.at(-1);
}

import { type Signal, signal } from "@preact/signals";

// Small choices of the user's. A browser may refuse to keep them, and the app then does without.

/** What a backup takes along. `odds` is the last question of the Odds screen. */
const PORTABLE = ["language", "theme", "dice", "log-format", "keys", "odds"] as const;

type Preference = (typeof PORTABLE)[number] | "fight" | "campaign" | "backup" | "table" | "tickets" | "own-dice";

export function recall(name: Preference): string | undefined {
  try {
    return localStorage.getItem(`tohit.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`tohit.${name}`, value);
  } catch {
    // The choice holds until the page is closed.
  }
}

/** One of some options, by default the first, that is remembered whenever it is set. */
export function preference<const T extends string>(name: Preference, options: readonly [T, ...T[]]): Signal<T> {
  const chosen = signal(options.find((option) => option === recall(name)) ?? options[0]);
  chosen.subscribe((value) => remember(name, value));
  return chosen;
}

export function portablePreferences(): Record<string, string> {
  return Object.fromEntries(PORTABLE.map((name) => [name, recall(name)]).filter(([, value]) => value !== undefined));
}

export function wouldChange(preferences: Readonly<Record<string, string>>): boolean {
  return PORTABLE.some((name) => preferences[name] !== undefined && preferences[name] !== recall(name));
}

export function takePreferences(preferences: Readonly<Record<string, string>>): void {
  for (const name of PORTABLE) if (preferences[name] !== undefined) remember(name, preferences[name]);
}

import { type Signal, signal } from "@preact/signals";

// Small choices of the user's. A browser may refuse to keep them, and the app then does without.

type Preference = "language" | "theme" | "fight" | "dice" | "log-format" | "keys" | "table" | "tickets";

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

// Small choices of the user's. A browser may refuse to keep them, and the app then does without.

type Preference = "language" | "theme" | "fight" | "dice" | "log-format";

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

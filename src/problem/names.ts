import { type Details, type Problem, problem } from "./problem.js";

const LISTED_NAMES = 12;

/** A name without what people vary: case, spacing, dashes and the way accents are stored. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_\p{Pd}\p{Cf}]/gu, "");
}

/** Edits between two names, where swapping two neighbours is one edit. */
export function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const current = [row];
    for (let column = 1; column <= b.length; column++) {
      const swapped = a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      current[column] = Math.min(
        (previous[column] ?? Infinity) + 1,
        (current[column - 1] ?? Infinity) + 1,
        (previous[column - 1] ?? Infinity) + (a[row - 1] === b[column - 1] ? 0 : 1),
        swapped ? (twoBack[column - 2] ?? Infinity) + 1 : Infinity,
      );
    }
    [twoBack, previous] = [previous, current];
  }
  return previous[b.length] ?? 0;
}

/** The known name that was most likely meant, if any is close. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const wanted = foldName(name).slice(0, 64);
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of known) {
    const folded = foldName(candidate).slice(0, 64);
    const partOf = Math.min(wanted.length, folded.length) >= 3 && (folded.includes(wanted) || wanted.includes(folded));
    const distance = Math.min(editDistance(wanted, folded), partOf ? 1.5 : Infinity);
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/** The first few, for a message. */
export function listNames(names: readonly string[]): string {
  return names.slice(0, LISTED_NAMES).join(", ") + (names.length > LISTED_NAMES ? ", …" : "");
}

/** A problem with `$name` and `$known` for its message, and the nearest known name as its suggestion. */
export function unknownName(code: string, name: string, known: Iterable<string>, details: Details = {}): Problem {
  const names = [...known];
  return problem(code, { name, known: listNames(names) || "–" }, { ...details, suggestion: nearestName(name, names) });
}

/** Finds things by name: exactly if it can, else whatever the case and spacing. */
export class NameIndex<T> {
  readonly #exact = new Map<string, T>();
  readonly #folded = new Map<string, T | undefined>();

  constructor(entries: Iterable<readonly [string, T]>) {
    for (const [name, item] of entries) {
      this.#exact.set(name, item);
      const folded = foldName(name);
      const ambiguous = this.#folded.has(folded) && this.#folded.get(folded) !== item;
      this.#folded.set(folded, ambiguous ? undefined : item);
    }
  }

  find(name: string): T | undefined {
    return this.#exact.get(name) ?? this.#folded.get(foldName(name));
  }

  names(): Iterable<string> {
    return this.#exact.keys();
  }
}

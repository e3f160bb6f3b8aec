import { type Problem, problem } from "../problem/problem.js";
import type { Rulebook } from "./rulebook.js";

type Declared = Pick<Rulebook, "stats" | "situation" | "rulings" | "tables" | "decks">;

/** Every word that a formula of this rulebook could mean. */
function wordsOf({ stats, situation, rulings, tables, decks }: Declared): Set<string> {
  return new Set([
    ...[...stats, ...situation, ...rulings].flatMap(({ type }) => (type.kind === "word" ? [...type.words] : [])),
    ...tables.flatMap(({ rows, columns }) => [...rows.words.keys(), ...columns.words.keys()]),
    ...decks.flatMap(({ cards }) => cards.flatMap(({ suit, name }) => [suit, name])),
  ]);
}

/** An unknown name that is one of the rulebook's words lacks only its quotes, as in `target.armour = leather`. */
export function withQuotingAdvice(found: Problem, declared: Declared): Problem {
  const { code, args, place, within } = found;
  if (code !== "unknown-name" || !wordsOf(declared).has(String(args.name))) return found;
  return problem("unquoted-word", args, { place, within });
}

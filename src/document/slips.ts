// A parser says where it gave up, which can be far from the slip. So we try small mends, and name the one that works.
import { type Place, type Problem, problem } from "../problem/problem.js";
import { looksOdd, MENDERS, type Mend, readLine } from "./mends.js";

/** The characters that may be read again in the search, and the longest line that is looked into. */
const MOST_REREAD = 600_000;
const LONGEST_LINE = 500;
/** How many lines with something on them, up to the one where reading stopped, are suspected. */
const NEARBY = 5;

type Suspect = Mend & { readonly row: number };

function suspects(lines: readonly string[], stoppedAt: number): Suspect[] {
  const read = lines.map((text, row) => ({ ...readLine(text.length > LONGEST_LINE ? "" : text), row }));
  const written = read.filter(({ text, code }) => code !== "" || /:( \|)?$/.test(text));
  const above = written.filter(({ row }) => row <= stoppedAt).reverse();
  const below = written.filter(({ row }) => row > stoppedAt).slice(0, 1);
  const near = [...above.slice(0, NEARBY), ...below, ...above.slice(NEARBY).filter(looksOdd).slice(0, NEARBY)];
  const isKey = (word: string): boolean => written.some(({ code }) => code.includes(`${word}:`));
  return MENDERS.flatMap((mender) =>
    near.flatMap((line) => mender(line, isKey).map((mend) => ({ ...mend, row: line.row }))),
  );
}

function mended(text: string, lines: readonly string[], { row, from, to, insert }: Suspect): string {
  const start = lines.slice(0, row).reduce((sum, line) => sum + line.length + 1, 0);
  return text.slice(0, Math.max(0, start + from)) + insert + text.slice(start + to);
}

function isPast({ line, column }: Place, row: number, offset: number): boolean {
  return (line - 1 - row || column - 1 - offset) > 0;
}

/** In a file with several slips, the plainest mends count once they let the reading go further. */
function helps({ kind, sign, row, to, insert }: Suspect, stop: Place, next: Place): boolean {
  if (!isPast(next, row, to + insert.length)) return false;
  if (kind === "unclosed") return next.line !== stop.line;
  const isPlain = kind === "space" || (kind === "missing" && sign === ",");
  return isPlain && isPast(next, stop.line - 1, stop.column + insert.length);
}

/** The slip that stopped the reading of `text` at `stop`. `stopIn` reads another text, and says where that stops. */
export function findSlip(text: string, stop: Place, stopIn: (text: string) => Place | undefined): Problem | undefined {
  const tries = Math.floor(MOST_REREAD / text.length);
  if (tries === 0) return undefined;
  const lines = text.split("\n");
  const asProblem = ({ kind, sign, found = "", row, at }: Suspect): Problem =>
    problem("broken-yaml", { kind, sign, found }, { place: { ...stop, line: row + 1, column: at + 1, length: 1 } });
  let partial: Suspect | undefined;
  for (const mend of suspects(lines, stop.line - 1).slice(0, tries)) {
    const next = stopIn(mended(text, lines, mend));
    if (!next) return asProblem(mend);
    if (helps(mend, stop, next)) partial ??= mend;
  }
  return partial && asProblem(partial);
}

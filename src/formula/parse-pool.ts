import type { FaceTest, PoolOf, Selection } from "../chance/dice.js";
import { isDigit, isNamePart, type Scanner } from "./scanner.js";
import type { Syntax } from "./syntax.js";

/** English, Polish, Finnish, Russian (two ways) and German. */
const DIE_LETTERS = "dDkKnNкКдДwW";

type Draft = { -readonly [Key in keyof PoolOf<Syntax>]: PoolOf<Syntax>[Key] };
type Modifier = Exclude<keyof Draft, "count" | "sides">;

/** What a pool needs from the parser around it. */
export interface PoolHost {
  readonly scanner: Scanner;
  /** In plain notation, spaces may stand anywhere. In a formula they end the dice, so `1d6 >= 5` is never a count. */
  readonly allowsSpaces: boolean;
  /** Reads digits or a bracketed formula. */
  amount(): Syntax;
  number(value: number, start: number): Syntax;
}

/** Whether a die letter and its sides come next. After a count, more spellings can only be dice. */
export function startsPool(scanner: Scanner, afterCount: boolean): boolean {
  const start = scanner.pastSpaces(scanner.at);
  const letter = scanner.characterAt(start);
  if (letter === "" || !DIE_LETTERS.includes(letter)) return false;
  const sidesAt = scanner.pastSpaces(start + 1);
  const sides = scanner.characterAt(sidesAt);
  if (isDigit(sides) || sides === "%") return true;
  if (sides === "(") return afterCount || letter === "d";
  if (sides === "") return afterCount;
  return sides.toUpperCase() === "F" && (afterCount || !isNamePart(scanner.characterAt(sidesAt + 1)));
}

/** Reads a pool from its die letter to its last modifier. */
export function parsePool(host: PoolHost, count: Syntax): PoolOf<Syntax> {
  host.scanner.at = host.scanner.skipSpaces() + 1;
  const pool: Draft = { count, sides: parseSides(host) };
  while (parseModifier(host, pool));
  return pool;
}

function parseSides(host: PoolHost): Syntax | "F" {
  const { scanner } = host;
  const start = scanner.skipSpaces();
  if (scanner.take("%")) return host.number(100, start);
  if (scanner.take("F") || scanner.take("f")) return "F";
  return scanner.peek() === "" ? scanner.fail("expected-sides") : host.amount();
}

function next(host: PoolHost): string {
  return host.allowsSpaces ? host.scanner.peek() : host.scanner.characterAt(host.scanner.at);
}

function takeLetters(host: PoolHost, letters: string): boolean {
  const { scanner } = host;
  const start = host.allowsSpaces ? scanner.pastSpaces(scanner.at) : scanner.at;
  if (scanner.text.slice(start, start + letters.length).toLowerCase() !== letters) return false;
  scanner.at = start + letters.length;
  return true;
}

function optionalAmount(host: PoolHost): Syntax | undefined {
  return isDigit(next(host)) || next(host) === "(" ? host.amount() : undefined;
}

/** A comparison with a face, or a bare face. */
function optionalTest(host: PoolHost): FaceTest<Syntax> | undefined {
  const bare = optionalAmount(host);
  return bare ? { comparator: "=", face: bare } : optionalComparison(host);
}

function optionalComparison(host: PoolHost): FaceTest<Syntax> | undefined {
  const comparator = next(host).trim() === "" ? undefined : host.scanner.takeComparator();
  return comparator && { comparator, face: host.amount() };
}

function parseSelection(host: PoolHost, usual: Selection["end"]): Selection<Syntax> {
  const end = takeLetters(host, "h") ? "highest" : takeLetters(host, "l") ? "lowest" : usual;
  return { end, count: optionalAmount(host) ?? host.number(1, host.scanner.at) };
}

function parseModifier(host: PoolHost, pool: Draft): boolean {
  const sign = next(host);
  if (sign === "" || sign === "+" || sign === "-") return false;
  const start = host.scanner.at;
  const set = <Key extends Modifier>(key: Key, value: Draft[Key]): true => {
    if (pool[key] !== undefined) {
      host.scanner.at = start;
      host.scanner.fail("repeated-modifier");
    }
    pool[key] = value;
    return true;
  };
  if (takeLetters(host, "k")) return set("keep", parseSelection(host, "highest"));
  if (takeLetters(host, "!")) return set("explode", { compound: takeLetters(host, "!"), when: optionalTest(host) });
  if (takeLetters(host, "d")) return set("drop", parseSelection(host, "lowest"));
  if (takeLetters(host, "r")) return set("reroll", { once: takeLetters(host, "o"), when: optionalTest(host) });
  if (takeLetters(host, "min")) return set("atLeast", host.amount());
  if (takeLetters(host, "max")) return set("atMost", host.amount());
  if (pool.success && takeLetters(host, "f")) {
    return set("failure", optionalTest(host) ?? host.scanner.fail("expected-number"));
  }
  const success = optionalComparison(host);
  return success !== undefined && set("success", success);
}

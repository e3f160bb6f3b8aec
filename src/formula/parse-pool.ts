import type { Counting, FaceTest, PoolOf, Selection } from "../chance/dice.js";
import { isDigit, isNamePart, type Scanner } from "./scanner.js";
import type { Syntax } from "./syntax.js";

/** English, Polish, Finnish, Russian (two ways) and German. */
const DIE_LETTERS = new Set("dDkKnNкКдДwW");

type Open<T> = { -readonly [Key in keyof T]: T[Key] };
type PoolSoFar = Open<PoolOf<Syntax>>;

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
  const letter = scanner.peek();
  if (letter === "" || !DIE_LETTERS.has(letter)) return false;
  const sidesAt = scanner.pastSpaces(scanner.pastSpaces(scanner.at) + 1);
  const sides = scanner.characterAt(sidesAt);
  if (isDigit(sides) || sides === "%") return true;
  if (sides === "(") return afterCount || letter === "d";
  if (sides === "" || "+-*/)".includes(sides)) return afterCount;
  return sides.toUpperCase() === "F" && (afterCount || !isNamePart(scanner.characterAt(sidesAt + 1)));
}

/** Reads a pool from its die letter to its last modifier. */
export function parsePool(host: PoolHost, count: Syntax): PoolOf<Syntax> {
  host.scanner.at = host.scanner.skipSpaces() + 1;
  // Every field is there from the start, so that all pools have one shape.
  const pool: PoolSoFar = {
    count,
    sides: parseSides(host),
    atLeast: undefined,
    atMost: undefined,
    explode: undefined,
    reroll: undefined,
    keep: undefined,
    dropLowest: undefined,
    dropHighest: undefined,
    success: undefined,
    failure: undefined,
  };
  while (parseModifier(host, pool));
  return pool;
}

/** Reads the modifiers after a group's closing brace. */
export function parseTally(host: PoolHost): Counting<Syntax> {
  const tally: Open<Counting<Syntax>> = {};
  while (parseTallyModifier(host, tally));
  return tally;
}

function parseSides(host: PoolHost): Syntax | "F" {
  const { scanner } = host;
  const start = scanner.skipSpaces();
  if (isDigit(scanner.peek())) return host.amount();
  if (scanner.take("%")) return host.number(100, start);
  if (scanner.take("F") || scanner.take("f")) return "F";
  return scanner.peek() === "(" ? host.amount() : scanner.fail("expected-sides");
}

function next(host: PoolHost): string {
  return host.allowsSpaces ? host.scanner.peek() : host.scanner.characterAt(host.scanner.at);
}

/** Modifiers are ASCII, and `toLowerCase` would cost more than the rest of reading one. */
function lowerCaseCode(code: number): number {
  return code >= 65 && code <= 90 ? code + 32 : code;
}

function takeLetters(host: PoolHost, letters: string): boolean {
  const { scanner } = host;
  const start = host.allowsSpaces ? scanner.pastSpaces(scanner.at) : scanner.at;
  if (start + letters.length > scanner.text.length) return false;
  for (let index = 0; index < letters.length; index++) {
    if (lowerCaseCode(scanner.text.charCodeAt(start + index)) !== letters.charCodeAt(index)) return false;
  }
  scanner.at = start + letters.length;
  return true;
}

function optionalAmount(host: PoolHost): Syntax | undefined {
  const sign = next(host);
  return isDigit(sign) || sign === "(" ? host.amount() : undefined;
}

/** A comparison with a face, or a bare face. */
function optionalTest(host: PoolHost): FaceTest<Syntax> | undefined {
  if (next(host) === "") return undefined;
  const bare = optionalAmount(host);
  return bare ? { comparator: "=", face: bare } : optionalComparison(host);
}

function optionalComparison(host: PoolHost): FaceTest<Syntax> | undefined {
  const sign = next(host);
  const comparator = sign === "" || sign.trim() === "" ? undefined : host.scanner.takeComparator();
  return comparator && { comparator, face: host.amount() };
}

function parseSelection(host: PoolHost, usual: Selection["end"]): Selection<Syntax> {
  const end = takeLetters(host, "h") ? "highest" : takeLetters(host, "l") ? "lowest" : usual;
  return { end, count: optionalAmount(host) ?? host.number(1, host.scanner.at) };
}

function parseExplode(host: PoolHost): PoolSoFar["explode"] {
  return { compound: takeLetters(host, "!"), penetrates: takeLetters(host, "p"), when: optionalTest(host) };
}

function parseReroll(host: PoolHost): PoolSoFar["reroll"] {
  return { once: takeLetters(host, "o"), when: optionalTest(host) };
}

function parseFailure(host: PoolHost): FaceTest<Syntax> {
  return optionalTest(host) ?? host.scanner.fail("expected-number");
}

/** Gives `value`, unless the pool has that modifier already. */
function once<T>({ scanner }: PoolHost, start: number, earlier: T | undefined, value: T): T {
  if (earlier === undefined) return value;
  scanner.at = start;
  return scanner.fail("repeated-modifier");
}

function parseModifier(host: PoolHost, pool: PoolSoFar): boolean {
  const sign = next(host);
  if (sign === "" || sign === "+" || sign === "-") return false;
  const start = host.scanner.at;
  if (takeLetters(host, "!")) pool.explode = once(host, start, pool.explode, parseExplode(host));
  else if (takeLetters(host, "r")) pool.reroll = once(host, start, pool.reroll, parseReroll(host));
  else if (takeLetters(host, "min")) pool.atLeast = once(host, start, pool.atLeast, host.amount());
  else if (takeLetters(host, "max")) pool.atMost = once(host, start, pool.atMost, host.amount());
  else return parseTallyModifier(host, pool);
  return true;
}

function parseTallyModifier(host: PoolHost, tally: Open<Counting<Syntax>>): boolean {
  const start = host.scanner.at;
  if (takeLetters(host, "k")) tally.keep = once(host, start, tally.keep, parseSelection(host, "highest"));
  else if (takeLetters(host, "d")) {
    const { end, count } = parseSelection(host, "lowest");
    const drop = end === "lowest" ? "dropLowest" : "dropHighest";
    tally[drop] = once(host, start, tally[drop], count);
  } else if (tally.success && takeLetters(host, "f")) {
    tally.failure = once(host, start, tally.failure, parseFailure(host));
  } else {
    const success = optionalComparison(host);
    if (!success) return false;
    tally.success = once(host, start, tally.success, success);
  }
  return true;
}

/** Reads a label such as `[fire]`, if one comes next. */
export function parseLabel(host: PoolHost): string | undefined {
  const { scanner } = host;
  if (next(host) !== "[") return undefined;
  const start = scanner.skipSpaces() + 1;
  scanner.at = start + scanner.text.slice(start).search(/[[\]\p{Cc}]|$/u);
  const label = scanner.text.slice(start, scanner.at).trim().normalize("NFC");
  scanner.expect("]");
  return label;
}

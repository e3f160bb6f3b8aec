import { type Comparator, fromDecimal, type Num } from "../chance/number.js";
import { inContext, refuse } from "../problem/problem.js";
import type { Source } from "./syntax.js";

const NAME = /\p{L}[\p{L}\p{M}\p{N}_]*/uy;
/** Compiling a class of all the world's letters takes milliseconds, which an ASCII name or a sign can spare. */
const ASCII_NAME_OR_NONE = /[a-zA-Z]\w*(?![\w\x80-\uffff])|(?![a-zA-Z\x80-\uffff])/y;
const NAME_PART = /[\p{L}\p{M}\p{N}_]/u;
const WIDE_SPACE = /[\s\p{Cf}]/u;
const DASH = /[\p{Pd}−]/u;
/** Signs that documents put in place of the plain ones. */
const PLAIN_SIGNS = new Map([
  ["×", "*"],
  ["·", "*"],
  ["÷", "/"],
  ...[..."“”„«»‘’"].map((quote): [string, string] => [quote, '"']),
]);
const COMPARATORS: readonly (readonly [string, Comparator])[] = [
  ["<=", "<="],
  [">=", ">="],
  ["<>", "<>"],
  ["!=", "<>"],
  ["==", "="],
  ["≤", "<="],
  ["≥", ">="],
  ["≠", "<>"],
  ["<", "<"],
  [">", ">"],
  ["=", "="],
];
const COMPARATOR_STARTS = "<>=!≤≥≠";

function isDigitCode(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function isDigit(character: string): boolean {
  return character !== "" && isDigitCode(character.charCodeAt(0));
}

/** The name that starts at an offset, if one does. */
export function nameAt(text: string, offset: number): string | undefined {
  ASCII_NAME_OR_NONE.lastIndex = offset;
  NAME.lastIndex = offset;
  return (ASCII_NAME_OR_NONE.exec(text) ?? NAME.exec(text))?.[0] || undefined;
}

export function isNamePart(character: string): boolean {
  return NAME_PART.test(character);
}

/** A position in a formula's text. Dice modifiers depend on what comes before them, so there is no token list. */
export class Scanner {
  readonly source: Source;
  readonly text: string;
  at = 0;
  // Every level of precedence looks at the same character, so the last look is remembered.
  #peekedFrom = -1;
  #peekedAt = 0;
  #peeked = "";

  constructor(source: Source) {
    this.source = source;
    this.text = source.text;
  }

  /** The first offset at or after `from` that holds no space. */
  pastSpaces(from: number): number {
    let offset = from;
    for (; offset < this.text.length; offset++) {
      const code = this.text.charCodeAt(offset);
      if (code > 32 && (code < 127 || !WIDE_SPACE.test(this.text.charAt(offset)))) break;
    }
    return offset;
  }

  /** The character at an offset, with typographic signs made plain. Empty at the end. */
  characterAt(offset: number): string {
    if (offset >= this.text.length) return "";
    const character = this.text.charAt(offset);
    if (this.text.charCodeAt(offset) < 127) return character === "'" ? '"' : character;
    return DASH.test(character) ? "-" : (PLAIN_SIGNS.get(character) ?? character);
  }

  peek(): string {
    if (this.#peekedFrom !== this.at) this.#lookAhead();
    return this.#peeked;
  }

  #lookAhead(): void {
    this.#peekedFrom = this.at;
    this.#peekedAt = this.pastSpaces(this.at);
    this.#peeked = this.characterAt(this.#peekedAt);
  }

  /** Moves to the next character that is no space, and gives its offset. */
  skipSpaces(): number {
    this.peek();
    this.at = this.#peekedAt;
    return this.at;
  }

  take(sign: string): boolean {
    if (this.peek() !== sign) return false;
    this.at = this.#peekedAt + 1;
    return true;
  }

  expect(sign: string): void {
    if (!this.take(sign)) this.fail("expected-sign", { sign });
  }

  peekName(): string | undefined {
    return nameAt(this.text, this.pastSpaces(this.at));
  }

  takeName(): string | undefined {
    const name = this.peekName();
    if (name !== undefined) this.at = this.skipSpaces() + name.length;
    return name?.normalize("NFC");
  }

  takeKeyword(keyword: string): boolean {
    if (this.peekName() !== keyword) return false;
    this.at = this.skipSpaces() + keyword.length;
    return true;
  }

  takeComparator(): Comparator | undefined {
    const start = this.pastSpaces(this.at);
    if (start >= this.text.length || !COMPARATOR_STARTS.includes(this.text.charAt(start))) return undefined;
    const found = COMPARATORS.find(([written]) => this.text.startsWith(written, start));
    if (found) this.at = start + found[0].length;
    return found?.[1];
  }

  /** Reads the number that starts here. */
  takeNumber(): Num {
    const start = this.at;
    let whole = 0;
    for (; this.#isDigitAt(this.at); this.at++) whole = whole * 10 + this.text.charCodeAt(this.at) - 48;
    if (this.#isDigitAt(this.at + 1) && this.text.charAt(this.at) === ".") {
      for (this.at++; this.#isDigitAt(this.at); ) this.at++;
    } else if (whole < 1e15) return whole;
    return this.#decimalSince(start);
  }

  #isDigitAt(offset: number): boolean {
    return offset < this.text.length && isDigitCode(this.text.charCodeAt(offset));
  }

  #decimalSince(start: number): Num {
    return inContext({ place: this.source.placeAt(start, this.at) }, () =>
      fromDecimal(this.text.slice(start, this.at)),
    );
  }

  /** Refuses what comes next. The message gets the formula, the position and what stands there. */
  fail(code: string, args: Readonly<Record<string, string | number>> = {}): never {
    const start = this.pastSpaces(this.at);
    const found = this.peekName() ?? this.text.charAt(start);
    return refuse(
      code,
      { ...args, formula: this.text.slice(0, 200), position: start + 1, found, atEnd: String(found === "") },
      { place: this.source.placeAt(start, start + found.length) },
    );
  }
}

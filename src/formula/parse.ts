import { compare, type Num } from "../chance/number.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { isDashedRange, refuseWithHint } from "./hints.js";
import { type PoolHost, parseLabel, parsePool, parseTally, startsPool } from "./parse-pool.js";
import { isDigit, Scanner } from "./scanner.js";
import { KEYWORDS, placeOf, type Source, type Syntax, textOf } from "./syntax.js";

/** Signs from programming languages, and the words that formulas use for them. */
const WORD_FOR_SIGN = new Map([
  ["&", "and"],
  ["|", "or"],
  ["!", "not"],
  ["?", "if … then … else"],
  ["%", "mod(a, b)"],
  ["^", "power(a, b)"],
]);
const LETTERS_FOR_TIMES = new Set("xXхХ");

function unlessDashed(tested: Syntax): Syntax {
  return isDashedRange(tested) ? refuse("range-form", {}, { place: placeOf(tested) }) : tested;
}

/** Recursive descent, one method for each level of precedence, loosest first. */
class Parser implements PoolHost {
  readonly scanner: Scanner;
  readonly allowsSpaces: boolean;
  readonly #source: Source;
  #depth = 0;

  constructor(source: Source, isNotation: boolean) {
    this.scanner = new Scanner(source);
    this.allowsSpaces = isNotation;
    this.#source = source;
  }

  whole(): Syntax {
    const syntax = this.#expression();
    if (this.scanner.peek() !== "") this.#unexpected("expected-operator");
    return syntax;
  }

  number(value: Num, start: number): Syntax {
    return { kind: "number", value, source: this.#source, start, end: this.scanner.at };
  }

  amount(): Syntax {
    const start = this.scanner.skipSpaces();
    if (isDigit(this.scanner.peek())) return this.number(this.scanner.takeNumber(), start);
    if (this.scanner.take("(")) return this.#bracketed(start);
    if (this.scanner.take("-")) return { kind: "negate", operand: this.#nested(this.amount), ...this.#since(start) };
    return this.scanner.fail("expected-number");
  }

  #since(start: number): { source: Source; start: number; end: number } {
    return { source: this.#source, start, end: this.scanner.at };
  }

  #unexpected(code: string): never {
    const word = WORD_FOR_SIGN.get(this.scanner.peek());
    return word && !this.allowsSpaces ? this.scanner.fail("sign-for-word", { word }) : this.scanner.fail(code);
  }

  #nested(parse: (this: Parser) => Syntax): Syntax {
    if (++this.#depth > LIMITS.nesting) this.scanner.fail("formula-too-nested", { limit: LIMITS.nesting });
    const syntax = parse.call(this);
    this.#depth--;
    return syntax;
  }

  #expression(): Syntax {
    return this.#nested(this.allowsSpaces ? this.#check : this.#disjunction);
  }

  /** In plain notation, a total may be compared, as in `1d20+5>=15`. A comparison straight after dice is their count. */
  #check(): Syntax {
    const left = this.#sum();
    const operator = this.scanner.takeComparator();
    return operator ? { kind: "comparison", operator, left, right: this.#sum(), ...this.#since(left.start) } : left;
  }

  #disjunction(): Syntax {
    return this.#logic("or", this.#conjunction);
  }

  #conjunction(): Syntax {
    return this.#logic("and", this.#negation);
  }

  #logic(operator: "and" | "or", operand: (this: Parser) => Syntax): Syntax {
    let left = operand.call(this);
    while (this.scanner.takeKeyword(operator)) {
      left = { kind: "logic", operator, left, right: operand.call(this), ...this.#since(left.start) };
    }
    return left;
  }

  #negation(): Syntax {
    const start = this.scanner.skipSpaces();
    if (!this.scanner.takeKeyword("not")) return this.#comparison();
    return { kind: "not", operand: this.#nested(this.#negation), ...this.#since(start) };
  }

  #comparison(): Syntax {
    const left = this.#sum();
    if (this.scanner.takeKeyword("in"))
      return { kind: "in", item: left, among: this.#among(), ...this.#since(left.start) };
    const operator = this.scanner.takeComparator();
    if (!operator) return left;
    return { kind: "comparison", operator, left, right: unlessDashed(this.#sum()), ...this.#since(left.start) };
  }

  /** What follows `in`: a range, a roll, or a list in square brackets. */
  #among(): Syntax[] {
    return this.scanner.take("[") ? this.#list("]", this.#rangeOrValue) : [this.#rangeOrValue()];
  }

  #rangeOrValue(): Syntax {
    const from = this.#sum();
    if (!this.scanner.take(".")) return unlessDashed(from);
    this.scanner.expect(".");
    const to = this.#sum();
    const range: Syntax = { kind: "range", from, to, ...this.#since(from.start) };
    const isBackwards = from.kind === "number" && to.kind === "number" && compare(from.value, to.value) > 0;
    return isBackwards ? refuse("backwards-range", { range: textOf(range) }, { place: placeOf(range) }) : range;
  }

  #sum(): Syntax {
    let left = this.#product();
    for (let operator = this.scanner.peek(); operator === "+" || operator === "-"; operator = this.scanner.peek()) {
      this.scanner.take(operator);
      left = this.#arithmetic(operator, left, this.#product());
    }
    return left;
  }

  #product(): Syntax {
    let left = this.#signed();
    for (let operator = this.#takeProductSign(); operator; operator = this.#takeProductSign()) {
      left = this.#arithmetic(operator, left, this.#signed());
    }
    return left;
  }

  #arithmetic(operator: "+" | "-" | "*" | "/", left: Syntax, right: Syntax): Syntax {
    return { kind: "arithmetic", operator, left, right, source: this.#source, start: left.start, end: this.scanner.at };
  }

  #takeProductSign(): "*" | "/" | undefined {
    const sign = this.scanner.peek();
    if (sign !== "*" && sign !== "/" && (sign === "" || !LETTERS_FOR_TIMES.has(sign))) return undefined;
    this.scanner.take(sign);
    return sign === "/" ? "/" : "*";
  }

  #signed(): Syntax {
    const start = this.scanner.skipSpaces();
    if (this.scanner.take("-")) return { kind: "negate", operand: this.#nested(this.#signed), ...this.#since(start) };
    return this.scanner.take("+") ? this.#nested(this.#signed) : this.#labelled();
  }

  #labelled(): Syntax {
    const operand = this.#primary();
    const label = parseLabel(this);
    return label === undefined ? operand : { kind: "labelled", label, operand, ...this.#since(operand.start) };
  }

  #primary(): Syntax {
    const { scanner } = this;
    const start = scanner.at;
    const first = scanner.peek();
    if (isDigit(first) || first === "(") {
      const amount = this.amount();
      if (startsPool(scanner, true)) return this.#pool(amount, start);
      return first === "(" ? this.#suffixed(amount) : amount;
    }
    if (startsPool(scanner, false)) return this.#pool(this.number(1, start), start);
    if (scanner.take("{")) {
      return {
        kind: "group",
        members: this.#list("}", this.#expression),
        tally: parseTally(this),
        ...this.#since(start),
      };
    }
    if (first === '"') return this.#word(start);
    return scanner.takeKeyword("if") ? this.#conditional(start) : this.#named(start);
  }

  #pool(count: Syntax, start: number): Syntax {
    return { kind: "pool", pool: parsePool(this, count), source: this.#source, start, end: this.scanner.at };
  }

  #bracketed(start: number): Syntax {
    const inner = this.#expression();
    this.scanner.expect(")");
    // A name keeps its own span, so that an error points at it alone.
    return inner.kind === "name" ? inner : { ...inner, ...this.#since(start) };
  }

  #word(start: number): Syntax {
    const { scanner } = this;
    for (scanner.at++; scanner.characterAt(scanner.at) !== '"' || this.#isApostrophe(start); scanner.at++) {
      if (scanner.at >= scanner.text.length) scanner.fail("expected-sign", { sign: '"' });
    }
    const value = scanner.text.slice(start + 1, scanner.at++).normalize("NFC");
    return { kind: "word", value, ...this.#since(start) };
  }

  /** Inside double quotes, an apostrophe belongs to the word. */
  #isApostrophe(opening: number): boolean {
    const { text, at } = this.scanner;
    return "'’".includes(text.charAt(at)) && !"'‘’".includes(text.charAt(opening));
  }

  #conditional(start: number): Syntax {
    const condition = this.#expression();
    if (!this.scanner.takeKeyword("then")) this.scanner.fail("expected-sign", { sign: "then" });
    const ifTrue = this.#expression();
    if (!this.scanner.takeKeyword("else")) this.scanner.fail("expected-sign", { sign: "else" });
    return { kind: "if", condition, ifTrue, ifFalse: this.#expression(), ...this.#since(start) };
  }

  #named(start: number): Syntax {
    const name = this.scanner.takeName();
    if (name === "true" || name === "false") return { kind: "boolean", value: name === "true", ...this.#since(start) };
    if (name === undefined || KEYWORDS.has(name)) {
      this.scanner.at = start;
      return this.#unexpected("expected-value");
    }
    if (!this.scanner.take("(")) return this.#suffixed({ kind: "name", name, ...this.#since(start) });
    return this.#suffixed({ kind: "call", name, operands: this.#list(")", this.#expression), ...this.#since(start) });
  }

  #suffixed(first: Syntax): Syntax {
    const { scanner } = this;
    let owner = first;
    for (;;) {
      if (!this.allowsSpaces && scanner.take("[")) {
        owner = { kind: "lookup", table: owner, keys: this.#list("]", this.#expression), ...this.#since(owner.start) };
      } else if (scanner.characterAt(scanner.at) === "." && scanner.characterAt(scanner.at + 1) !== ".") {
        scanner.at++;
        const name = scanner.takeName() ?? scanner.fail("expected-name");
        owner = { kind: "member", owner, name, ...this.#since(owner.start) };
      } else return owner;
    }
  }

  /** Spreadsheets in much of Europe put semicolons between arguments. */
  #list(closing: string, item: (this: Parser) => Syntax): Syntax[] {
    const items = [item.call(this)];
    while (this.scanner.take(",") || this.scanner.take(";")) items.push(item.call(this));
    this.scanner.expect(closing);
    return items;
  }
}

function parse(source: Source, isNotation: boolean): Syntax {
  if (source.text.length > LIMITS.formulaLength) {
    refuse("formula-too-long", { limit: LIMITS.formulaLength }, { place: source.placeAt(0, 0) });
  }
  return new Parser(source, isNotation).whole();
}

export function parseFormula(source: Source): Syntax {
  try {
    const syntax = parse(source, false);
    return isDashedRange(syntax)
      ? refuse("range-for-dice", { value: textOf(syntax) }, { place: placeOf(syntax) })
      : syntax;
  } catch (error) {
    return refuseWithHint(error, source.text);
  }
}

/** The part of the same grammar that is dice and arithmetic. */
export function parseNotation(source: Source): Syntax {
  return parse(source, true);
}

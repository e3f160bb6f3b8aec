import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type YAMLError,
  type YAMLMap,
  type YAMLSeq,
  type Scalar as YamlScalar,
} from "yaml";
import { LIMITS } from "../problem/limits.js";
import { type Place, problemsOf, Refusal, refuse } from "../problem/problem.js";
import { findSlip } from "./slips.js";
import { tidyYaml } from "./tidy.js";
import { isBlank, type Pair, type Scalar, scalar, type Tree, treeOf } from "./tree.js";

const NULLS = new Set(["~", "null", "Null", "NULL"]);
/** A value with its punctuation and spaces is about this many of the lexer's pieces. */
const PIECES_FOR_VALUE = 4;
const SIGNS_OF_A_SLIP = new Set(["broken-yaml", "yaml-braces", "yaml-comma", "yaml-table"]);

function hasOpenBracket(text: string): boolean {
  return text.split("(").length > text.split(")").length;
}

/** YAML reads `a:{ b: 1 }` as the key `a:{ b` with the value `1 }`. */
function isGlued(key: Scalar, value: Tree): boolean {
  return !key.isQuoted && key.text.includes(":{") && value.kind === "scalar" && value.text.endsWith("}");
}

/** What a value counts for against the limit, without its children. */
function ownWeight(tree: Tree): number {
  return 1 + (tree.kind === "scalar" ? tree.text.length >> 4 : 0);
}

function wholeWeight(tree: Tree): number {
  if (tree.kind === "scalar") return ownWeight(tree);
  const children = tree.kind === "list" ? tree.items : tree.entries.flatMap(({ key, value }) => [key, value]);
  return children.reduce((sum, child) => sum + wholeWeight(child), ownWeight(tree));
}

/** Whether `text`, which spells `data`, is small enough to be read again. */
export function fitsInFile(text: string, data: unknown): boolean {
  return text.length <= LIMITS.fileLength && wholeWeight(treeOf(data)) <= LIMITS.fileValues;
}

/** Turns the library's syntax tree into a `Tree`, writing out aliases within a bound. */
class TreeBuilder {
  readonly lines = new LineCounter();
  readonly #text: string;
  readonly #file: string | undefined;
  readonly #anchors = new Map<string, { tree: Tree; weight: number }>();
  #weight = 0;

  constructor(text: string, file: string | undefined) {
    this.#text = text;
    this.#file = file;
  }

  placeAt(start: number, end = start): Place {
    const { line, col } = this.lines.linePos(start);
    return { file: this.#file, line, column: col, length: Math.max(1, end - start) };
  }

  build(node: unknown, depth: number, fallback?: Place): Tree {
    if (!(isScalar(node) || isMap(node) || isSeq(node) || isAlias(node))) return scalar("", fallback);
    const place = this.placeAt(node.range?.[0] ?? 0, isScalar(node) ? node.range?.[1] : undefined);
    if (depth > LIMITS.nesting) refuse("file-too-nested", { limit: LIMITS.nesting }, { place });
    if (isAlias(node)) {
      const anchored = this.#anchors.get(node.source) ?? refuse("unknown-alias", { name: node.source }, { place });
      this.#weigh(anchored.weight, place);
      return anchored.tree;
    }
    if (node.tag && !node.tag.startsWith("tag:yaml.org")) refuse("yaml-tag", {}, { place });
    const before = this.#weight;
    const tree = isScalar(node) ? this.#scalar(node, place) : this.#collection(node, depth, place);
    this.#weigh(ownWeight(tree), place);
    if (node.anchor) this.#anchors.set(node.anchor, { tree, weight: this.#weight - before });
    return tree;
  }

  #weigh(values: number, place: Place): void {
    this.#weight += values;
    if (this.#weight > LIMITS.fileValues) refuse("file-too-complex", { limit: LIMITS.fileValues }, { place });
  }

  #scalar(node: YamlScalar, place: Place): Scalar {
    const written = String(node.source ?? node.value ?? "");
    const text = node.type === "PLAIN" && NULLS.has(written) ? "" : written.normalize("NFC");
    const isQuoted = node.type === "QUOTE_DOUBLE" || node.type === "QUOTE_SINGLE";
    const [start = 0, end = 0] = node.range ?? [];
    const placeAt = (from: number, to: number): Place => {
      const first = node.type?.startsWith("BLOCK") ? this.#text.indexOf("\n", start) + 1 : start + Number(isQuoted);
      const at = this.#offsetOf(text, from, first, end);
      return this.placeAt(at, at + to - from);
    };
    return { kind: "scalar", text, isQuoted, place, placeAt };
  }

  /** YAML folds and indents a scalar, but keeps its other characters: count those. */
  #offsetOf(text: string, offset: number, start: number, end: number): number {
    let at = start;
    for (let left = text.slice(0, offset).replace(/\s/g, "").length; left > 0 && at < end; at++) {
      if (this.#text.charAt(at).trim() !== "") left--;
    }
    if (text.slice(offset).trim() !== "") while (at < end && this.#text.charAt(at).trim() === "") at++;
    return at;
  }

  #collection(node: YAMLMap | YAMLSeq, depth: number, place: Place): Tree {
    const child = (item: unknown, near: Place | undefined): Tree => {
      const tree = this.build(item, depth + 1, near);
      const isCut = node.flow && tree.kind === "scalar" && !tree.isQuoted && hasOpenBracket(tree.text);
      return isCut ? refuse("yaml-comma", {}, { place: tree.place }) : tree;
    };
    if (isSeq(node)) return { kind: "list", items: node.items.map((item) => child(item, place)), place };
    const own = new Map<string, Pair>();
    const merged: Pair[] = [];
    for (const pair of node.items) {
      const key = child(pair.key, place);
      if (key.kind !== "scalar") refuse("yaml-braces", {}, { place: key.place });
      if (node.flow && pair.value === null) refuse(own.size ? "yaml-comma" : "yaml-braces", {}, { place: key.place });
      const value = child(pair.value, key.place);
      if (isGlued(key, value)) refuse("yaml-braces", {}, { place: key.place });
      if (own.has(key.text)) refuse("repeated-key", { name: key.text }, { place: key.place });
      if (key.text !== "<<" || key.isQuoted) own.set(key.text, { key, value });
      else merged.push(...(value.kind === "list" ? value.items : [value]).flatMap(entriesToMerge));
    }
    for (const entry of merged) if (!own.has(entry.key.text)) own.set(entry.key.text, entry);
    return { kind: "mapping", entries: [...own.values()], place };
  }
}

function entriesToMerge(tree: Tree): readonly Pair[] {
  return tree.kind === "mapping" ? tree.entries : refuse("expected-mapping", {}, { place: tree.place });
}

function refuseSyntax(error: YAMLError, text: string, builder: TreeBuilder): never {
  const place = builder.placeAt(error.pos[0]);
  const line = text.split("\n")[place.line - 1] ?? "";
  if (/^[^{]*:\s+\{[^:]*\}./.test(line.trimEnd())) refuse("yaml-braces", {}, { place });
  if (/^\s*\|.*\|/.test(line)) refuse("yaml-table", {}, { place });
  return refuse("broken-yaml", { kind: error.code, sign: "", found: "" }, { place });
}

/** The library's parser is fed piece by piece, so that a file is refused before it fills the stack or the memory. */
function* boundedTokens(text: string, builder: TreeBuilder): Generator<CST.Token> {
  const parser = new Parser(builder.lines.addNewLine);
  const here = (): { place: Place } => ({ place: builder.placeAt(parser.offset) });
  let pieces = 0;
  builder.lines.addNewLine(0);
  for (const piece of new Lexer().lex(text)) {
    yield* parser.next(piece);
    if (parser.stack.length > 2 * LIMITS.nesting) refuse("file-too-nested", { limit: LIMITS.nesting }, here());
    if (++pieces > PIECES_FOR_VALUE * LIMITS.fileValues)
      refuse("file-too-complex", { limit: LIMITS.fileValues }, here());
  }
  yield* parser.end();
}

function readDocuments(text: string, file: string | undefined): Tree[] {
  const builder = new TreeBuilder(text, file);
  const documents = new Composer({ schema: "failsafe", uniqueKeys: false }).compose(boundedTokens(text, builder));
  return Array.from(documents, ({ errors: [error], contents }) =>
    error ? refuseSyntax(error, text, builder) : builder.build(contents, 0),
  );
}

function stopIn(text: string): Place | undefined {
  try {
    readDocuments(text, undefined);
    return undefined;
  } catch (error) {
    return problemsOf(error)[0].place;
  }
}

function readOrFindSlip(text: string, file: string | undefined): Tree[] {
  try {
    return readDocuments(text, file);
  } catch (error) {
    const [{ code, place }] = problemsOf(error);
    const slip = place && SIGNS_OF_A_SLIP.has(code) ? findSlip(text, place, stopIn) : undefined;
    throw slip ? new Refusal([slip]) : error;
  }
}

/** Reads YAML, and so JSON too. */
export function readYaml(written: string, file?: string): Tree {
  const top: Place = { file, line: 1, column: 1 };
  if (written.length > LIMITS.fileLength) refuse("file-too-long", { limit: LIMITS.fileLength }, { place: top });
  const [tree, second] = readOrFindSlip(tidyYaml(written), file).filter((each) => !isBlank(each));
  if (second) refuse("several-documents", {}, { place: second.place });
  return tree ?? refuse("empty-file", {}, { place: top });
}

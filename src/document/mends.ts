// The small changes that might mend a line of YAML. Each is only a guess until the file has been read with it.

/** One slip, and the change that undoes it. */
export interface Mend {
  /** Chooses the message. */
  readonly kind:
    | "TAB_AS_INDENT"
    | "space"
    | "unclosed"
    | "missing"
    | "wrong"
    | "stray"
    | "indent"
    | "joined"
    | "broken"
    | "comment";
  /** What the message names: a sign, the words before it, or a number of spaces. */
  readonly sign: string;
  readonly found?: string;
  /** Offsets in the line: where to point, and what to replace. */
  readonly at: number;
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export interface YamlLine {
  readonly text: string;
  /** The text without its comment, and with letters in place of whatever is in quotes. */
  readonly code: string;
  readonly indent: number;
}

const NAME = String.raw`\p{L}[\p{L}\p{N}_-]*`;
const LINE_START = "^ *(?:- +)?";
const QUOTED = /(?<=^ *|[:,-] +|[{[] *)(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/g;
const CLOSERS = new Map([
  ["{", "}"],
  ["[", "]"],
]);

export function readLine(text: string): YamlLine {
  const code = text.replace(QUOTED, (quoted) => "q".repeat(quoted.length)).replace(/(^|\s)#.*/, "");
  return { text, code: code.trimEnd(), indent: text.search(/[^ ]|$/) };
}

function matches({ code }: YamlLine, pattern: string): RegExpExecArray[] {
  return [...code.matchAll(new RegExp(pattern, "gu"))];
}

const endOf = (match: RegExpExecArray): number => match.index + match[0].length;

function adding(kind: Mend["kind"], insert: string, at: number, found?: string): Mend {
  return { kind, sign: insert.trim(), found, at, from: at, to: at, insert };
}

function replacing({ text }: YamlLine, at: number, insert: string): Mend {
  const found = text.charAt(at);
  return { kind: insert ? "wrong" : "stray", sign: insert, found, at, from: at, to: at + 1, insert };
}

/** The offsets of the brackets that have no partner on their line. */
function loneBrackets({ code }: YamlLine): { open: number[]; closed: number[] } {
  const open: number[] = [];
  const closed: number[] = [];
  for (const { 0: sign, index } of code.matchAll(/[{}[\]]/g)) {
    const partner = open.findLastIndex((at) => CLOSERS.get(code.charAt(at)) === sign);
    if (CLOSERS.has(sign)) open.push(index);
    else if (partner < 0) closed.push(index);
    else open.splice(partner, 1);
  }
  return { open, closed };
}

/** Such a line can be the cause of an error far below it. */
export function looksOdd(line: YamlLine): boolean {
  const hasOddMargin = line.indent % 2 === 1 || plainStrays(line).length > 0;
  return hasOddMargin || loneBrackets(line).open.length > 0 || /(^ *|[:-] +|[{[,] *)["']/.test(line.code);
}

function spaces(line: YamlLine): Mend[] {
  const colons = matches(line, String.raw`(?<=${LINE_START}|[{,] *)${NAME}:(?!\p{L} )(?=[\p{L}\p{N}"{[(+-]|\|$)`);
  const others = matches(line, String.raw`(?<=^ *)-(?=[\p{L}{])|[}\]](?=#)`);
  return [...colons, ...others].map((match) => adding("space", " ", endOf(match), match[0]));
}

function commas(line: YamlLine): Mend[] {
  return matches(line, String.raw`(?<=\{.*: +\S.*)(?<![,:\s])(?= +${NAME}: +[^\s}])`).map(({ index }) =>
    /[;.]/.test(line.code.charAt(index - 1)) ? replacing(line, index - 1, ",") : adding("missing", ",", index),
  );
}

/** Further on in braces, words without a colon are more often the rest of a text with a comma in it. */
function colons(line: YamlLine, isKey: (word: string) => boolean): Mend[] {
  const first = matches(line, String.raw`(?<=${LINE_START}|\{ *)${NAME}(?=[;=]? |[;=]?$)(?! *[^\s:{]*:)`);
  const later = matches(line, String.raw`(?<=\{.*, *)${NAME}(?=[;=]? +[^\s}])(?! *[^\s:]*:)`);
  const isProse = (match: RegExpExecArray): boolean => !isKey(match[0]) && /^\p{Lu}/u.test(match[0]);
  return [...first.filter((match) => !isProse(match)), ...later.filter(([word]) => isKey(word))].map((match) => {
    const sign = /^ ?[;=]/.exec(line.code.slice(endOf(match)))?.[0];
    return sign ? replacing(line, endOf(match) + sign.length - 1, ":") : adding("missing", ":", endOf(match));
  });
}

function quotes(line: YamlLine): Mend[] {
  return matches(line, `(?<=: +|^ *- +(?!.*: ))["']`).flatMap(({ 0: sign, index }) => {
    const ends = [...matches(line, String.raw`, +${NAME}: | *[}\]]$`).map((end) => end.index), line.code.length];
    const wrong = /["'“”‘’]$/.test(line.code.slice(index + 1)) ? [replacing(line, line.code.length - 1, sign)] : [];
    const closings = ends.filter((end) => end > index).map((end) => adding("unclosed", sign, end, sign));
    return [...wrong, ...closings.map((mend) => ({ ...mend, at: index }))];
  });
}

function brackets(line: YamlLine): Mend[] {
  const { code } = line;
  const { open, closed } = loneBrackets(line);
  const values = matches(line, ": +").map(endOf);
  const closings = open
    .filter((at) => values.includes(at))
    .flatMap((at) => {
      const sign = CLOSERS.get(code.charAt(at)) ?? "";
      const ends = [...matches(line, String.raw`, +${NAME}: | *\}$`).map(({ index }) => index), code.length];
      const wrong = ends.filter((end) => code.charAt(end - 1) === ")" || closed.includes(end - 1));
      // `[ a: 1 }` is mended at its start, and `[{ a: 1 }` was never meant to be a list.
      if (sign === "]" && new RegExp(`^. *(\\{|${NAME}: )`, "u").test(code.slice(at))) return [];
      return [
        ...wrong.map((end) => replacing(line, end - 1, sign)),
        ...ends.filter((end) => end > at).map((end) => ({ ...adding("unclosed", sign, end, code.charAt(at)), at })),
      ];
    });
  const openings = closed.flatMap((end) => {
    const sign = code.charAt(end) === "}" ? "{" : "[";
    const starts = values.filter((at) => at < end);
    return (sign === "{" ? starts.slice(0, 1) : starts.slice(-1).filter((at) => code.slice(at, end).includes(","))).map(
      (at) => (/[([{]/.test(code.charAt(at)) ? replacing(line, at, sign) : adding("missing", sign, at)),
    );
  });
  const lone = [...open, ...closed];
  // A bracket too many can take another's partner.
  const inner =
    lone.length > 0 ? matches(line, String.raw`(?<!: +)[{[]|[}\]](?!$|,| \}$)`).map(({ index }) => index) : [];
  return [
    ...inner.map((at) => replacing(line, at, "")),
    ...closings,
    ...openings,
    ...closed.map((at) => replacing(line, at, "")),
    ...(lone.length > 0 ? matches(line, String.raw`[{}[\]]`) : []).map(({ index }) => replacing(line, index, "")),
  ];
}

/** Commas, colons and paired brackets within a text are no slips: the text needs quotes. */
function strays(line: YamlLine): Mend[] {
  const signs = [
    String.raw`["']|\|(?!.*\|)(?<!: \|)|\((?!.*\))|(?<=^ *)-(?= )|(?<=^ *- ) `,
    String.raw`(?<=${NAME}:)[^\s:](?= |$)|(?<=^ *-)\S(?= )|(?<=[{,] *)[#-]`,
    String.raw`(?<=: +[|>] *)\S|(?<=: +)\S(?= *[{[|q])|(?<=: +)-(?= )|(?<=[}\]q] *)[^\s}\]](?=\s*$|,| \})`,
    String.raw`,(?=\s*,|:)|(?<=[{[:]\s*),|(?<=\{ *${NAME}),`,
    String.raw`:(?=\s*[,:}\]])|(?<=[{[,:]\s*):|(?<=\{.*: .*):(?= )`,
  ];
  return signs.flatMap((sign) => matches(line, sign).map(({ index }) => replacing(line, index, "")));
}

/** A sign in the margin, which also shifts the line, or a `#` that hides the closing brace. */
function plainStrays(line: YamlLine): Mend[] {
  const { text, code, indent } = line;
  const isInMargin = /^(?:[^\s#|-] |[^\s\p{L}\p{N}#|"'-]|- *#|- +[|-]|\|(?: *[|#]|[^|]*:)|- {2})/u.test(
    text.slice(indent),
  );
  const hidesBrace = loneBrackets(line).open.length > 0 && text.includes("}", code.length);
  const places = [...(isInMargin ? [indent] : []), ...(hidesBrace ? [text.indexOf("#", code.length)] : [])];
  return places.map((at) => replacing(line, at, ""));
}

/** A tab may stand for any of the usual widths. */
function tabs({ text }: YamlLine): Mend[] {
  const [margin = ""] = /^\s*/.exec(text) ?? [];
  return (margin.includes("\t") ? [0, 1, 2, 4] : []).map((width) => ({
    kind: "TAB_AS_INDENT",
    sign: "",
    at: margin.indexOf("\t"),
    from: 0,
    to: margin.length,
    insert: margin.replaceAll("\t", " ".repeat(width)),
  }));
}

function indents({ indent, code }: YamlLine, steps: readonly number[]): Mend[] {
  const depths = code === "" ? [] : steps.map((step) => indent + step).filter((depth) => depth >= 0);
  return depths.map((depth) => ({
    kind: "indent",
    sign: String(depth),
    at: indent,
    from: 0,
    to: indent,
    insert: " ".repeat(depth),
  }));
}

function dashes({ indent, code }: YamlLine): Mend[] {
  const starts = /^ *\p{L}/u.test(code) ? [indent - 1, indent - 2].filter((from) => from >= 0) : [];
  return starts.map((from) => ({ kind: "missing", sign: "-", at: indent, from, to: indent, insert: "- " }));
}

/** Two lines that have run together. Where the second had no indent, nothing tells where it began. */
function joins(line: YamlLine): Mend[] {
  return matches(line, String.raw`(?<=\S)(?= {2,}(?:- )?${NAME}:)`).map((match) => adding("joined", "\n", match.index));
}

/** A key that has slipped into a comment, and so leaves its section without a head. */
function hiddenKeys(line: YamlLine): Mend[] {
  const key = line.code === "" ? new RegExp(` *${NAME}:( \\|)?$`, "u").exec(line.text) : null;
  if (!key) return [];
  return [key.index === line.indent + 1 ? replacing(line, line.indent, "") : adding("joined", "\n", key.index)];
}

function comments(line: YamlLine): Mend[] {
  const prose = matches(line, String.raw`(?<=^ *|: \{.*: .*\} +)\p{L}[^\s:]* [^\s:]+ \S`);
  return prose.map(({ index }) => adding("comment", "# ", index));
}

/** The end of the line above, which has come down. */
function breaks({ indent, code }: YamlLine): Mend[] {
  const isRest = indent <= 1 && code !== "" && !new RegExp(`${LINE_START}["']?${NAME}:`, "u").test(code);
  return isRest ? [{ kind: "broken", sign: "", at: indent, from: -1, to: 0, insert: "" }] : [];
}

/** The last resort. It looks inside quotes too, where one quote too many may stand. */
function anySigns(line: YamlLine): Mend[] {
  const signs = /^ *\|.*\|/.test(line.text) ? [] : [...line.text.matchAll(/["'|;.=#](?=.*\S)|["';.=]$/g)];
  return signs.filter(({ index }) => index < line.code.length).map(({ index }) => replacing(line, index, ""));
}

type Mender = (line: YamlLine, isKey: (word: string) => boolean) => Mend[];

/** The likeliest first. */
export const MENDERS: readonly Mender[] = [
  tabs,
  plainStrays,
  spaces,
  quotes,
  joins,
  hiddenKeys,
  brackets,
  commas,
  colons,
  comments,
  breaks,
  (line) => indents(line, line.indent % 2 === 1 ? [1, -1] : []),
  strays,
  dashes,
  (line) => indents(line, [2, -2, 1, -1, 4, -4, 3, 5, 6, 7, 8]),
  anySigns,
];

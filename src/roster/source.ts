import { decodeFile, startsWith } from "../document/decode.js";
import { isJsonLike, isZip, kindOfText } from "../document/kind.js";
import { LIMITS } from "../problem/limits.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { type Rating, rateDelimited, readDelimited } from "./delimited.js";
import type { Findings } from "./findings.js";
import { type Row, refuseSize } from "./grid.js";
import type { Headings } from "./headings.js";
import { readJsonList, withoutWrapping } from "./json-list.js";
import type { Worksheet } from "./workbook.js";

/** A file, or text that was pasted. The kind of file is told from its content, never from its name. */
export interface RosterSource {
  readonly content: Uint8Array | string;
  /** Its name, for the messages. */
  readonly file?: string;
  /** Overrides the guess for a text file. */
  readonly encoding?: string;
  /** A workbook's sheet, by name or by number from 1. By default, the one with the most known headings. */
  readonly sheet?: string;
  /** The user's language, whose code page wins where nothing else decides. */
  readonly language?: string;
}

/** How a source was read. */
export interface SourceFacts {
  /** Absent for pasted text and for a workbook. */
  encoding?: string;
  /** The sheet that was read, and all that the workbook has. */
  sheet?: string;
  sheets: readonly string[];
  /** It was a JSON or YAML list, so its rows and columns are no places in the file. */
  isList?: boolean;
}

/** An xls file or an xlsx file with a password, PDF, PNG, JPEG, GIF and RTF. */
const OTHER_FILES = ["\xd0\xcf\x11\xe0", "%PDF-", "\x89PNG", "\xff\xd8\xff", "GIF8", "{\\rtf"].map((start) =>
  Array.from(start, (character) => character.charCodeAt(0)),
);
const YAML_LIST = /^(?:(?:#.*|---|\w+:)?\r?\n){0,20} *- +(?:\{ *)?\w+: /;
const MARKUP = /^\s*<(?:\?xml|!doctype|html|table)/i;

function namedSheet(sheets: readonly Worksheet[], name: string): Worksheet {
  const index = new NameIndex(sheets.map((sheet) => [sheet.name, sheet]));
  const found = index.find(name) ?? sheets[Number(name) - 1];
  if (found) return found;
  throw new Refusal([unknownName("unknown-sheet", name, index.names())]);
}

/** Gets the rows out of a source. `origin` fills as it goes, so that it can be shown beside an error too. */
export class SourceReader {
  readonly origin: SourceFacts = { sheets: [] };
  readonly #source: RosterSource;
  readonly #headings: Headings;
  readonly #rate: Rating = (rows) => this.#headings.findRow(rows).rating;
  readonly #findings: Findings;

  constructor(source: RosterSource, headings: Headings, findings: Findings) {
    this.#source = source;
    this.#headings = headings;
    this.#findings = findings;
  }

  async rows(): Promise<Row[]> {
    const { content, file, sheet } = this.#source;
    if (content.length > LIMITS.rosterBytes) refuseSize("bytes", LIMITS.rosterBytes);
    if (typeof content !== "string" && OTHER_FILES.some((start) => startsWith(content, start)))
      refuse("other-spreadsheet");
    if (typeof content !== "string" && isZip(content)) {
      const { openWorkbook } = await import("./workbook.js");
      return this.#sheetRows(openWorkbook(content, file));
    }
    if (sheet !== undefined) refuse("no-sheets");
    const text = typeof content === "string" ? content : this.#decode(content);
    if (MARKUP.test(text)) refuse("other-spreadsheet");
    const kind = kindOfText(text);
    if (kind && kind !== "roster") refuse("wrong-kind", { kind }, { within: file === undefined ? undefined : [file] });
    const list = withoutWrapping(text);
    if (!isJsonLike(list.replace(/^(?:#.*\r?\n){1,20}/, "")) && !YAML_LIST.test(list))
      return readDelimited(text, this.#rate, file);
    const rows = readJsonList(list, this.#headings, file);
    this.origin.isList = true;
    return rows;
  }

  #decode(bytes: Uint8Array): string {
    const recognise = (reading: string): number => rateDelimited(reading, (rows) => this.#headings.rateSpelling(rows));
    const { text, encoding, isGuess } = decodeFile(bytes, { ...this.#source, recognise });
    this.origin.encoding = encoding;
    if (isGuess) this.#findings.warn("encoding-assumed", { encoding });
    return text;
  }

  #sheetRows(sheets: readonly Worksheet[]): Row[] {
    const { sheet: wanted } = this.#source;
    this.origin.sheets = sheets.map(({ name }) => name);
    const candidates = wanted === undefined ? sheets : [namedSheet(sheets, wanted)];
    const read = candidates.map(({ name, isHidden, rows: readRows }) => {
      const rows = readRows();
      const rating = this.#rate(rows);
      // A hidden sheet is read only where no other has headings.
      return { name, rows, rating: isHidden ? Math.min(rating, 0.5) : rating };
    });
    const best = read.reduce((first, next) => (next.rating > first.rating ? next : first));
    this.origin.sheet = best.name;
    const others = read.filter((sheet) => sheet !== best && sheet.rows.length > 0).map(({ name }) => name);
    if (others.length > 0) this.#findings.warn("other-sheets", { sheet: best.name, others: others.join(", ") });
    return best.rows;
  }
}

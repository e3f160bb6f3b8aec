// CSV libraries take a quotation mark at a cell's start for the start of a quoted cell, or switch quotes off for a whole
// file. A spreadsheet's clipboard mixes the two: `"Lucky" Luke` as it stands, and a cell of two lines in quotes.

/** The cells of one row, empty ones included. `brokenAt` is the index of one whose quotation mark never closes. */
export interface SplitRow {
  readonly texts: readonly string[];
  readonly brokenAt?: number;
}

interface Piece {
  readonly text: string;
  /** Where the delimiter or the line end after it stands. */
  readonly end: number;
}

class Splitter {
  readonly #text: string;
  readonly #delimiter: string;

  constructor(text: string, delimiter: string) {
    this.#text = text;
    this.#delimiter = delimiter;
  }

  *rows(): Generator<SplitRow> {
    for (let at = 0; at < this.#text.length; ) {
      const texts: string[] = [];
      let brokenAt: number | undefined;
      do {
        const start = this.#pastSpaces(at);
        const isOpened = this.#text[start] === '"';
        const quoted = isOpened ? this.#quoted(start) : undefined;
        const { text, end } = quoted ?? this.#plain(start);
        if (isOpened && !quoted && !this.#canStandUnquoted(text)) brokenAt ??= texts.length;
        texts.push(text);
        at = end + 1;
      } while (this.#text[at - 1] === this.#delimiter);
      yield { texts, brokenAt };
    }
  }

  #isEnd(at: number): boolean {
    return at >= this.#text.length || this.#text[at] === this.#delimiter || this.#text[at] === "\n";
  }

  /** People type `a, "b, c"`. */
  #pastSpaces(from: number): number {
    let at = from;
    while (this.#text[at] === " " && !this.#isEnd(at)) at++;
    return at;
  }

  #plain(start: number): Piece {
    let end = start;
    while (!this.#isEnd(end)) end++;
    return { text: this.#text.slice(start, end), end };
  }

  /** A cell is quoted only if its closing mark stands at the end of a cell. */
  #quoted(start: number): Piece | undefined {
    let close = this.#text.indexOf('"', start + 1);
    while (close >= 0 && this.#text[close + 1] === '"') close = this.#text.indexOf('"', close + 2);
    const end = this.#pastSpaces(close + 1);
    if (close < 0 || !this.#isEnd(end)) return undefined;
    const text = this.#text.slice(start + 1, close).replaceAll('""', '"');
    // No cell has tabs and lines of its own: a stray mark has met an inch mark in a later row.
    return this.#delimiter === "\t" && text.includes("\t") && text.includes("\n") ? undefined : { text, end };
  }

  /** Commas and semicolons occur in text, so there a mark that is left open may have been meant to guard one. */
  #canStandUnquoted(text: string): boolean {
    return this.#delimiter === "\t" || this.#delimiter === "|" || text.split('"').length % 2 === 1;
  }
}

/** Splits CSV or TSV whose line ends are `\n`. */
export function splitRows(text: string, delimiter: string): Iterable<SplitRow> {
  return new Splitter(text, delimiter).rows();
}

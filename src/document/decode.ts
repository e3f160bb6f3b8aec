import { type Place, refuse } from "../problem/problem.js";
import { CODE_PAGES, codePageOf, likelyWords } from "./code-pages.js";

export interface DecodeOptions {
  readonly file?: string;
  /** Overrides the guess, but not a byte-order mark. */
  readonly encoding?: string;
  /** The user's language, whose code page wins where nothing else decides. */
  readonly language?: string;
  /** How many known words a reading holds. It decides between code pages before spelling does. */
  readonly recognise?: (text: string) => number;
}

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** It is a code page that nobody named, so the user should be told. */
  readonly isGuess: boolean;
}

/** The encodings to offer in a menu. Any other that `TextDecoder` knows can be named too. */
export const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", ...CODE_PAGES] as const;

const MARKS = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
] as const;

export function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Without `stream`, Node 20 reads windows-1252 as Latin-1, and loses œ, € and ’.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function namedEncoding(name: string): string {
  const label = name.trim().replace(/^(?:cp|win|windows)?[-_ ]?(125\d)$/i, "windows-$1");
  try {
    return new TextDecoder(label.replace(/^utf[-_ ]?16-?/i, "utf-16")).encoding;
  } catch {
    return refuse("unknown-encoding", { name, known: ENCODINGS.join(", ") });
  }
}

/** No other text has zero bytes, and in UTF-16 every space, digit and line end has one, always on the same side. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 4096);
  const zeros = (side: number): number => start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) * 20 <= start.length) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** UTF-8 with a few broken bytes is still UTF-8: a code page would garble all of its other letters. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  if (isValid(bytes, "utf-8")) return true;
  const wide = decodeAs(bytes, "utf-8").replace(/[\0-\x7f]+/g, "");
  return wide.replaceAll("\ufffd", "").length * 2 > wide.length;
}

function guessCodePage(bytes: Uint8Array, { language, recognise }: DecodeOptions): Decoded {
  const readings = [...new Set([codePageOf(language), ...CODE_PAGES])].map((encoding) => {
    const text = decodeAs(bytes, encoding);
    return { text, encoding, known: recognise?.(text) ?? 0, likely: likelyWords(text, encoding) };
  });
  const { text, encoding } = readings.reduce((best, next) =>
    (next.known - best.known || next.likely - best.likely) > 0 ? next : best,
  );
  return { text, encoding, isGuess: true };
}

function placeOf(text: string, offset: number, file: string | undefined): Place {
  const lines = text.slice(0, Math.max(0, offset)).split(/\r\n?|\n/);
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** A file's bytes as text: by its byte-order mark, else as UTF-16 or UTF-8 if it is that, else in a code page. */
export function decodeFile(bytes: Uint8Array, options: DecodeOptions = {}): Decoded {
  const { file } = options;
  const named = options.encoding === undefined ? undefined : namedEncoding(options.encoding);
  const marked = MARKS.find(([, mark]) => startsWith(bytes, mark))?.[0];
  const encoding = marked ?? named ?? unmarkedUtf16(bytes) ?? (isMostlyUtf8(bytes) ? "utf-8" : undefined);
  const decoded = encoding
    ? { text: decodeAs(bytes, encoding), encoding, isGuess: false }
    : guessCodePage(bytes, options);
  // DOS programs end a file with Ctrl-Z.
  const text = decoded.text.endsWith("\x1a") ? decoded.text.slice(0, -1) : decoded.text;
  if (text.includes("\0")) refuse("not-text", {}, { place: placeOf(text, text.indexOf("\0"), file) });
  if (encoding && text.includes("\ufffd") && !isValid(bytes, encoding))
    refuse("broken-encoding", { encoding }, { place: placeOf(text, text.indexOf("\ufffd"), file) });
  return { ...decoded, text };
}

/** For a caller that has no way to tell of a guess. */
export function decodeText(bytes: Uint8Array, options?: DecodeOptions): string {
  return decodeFile(bytes, options).text;
}

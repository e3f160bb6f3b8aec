import { type Fraction, fractionToFloat } from "../chance/fraction.js";
import type { Plain } from "../formula/value.js";
import { Catalogue, type MessageArguments } from "./catalogue.js";
import { LANGUAGES, type Language, type LanguagePack } from "./language.js";

/** Words, numbers and dice as one language writes them. */
export class Voice {
  readonly language: Language;
  readonly locale: string;
  readonly pack: LanguagePack;
  readonly #catalogues: readonly Catalogue[];
  readonly #formats = new Map<string, Intl.NumberFormat>();

  /** `fallback` fills the gaps of a translation that is still being written. */
  constructor(pack: LanguagePack, fallback?: LanguagePack) {
    this.language = pack.language;
    this.locale = LANGUAGES[pack.language].locale;
    this.pack = pack;
    this.#catalogues = (fallback ? [pack, fallback] : [pack]).map((each) => new Catalogue(each));
  }

  text(id: string, args?: MessageArguments): string {
    for (const catalogue of this.#catalogues) {
      const text = catalogue.format(id, args);
      if (text !== undefined) return text;
    }
    return id;
  }

  /** With a true minus sign, and at most `decimals` places. */
  number(value: number, decimals = 6): string {
    // Small whole numbers are alike in all our languages, and loading `Intl` would double a command's start.
    const isSmall = Number.isInteger(value) && Math.abs(value) < 1000;
    return (isSmall ? String(value) : this.#format({ maximumFractionDigits: decimals }).format(value)).replace(
      "-",
      "−",
    );
  }

  /** With exactly `decimals` places, for a figure whose last digit says how well it is known. */
  fixed(value: number, decimals: number, style: "decimal" | "percent"): string {
    return this.#format({ style, minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(value);
  }

  /** A number, or a fraction such as `1/3`, with its sign even when that is a plus. */
  signed(value: Plain): string {
    const text = typeof value === "number" ? this.number(value) : String(value).replace("-", "−");
    return text.startsWith("−") ? text : `+${text}`;
  }

  /** Only certainty is 0% or 100%. Whatever would round to them is `<0.1%` or `>99.9%`. */
  percent(chance: Fraction | number, decimals = 1): string {
    const share = typeof chance === "number" ? chance : fractionToFloat(chance);
    const isCertain = typeof chance === "number" ? share === 0 || share === 1 : chance.denominator === 1n;
    const format = this.#format({ style: "percent", maximumFractionDigits: decimals });
    const step = 10 ** -(decimals + 2);
    if (isCertain || (share >= step && share <= 1 - step)) return format.format(share);
    return share < step ? `<${format.format(step)}` : `>${format.format(1 - step)}`;
  }

  /** Notation with this language's letter for a die: k20, n20, к20. In `4d6d1` only the first `d` is one. */
  dice(notation: string): string {
    const letter = this.text("die-letter");
    const worded = (part: string): string =>
      part
        .replace(/(^|[^\w%!)}]|(?<![\w%!<>=])\d+|(?<=[<>=])\d+(?=d[\dF]))d(?=[\d%F])/g, `$1${letter}`)
        .replaceAll("-", "−")
        .replaceAll("*", "×");
    // A label in square brackets stays as it was written.
    return notation.replace(/\[[^\]]*\]?|[^[]+/g, (part) => (part.startsWith("[") ? part : worded(part)));
  }

  #format(options: Intl.NumberFormatOptions): Intl.NumberFormat {
    const key = JSON.stringify(options);
    const format = this.#formats.get(key) ?? new Intl.NumberFormat(this.locale, options);
    this.#formats.set(key, format);
    return format;
  }
}

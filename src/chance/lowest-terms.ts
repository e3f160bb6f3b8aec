import { type Fraction, gcd } from "./fraction.js";

/** A prime of the denominator. `block` is its largest power that is a small integer, and has the exponent `blockExponent`. */
interface Factor {
  readonly prime: number;
  readonly exponent: number;
  readonly block: bigint;
  readonly blockExponent: number;
}

/** Trial divisions that cost about as much as one run of Euclid's algorithm. */
const TRIALS_PER_FRACTION = 50;

/** How often the prime divides `value`, up to `most` times. One long division usually settles it. */
function multiplicity(value: bigint, { prime, block, blockExponent }: Factor, most: number): number {
  let count = 0;
  for (let rest = value; count < most; rest /= block) {
    let remainder = Number(rest % block);
    if (remainder !== 0) {
      for (; remainder % prime === 0; remainder /= prime) count++;
      break;
    }
    count += blockExponent;
  }
  return Math.min(count, most);
}

function factorOf(value: bigint, prime: number): Factor {
  const blockExponent = Math.max(1, Math.floor(30 / Math.log2(prime)));
  const factor = { prime, exponent: 0, block: BigInt(prime) ** BigInt(blockExponent), blockExponent };
  return { ...factor, exponent: multiplicity(value, factor, Infinity) };
}

/**
 * Reduces many fractions over one denominator. Euclid's algorithm on huge numbers costs far more than computing
 * them did, but a denominator that comes from dice has only a few small primes, and those can be divided out.
 */
export class Reducer {
  readonly #total: bigint;
  readonly #factors: Factor[] = [];
  /** The part of the total that has no small prime. */
  readonly #unfactored: bigint;
  readonly #denominators = new Map<string, { readonly value: bigint; text?: string }>();

  /** `fractions` is how many there will be, which says how long a search for primes is worth. */
  constructor(total: bigint, fractions: number) {
    this.#total = total;
    let rest = total;
    for (let prime = 2; rest > 1n && prime <= fractions * TRIALS_PER_FRACTION; prime++) {
      if (rest % BigInt(prime) !== 0n) continue;
      const factor = factorOf(rest, prime);
      this.#factors.push(factor);
      rest /= BigInt(prime) ** BigInt(factor.exponent);
    }
    this.#unfactored = rest;
  }

  reduce(weight: bigint): Fraction {
    const divisor = this.#commonDivisor(weight);
    return { numerator: weight / divisor, denominator: this.#denominator(divisor).value };
  }

  /** As `printFraction` would, but each denominator is turned into digits only once. */
  print(weight: bigint): string {
    const divisor = this.#commonDivisor(weight);
    const denominator = this.#denominator(divisor);
    denominator.text ??= denominator.value === 1n ? "" : `/${denominator.value}`;
    return `${weight / divisor}${denominator.text}`;
  }

  #commonDivisor(weight: bigint): bigint {
    let divisor = this.#unfactored === 1n ? 1n : gcd(weight, this.#unfactored);
    for (const factor of this.#factors) {
      const shared = multiplicity(weight, factor, factor.exponent);
      if (shared > 0) divisor *= BigInt(factor.prime) ** BigInt(shared);
    }
    return divisor;
  }

  #denominator(divisor: bigint): { readonly value: bigint; text?: string } {
    // V8 hashes a BigInt by its low bits alone, which multiples of a high power of two all share.
    const key = divisor.toString(16);
    let denominator = this.#denominators.get(key);
    if (!denominator) {
      denominator = { value: this.#total / divisor };
      this.#denominators.set(key, denominator);
    }
    return denominator;
  }
}

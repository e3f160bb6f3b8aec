import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { refuse } from "../problem/problem.js";

const WORD = 2 ** 32;
/** Up to here, a 32-bit draw times the bound is exact in a float. */
const SMALL_BOUND = 2 ** 21;
/** 2³² over the golden ratio: consecutive multiples of it lie far apart. */
const GOLDEN = 0x9e3779b9 | 0;

/** Thirty-two signs, without those that are mistaken for one another. */
const SEED_SIGNS = "23456789abcdefghijkmnpqrstuvwxyz";
const SEED_LENGTH = 8;

/** MurmurHash3's finaliser: one to one, and each bit of the input moves half the bits of the output. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Stirs a word into all four words of a state, in place. */
function absorb(state: number[], word: number): void {
  let carried = word ^ (state[3] ?? 0);
  for (let index = 0; index < 4; index++) {
    carried = scramble((carried + GOLDEN + (state[index] ?? 0)) | 0);
    state[index] = carried;
  }
}

/** A seeded generator. The same seed gives the same draws on every machine and in every release. */
export class Random {
  readonly #origin: readonly number[];
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  private constructor(state: readonly number[]) {
    this.#origin = state;
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** The generator doesn't scramble its seed, so without the hash neighbouring seeds would roll neighbouring faces. */
  static fromSeed(seed: string): Random {
    const state = [1, 2, 3, 4];
    for (let index = 0; index < seed.length; index++) absorb(state, seed.charCodeAt(index));
    absorb(state, seed.length);
    return new Random(state);
  }

  static fromState(state: readonly number[]): Random {
    // A state of zeros stays zero for ever.
    const sound = state.length === 4 && state.every((word) => word === (word | 0)) && state.some((word) => word !== 0);
    return sound ? new Random([...state]) : refuse("bad-random-state");
  }

  /** Four signed 32-bit integers. */
  state(): number[] {
    return [...this.#generator.getState()];
  }

  /** A generator of its own for each index. It depends on where this one began, not on what it has drawn since. */
  stream(index: number): Random {
    const state = this.#origin.slice();
    absorb(state, index | 0);
    absorb(state, (index / WORD) | 0);
    return new Random(state);
  }

  uint32(): number {
    return this.#generator.next() >>> 0;
  }

  /** From 0 to `bound` − 1, without bias: Lemire's method, which reads the draw's high bits and seldom divides. */
  below(bound: number): number {
    if (bound > SMALL_BOUND) return uniformInt(this.#generator, 0, bound - 1);
    for (;;) {
      const draw = this.#generator.next();
      const leftover = Math.imul(draw, bound) >>> 0;
      if (leftover >= bound || leftover >= WORD % bound) return (((draw >>> 0) * bound) / WORD) | 0;
    }
  }
}

/** A fresh seed that is easy to read out and to type. */
export function newSeed(): string {
  const bytes = globalThis.crypto.getRandomValues(new Uint8Array(SEED_LENGTH));
  return Array.from(bytes, (byte) => SEED_SIGNS.charAt(byte % SEED_SIGNS.length)).join("");
}

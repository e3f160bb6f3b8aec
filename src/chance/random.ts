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

/** Takes a word into one lane of a hash. Each lane has an odd multiplier of its own, so they don't collide together. */
function stir(lane: number, word: number, multiplier: number): number {
  const product = Math.imul(lane ^ word, multiplier);
  return (product << 15) | (product >>> 17);
}

/** Makes each of four words depend on them all. It is one to one, so different words give different states. */
function mixedState(a: number, b: number, c: number, d: number): number[] {
  const first = scramble((a + GOLDEN + (b ^ scramble(c ^ scramble(d)))) | 0);
  const second = scramble((b + GOLDEN + first) | 0);
  const third = scramble((c + GOLDEN + second) | 0);
  return [first, second, third, scramble((d + GOLDEN + third) | 0)];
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
    let a = GOLDEN;
    let b = a;
    let c = a;
    let d = a;
    for (let index = 0; index < seed.length; index++) {
      const code = seed.charCodeAt(index);
      a = stir(a, code, 0x9e3779b1);
      b = stir(b, code, 0x85ebca77);
      c = stir(c, code, 0xc2b2ae3d);
      d = stir(d, code, 0x27d4eb2f);
    }
    return new Random(mixedState(a, b, c, d ^ seed.length));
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
    const origin = this.#origin;
    const low = index | 0;
    const high = (index / WORD) | 0;
    return new Random(mixedState((origin[0] ?? 0) ^ low, (origin[1] ?? 0) ^ high, origin[2] ?? 0, origin[3] ?? 0));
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
      const isBiased = leftover < bound && leftover < WORD % bound;
      if (!isBiased) return (((draw >>> 0) * bound) / WORD) | 0;
    }
  }
}

/** Asking the system for entropy costs several rolls, so it is fetched for many seeds at a time. */
const entropy = new Uint8Array(512 * SEED_LENGTH);
let entropyUsed = entropy.length;

function sign(): number {
  return SEED_SIGNS.charCodeAt((entropy[entropyUsed++] ?? 0) % SEED_SIGNS.length);
}

/** A fresh seed that is easy to read out and to type. */
export function newSeed(): string {
  if (entropyUsed === entropy.length) {
    globalThis.crypto.getRandomValues(entropy);
    entropyUsed = 0;
  }
  return String.fromCharCode(sign(), sign(), sign(), sign(), sign(), sign(), sign(), sign());
}

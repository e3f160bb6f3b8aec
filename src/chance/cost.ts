import { bitLength } from "./fraction.js";

// What the steps of weighing cost, in a budget's units. They count memory as well as time: whatever is kept costs
// at least one unit for each two or three bytes.

/** Looking a value up in a Map, and perhaps storing it. */
export const LOOKUP_COST = 15;
/** Building a small object and its key, and keeping both. */
export const STATE_COST = 150;

/** The size of a BigInt in machine words. */
export function wordsOf(value: bigint): number {
  return Math.ceil(bitLength(value) / 64);
}

/** Multiplying BigInts of these sizes, and adding the product to a sum. */
export function productCost(words: number, otherWords: number): number {
  return 6 + (words + otherWords) / 3 + (words * otherWords) / 6;
}

export function storageCost(words: number): number {
  return 10 + 3 * words;
}

/** Reducing a probability and writing it in decimal. */
export function printingCost(words: number): number {
  return 60 + 10 * words + (words * words) / 3;
}

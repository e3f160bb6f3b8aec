import { newSeed } from "../chance/random.js";
import { refuse } from "../problem/problem.js";

/** A caller's seed, or a new one. As text, every object would be the same seed. */
export function seedFrom(given: unknown): string {
  const seed = given ?? newSeed();
  return typeof seed === "object" ? refuse("expected-text", {}, { within: ["seed"] }) : String(seed);
}

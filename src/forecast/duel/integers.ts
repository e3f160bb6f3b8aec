/** A growing list of 32-bit integers, in half the memory of an array and out of the collector's way. */
export class IntegerList {
  length = 0;
  #items = new Int32Array(64);

  at(index: number): number {
    return this.#items[index] as number;
  }

  push(item: number): void {
    if (this.length === this.#items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.length++] = item;
  }

  view(): Int32Array {
    return this.#items.subarray(0, this.length);
  }
}

const BLOCK_BITS = 4;

/** Numbers triples of integers in the order in which they are met. A `Map` would need a string for each. */
export class TripleIndex {
  size = 0;
  readonly #parts = new IntegerList();
  /** A hash table with open addressing. It holds each number plus one, so that 0 is a free slot. */
  #slots = new Int32Array(64);

  part(index: number, position: 0 | 1 | 2): number {
    return this.#parts.at(3 * index + position);
  }

  indexOf(a: number, b: number, c: number): number {
    const slot = this.#slotOf(a, b, c);
    const found = this.#slots[slot] as number;
    if (found > 0) return found - 1;
    this.#parts.push(a);
    this.#parts.push(b);
    this.#parts.push(c);
    this.#slots[slot] = ++this.size;
    if (2 * this.size > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  /** Neighbouring values of `b` are asked for together, so each block of them shares a line of the processor's cache. */
  #slotOf(a: number, b: number, c: number): number {
    const mask = this.#slots.length - 1;
    const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b >> BLOCK_BITS, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
    // The step is odd, so the search comes to every slot.
    for (let slot = ((mixed ^ (mixed >>> 15)) + b) & mask; ; slot = (slot + 2 ** BLOCK_BITS + 1) & mask) {
      const index = (this.#slots[slot] as number) - 1;
      if (index < 0 || (this.part(index, 0) === a && this.part(index, 1) === b && this.part(index, 2) === c))
        return slot;
    }
  }

  #grow(): void {
    this.#slots = new Int32Array(4 * this.#slots.length);
    for (let index = 0; index < this.size; index++) {
      this.#slots[this.#slotOf(this.part(index, 0), this.part(index, 1), this.part(index, 2))] = index + 1;
    }
  }
}

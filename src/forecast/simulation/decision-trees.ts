import { remembered } from "../keys.js";

/** A place that holds a tree. */
export type Root = number;

const EMPTY = 0;
/** A node is the number of its glance, how many sights it has room for, and then a place for each. */
const [WIDTH, HEADER] = [1, 2];

/**
 * Trees whose nodes each take a glance at something, and branch on the small number that they see. As objects they
 * would lie all over the heap, and a walk would wait for memory at every node, so they share one array of numbers.
 * A place in it holds the position of a node, the complement of a leaf's number, or nothing.
 */
export class DecisionTrees<Subject, Leaf> {
  #cells = new Int32Array(1024);
  #size = 1;
  readonly #glances: ((subject: Subject) => number)[] = [];
  readonly #leaves: Leaf[] = [];
  readonly #numbers = new Map<unknown, number>();
  readonly #sights: number[] = [];
  #depth = 0;

  /** In cells. */
  get size(): number {
    return this.#size;
  }

  /** What the latest walk saw. */
  get sights(): number[] {
    return this.#sights.slice(0, this.#depth);
  }

  plant(): Root {
    return this.#reserve(1);
  }

  walk(root: Root, subject: Subject): Leaf | undefined {
    const cells = this.#cells;
    let node = cells[root] as number;
    let depth = 0;
    while (node > EMPTY) {
      const sight = (this.#glances[cells[node] as number] as (subject: Subject) => number)(subject);
      this.#sights[depth++] = sight;
      node = sight < (cells[node + WIDTH] as number) ? (cells[node + HEADER + sight] as number) : EMPTY;
    }
    this.#depth = depth;
    return node === EMPTY ? undefined : this.#leaves[~node];
  }

  /** Adds a path. Where the tree has its nodes already, their glances stay. */
  graft(root: Root, glances: readonly ((subject: Subject) => number)[], sights: readonly number[], leaf: Leaf): void {
    let place = root;
    for (const [at, glance] of glances.entries()) {
      const sight = sights[at] as number;
      place = this.#nodeAt(place, glance, sight + 1) + HEADER + sight;
    }
    this.#cells[place] = ~this.#numberIn(this.#leaves, leaf);
  }

  /** One that is too narrow is copied to a wider one. */
  #nodeAt(place: number, glance: (subject: Subject) => number, width: number): number {
    const old = this.#cells[place] as number;
    const oldWidth = old === EMPTY ? 0 : (this.#cells[old + WIDTH] as number);
    if (width <= oldWidth) return old;
    const newWidth = Math.max(width, 2 * oldWidth);
    const node = this.#reserve(HEADER + newWidth);
    const cells = this.#cells;
    if (old === EMPTY) cells[node] = this.#numberIn(this.#glances, glance);
    else cells.copyWithin(node, old, old + HEADER + oldWidth);
    cells[node + WIDTH] = newWidth;
    cells[place] = node;
    return node;
  }

  #numberIn<T>(list: T[], item: T): number {
    return remembered(this.#numbers, item, () => list.push(item) - 1);
  }

  #reserve(count: number): number {
    const old = this.#cells;
    this.#size += count;
    if (this.#size > old.length) {
      this.#cells = new Int32Array(2 * this.#size);
      this.#cells.set(old);
    }
    return this.#size - count;
  }
}

import type { Reading } from "../../combat/analysis.js";
import type { Setting } from "../../combat/battlefield.js";
import type { Activity } from "../../combat/combat.js";
import { ALLY, ATTACKER, ROLES, TARGET } from "../../rulebook/parts/action.js";
import { remembered, valueKey } from "../keys.js";
import { FACTS, GROUP, ROLL } from "./dependence.js";
import type { Footprint } from "./footprint.js";
import type { Look, Looks } from "./looks.js";
import { type Probe, probeKey, probesOf } from "./probes.js";

/** The view of a target or an ally who isn't there. */
const ABSENT = 1;

/** By the attacker's view, then the target's. */
export type Page<T> = T[][];

interface Surroundings {
  readonly setting: Setting;
  readonly looks: Looks;
  readonly footprint: Footprint;
}

/** Holds an item for each way that a scene can look to some readings. Finding one takes a few array reads. */
export class Memory<T> {
  /** The one page of a memory that looks at nothing but the attacker and the target. */
  readonly onlyPage: Page<T> | undefined;
  /** What it holds may depend on more than it looks at, and so must not be kept. */
  readonly readsGroups: boolean;
  readonly #readings: readonly Reading[];
  readonly #around: Surroundings;
  readonly #firstView: number;
  readonly #bits: number;
  readonly #carries: boolean;
  /** For a first attempt with no ally: without `felled`, and with it. */
  readonly #usualPages: Page<T>[] = [[], []];
  readonly #pages = new Map<number | string, Page<T>>();
  /** By role. */
  readonly #probes: (readonly Probe[])[] = [];
  readonly #views = ROLES.map(() => new Map<string, number>());

  /** `usesAlly` says that it matters whether there is one, though no formula may read it. */
  constructor(readings: readonly Reading[], around: Surroundings, usesAlly = false) {
    const bits = probesOf(readings).bits | (usesAlly ? 1 << ALLY : 0);
    this.#readings = readings;
    this.#around = around;
    this.#firstView = around.looks.reserveViews();
    this.#bits = bits;
    this.#carries = (bits & ROLL) !== 0 && readings.some(({ action }) => action.slots.some(({ isShared }) => isShared));
    this.readsGroups = (bits & GROUP) !== 0;
    this.onlyPage = this.readsProgress || this.readsGroups || bits & (1 << ALLY) ? undefined : [];
  }

  /** It matters how far an action has got, or what set it off. */
  get readsProgress(): boolean {
    return this.#carries || (this.#bits & (FACTS.attempt | FACTS.amount | FACTS.felled)) !== 0;
  }

  pageFor(ally: Look | undefined, activity?: Activity): Page<T> {
    if (this.onlyPage) return this.onlyPage;
    const bits = this.#bits;
    const view = ally && bits & (1 << ALLY) ? this.viewOf(ally, ALLY) : ABSENT;
    const made = activity && bits & FACTS.attempt ? activity.made : 0;
    const felled = activity?.felled && bits & FACTS.felled ? 1 : 0;
    const amount = activity && bits & FACTS.amount ? activity.amount : 0;
    const carried = this.#carries ? activity?.carried : undefined;
    if (view === ABSENT && made === 0 && amount === 0 && !carried) return this.#usualPages[felled] as Page<T>;
    let key: number | string = view;
    if (made + felled > 0 || amount !== 0 || carried) key = `${view} ${made} ${felled} ${valueKey(amount)}`;
    for (const name in carried) key += ` ${name} ${valueKey(carried[name])}`;
    return this.#pages.get(key) ?? this.#newPage(key);
  }

  /** The item, if there is one and both looks have been met. No view is 0. */
  peek(page: Page<T>, attacker: Look, target: Look | undefined): T | undefined {
    const first = this.#firstView;
    return page[attacker.views[first] as number]?.[
      target === undefined ? ABSENT : (target.views[first + TARGET] as number)
    ];
  }

  find(page: Page<T>, attacker: Look, target: Look | undefined, make: () => T): T {
    const { footprint } = this.#around;
    const [own, other] = [this.viewOf(attacker, ATTACKER), target ? this.viewOf(target, TARGET) : ABSENT];
    const row = page[own] ?? footprint.store(page, own, []);
    const known = row[other];
    if (known !== undefined) return known;
    footprint.add(0);
    return footprint.store(row, other, make());
  }

  /** A small number, shared by the looks that the readings can't tell apart in that role. */
  viewOf(look: Look, role: number): number {
    return look.views[this.#firstView + role] || this.#newView(look, role);
  }

  #newView(look: Look, role: number): number {
    const { setting, footprint } = this.#around;
    this.#probes[role] ??= probesOf(this.#readings).all.filter((probe) => probe.role === role);
    const probes = this.#probes[role];
    const views = this.#views[role] as Map<string, number>;
    const view = remembered(views, probeKey(probes, look.sheet, setting), () => ABSENT + 1 + views.size);
    footprint.add(probes.length);
    while (look.views.length <= this.#firstView + role) look.views.push(0);
    look.views[this.#firstView + role] = view;
    return view;
  }

  #newPage(key: number | string): Page<T> {
    this.#around.footprint.add(0);
    return remembered(this.#pages, key, () => []);
  }
}

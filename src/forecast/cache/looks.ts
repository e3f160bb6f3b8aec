import type { Setting } from "../../combat/battlefield.js";
import type { InPlay } from "../../combat/in-play.js";
import type { Sheet } from "../../formula/frame.js";
import { ROLES } from "../../rulebook/rulebook.js";
import { hasFallen, stands } from "../../rulebook/sheet.js";
import { keyOf, remembered } from "../keys.js";
import type { Footprint } from "./footprint.js";
import { fieldsBehind, type Probe, probeKey, probesOf } from "./probes.js";

/** All that the rules can see of a state, in any role. Most wounds leave it the same object as before. */
export interface Look {
  readonly isStanding: boolean;
  readonly hasFallen: boolean;
  readonly hasTimers: boolean;
  /** That of any state which has this look. */
  readonly sheet: Sheet;
  /** For each memory and role, the number that it knows this look by; or 0, until it has met it. */
  readonly views: number[];
}

const changingProbes = new WeakMap<InPlay, readonly Probe[]>();

export class Looks {
  readonly #setting: Setting;
  readonly #footprint: Footprint;
  readonly #probes: readonly Probe[];
  /** The fields behind the probes. */
  readonly #fields: readonly number[];
  readonly #byValues = new Map<string, Look>();
  readonly #byProbes = new Map<string, Look>();
  #viewCount = 0;

  constructor(setting: Setting, inPlay: InPlay, footprint: Footprint) {
    const { readings, reads, changing } = inPlay;
    const canChange = ({ action, expression }: Probe): boolean =>
      fieldsBehind(setting.rulebook, action, expression).some((field) => changing.has(field));
    this.#setting = setting;
    this.#footprint = footprint;
    this.#fields = [...changing].filter((field) => reads.some((read) => read.has(field)));
    this.#probes =
      this.#fields.length > 0 ? remembered(changingProbes, inPlay, () => probesOf(readings).all.filter(canChange)) : [];
  }

  /** Sets a place aside in every look's views for each role, and gives the first. */
  reserveViews(): number {
    this.#viewCount += ROLES.length;
    return this.#viewCount - ROLES.length;
  }

  /** Sheets with the same `build` differ only in what can change. */
  find(build: string, sheet: Sheet, hasTimers: boolean): Look {
    const { rulebook, rulings } = this.#setting;
    const isStanding = stands(rulebook, sheet, rulings);
    const isFallen = !isStanding && hasFallen(rulebook, sheet, rulings);
    const outline = `${4 * Number(hasTimers) + 2 * Number(isFallen) + Number(isStanding)} ${build} `;
    return remembered(this.#byValues, outline + keyOf(sheet.values, this.#fields), () => {
      this.#footprint.add(4 * this.#probes.length);
      return remembered(this.#byProbes, outline + probeKey(this.#probes, sheet, this.#setting), () => {
        this.#footprint.add(this.#viewCount);
        return { isStanding, hasFallen: isFallen, hasTimers, sheet, views: new Array(this.#viewCount).fill(0) };
      });
    });
  }
}

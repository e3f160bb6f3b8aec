import type { Budget } from "../../../problem/budget.js";
import { remembered } from "../../keys.js";
import { type Course, FIRST } from "../course.js";
import { chanceOfEndings, FIRST_WINS, SECOND_WINS } from "../verdict.js";
import { type Clause, fitOf, isMet } from "./clauses.js";
import { type Deed, deedsAt, isCaseOf, readSign, type Sign, signsInAttempt, signsOnSheets } from "./deeds.js";
import { type DuelMoment, signOf } from "./game.js";
import { TIE } from "./knot.js";
import { type Playout, playOut } from "./playout.js";
import { sampleOf } from "./sample.js";
import { leadIn, type SolvedGame } from "./solve.js";

/** Do something, or leave it out, when all of some clauses hold. */
export interface RuleOfThumb {
  readonly deed: Deed;
  readonly isAvoided: boolean;
  readonly clauses: readonly Clause[];
}

/** What best play has to teach one duellist. The other plays as it does in the solved duel. */
export interface Advice {
  readonly who: number;
  /** Its chance to win by each way of playing. */
  readonly wins: { readonly tactic: number; readonly rules: number; readonly best: number };
  /** No option is better than the tactic's, at any moment that best play comes to. */
  readonly isTacticBest: boolean;
  /** The first that applies is followed, and otherwise the tactic. */
  readonly rules: readonly RuleOfThumb[];
  /** At the moments that best play comes to: never better than another option, and never worse. */
  readonly never: readonly Deed[];
  readonly always: readonly Deed[];
}

interface Decision {
  readonly moment: DuelMoment;
  readonly options: readonly Deed[];
  /** By option: the chance to win less the chance to lose, with best play afterwards. */
  readonly worths: readonly number[];
}

const MOST_RULES = 4;
/** In the chance to win less the chance to lose. No rule is sought for less, and any that adds so much is kept. */
const NOTICEABLE = 0.002;
/** So is one that adds this share of all that there is to gain. */
const NOTICEABLE_SHARE = 0.1;
const MOMENT_COST = 150;

/** The option that a rule picks if its clauses hold, or −1 where it has nothing to say. */
function pickOf({ deed, isAvoided }: Omit<RuleOfThumb, "clauses">, options: readonly Deed[]): number {
  if (isAvoided && !isCaseOf(options[0] as Deed, deed)) return -1;
  return options.findIndex((option) => isCaseOf(option, deed) !== isAvoided);
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

class Adviser {
  readonly #course: Course;
  readonly #solved: SolvedGame;
  readonly #who: number;
  readonly #budget: Budget;
  readonly #decisions = new Map<number, Decision>();
  /** Moments that have the same options share one list. */
  readonly #options = new Map<string, readonly Deed[]>();

  constructor(course: Course, solved: SolvedGame, who: number, budget: Budget) {
    this.#course = course;
    this.#solved = solved;
    this.#who = who;
    this.#budget = budget;
  }

  advise(): Advice {
    const best = this.#solved.playout;
    const tactic = this.#playBy([]);
    const leadOf = ({ verdict }: Playout): number => signOf(this.#who) * leadIn(verdict);
    const rules: RuleOfThumb[] = [];
    let played = tactic;
    const least = Math.min(NOTICEABLE, NOTICEABLE_SHARE * (leadOf(best) - leadOf(tactic)));
    while (rules.length < MOST_RULES && leadOf(best) - leadOf(played) >= NOTICEABLE) {
      const found = this.#firstThatHelps(
        rules,
        this.#candidates(rules, played, least),
        (next) => leadOf(next) - leadOf(played) >= least,
      );
      if (!found) break;
      rules.push(found.rule);
      played = found.played;
    }
    const winsIn = ({ verdict }: Playout): number =>
      chanceOfEndings(verdict, [this.#who === FIRST ? FIRST_WINS : SECOND_WINS]);
    const met = [...this.#visitsIn([best]).keys()];
    return {
      who: this.#who,
      wins: { tactic: winsIn(tactic), rules: winsIn(played), best: winsIn(best) },
      isTacticBest: met.every((node) => this.#bestAt(node) === 0),
      rules,
      ...this.#verdicts(met),
    };
  }

  #bestAt(node: number): number {
    return (this.#solved.strategy.taken[node] as number) - (this.#solved.game.firstEdge[node] as number);
  }

  #decisionAt(node: number): Decision {
    return remembered(this.#decisions, node, () => {
      this.#budget.spend(MOMENT_COST);
      const { game, strategy } = this.#solved;
      const moment = game.momentAt(node);
      const key = `${moment.juncture.id} ${moment.stances[this.#who]?.state.guise.build}`;
      const options = remembered(this.#options, key, () => deedsAt(this.#course, moment));
      const leadAfter = (option: number): number =>
        strategy.values[game.targets[(game.firstEdge[node] as number) + option] as number] as number;
      return { moment, options, worths: options.map((_, option) => signOf(this.#who) * leadAfter(option)) };
    });
  }

  /** The option that the first rule to apply picks, or −1. */
  #pickBy(rules: readonly RuleOfThumb[], node: number): number {
    for (const rule of rules) {
      const { moment, options } = this.#decisionAt(node);
      const pick = pickOf(rule, options);
      if (pick >= 0 && rule.clauses.every((clause) => isMet(clause, readSign(this.#course, clause.sign, moment))))
        return pick;
    }
    return -1;
  }

  #playBy(rules: readonly RuleOfThumb[]): Playout {
    const { game, strategy } = this.#solved;
    const edgeAt = (node: number): number =>
      game.signs[node] === signOf(this.#who)
        ? (game.firstEdge[node] as number) + Math.max(0, this.#pickBy(rules, node))
        : (strategy.taken[node] as number);
    return playOut(game, edgeAt, this.#budget);
  }

  /** By node, for its own decisions. */
  #visitsIn(playouts: readonly Playout[]): Map<number, number> {
    const sums = new Map<number, number>();
    for (const { nodes, visits } of playouts) {
      nodes.forEach((node, at) => {
        if (this.#solved.game.signs[node] === signOf(this.#who))
          sums.set(node, (sums.get(node) ?? 0) + (visits[at] as number));
      });
    }
    return sums;
  }

  /** A fit assumes best play afterwards, so the likeliest few are played out to see what they really gain. */
  #firstThatHelps(
    rules: readonly RuleOfThumb[],
    candidates: readonly RuleOfThumb[],
    helps: (played: Playout) => boolean,
  ): { rule: RuleOfThumb; played: Playout } | undefined {
    for (const rule of candidates.slice(0, 3)) {
      const played = this.#playBy([...rules, rule]);
      if (helps(played)) return { rule, played };
    }
    return undefined;
  }

  #candidates(rules: readonly RuleOfThumb[], before: Playout, least: number): RuleOfThumb[] {
    const sample = sampleOf(this.#visitsIn([before, this.#solved.playout]), this.#solved)
      .filter(([node]) => this.#pickBy(rules, node) < 0)
      .map(([node, visits]) => ({ ...this.#decisionAt(node), visits }));
    const options = distinct([...new Set(sample.map((each) => each.options))].flat());
    const actions = distinct(options.flatMap(({ action }) => (action ? { action } : [])));
    const kinds = [
      ...distinct([...actions, ...options]).map((deed) => ({ deed, isAvoided: false })),
      ...actions.map((deed) => ({ deed, isAvoided: true })),
    ];
    const fits = kinds.flatMap((kind) => {
      const open = sample.filter((each) => pickOf(kind, each.options) >= 0);
      const gains = open.map(
        ({ options: own, worths, visits }) => visits * ((worths[pickOf(kind, own)] as number) - (worths[0] as number)),
      );
      if (!open[0] || gains.reduce((sum, gain) => sum + Math.max(0, gain), 0) < least) return [];
      const signs = [...signsOnSheets(this.#course), ...signsInAttempt(this.#course, open[0].moment)];
      this.#budget.spend(MOMENT_COST * open.length * signs.length * 0.2);
      const readingsOf = (sign: Sign): number[] => open.map(({ moment }) => readSign(this.#course, sign, moment));
      const { clauses, gain } = fitOf({ gains, readings: new Map(signs.map((sign) => [sign, readingsOf(sign)])) });
      return gain < least ? [] : { rule: { ...kind, clauses: clauses.toSorted(inOrderOf(signs)) }, gain };
    });
    return fits.sort((a, b) => b.gain - a.gain).map(({ rule }) => rule);
  }

  #verdicts(nodes: readonly number[]): Pick<Advice, "never" | "always"> {
    const decisions = nodes.map((node) => this.#decisionAt(node));
    const options = distinct([...new Set(decisions.map((each) => each.options))].flat());
    const deeds = distinct(
      options.flatMap(({ action, weapon, choice, answer }): Deed[] => [
        ...(action ? [{ action }] : []),
        ...(weapon === undefined ? [] : [{ weapon }]),
        ...(answer ? [{ choice, answer }] : []),
      ]),
    );
    const [never, always]: [Deed[], Deed[]] = [[], []];
    for (const deed of deeds) {
      let [isEverBetter, isEverWorse, isEverTaken] = [false, false, false];
      decisions.forEach(({ options: own, worths }, at) => {
        let [withIt, without] = [-Infinity, -Infinity];
        own.forEach((option, index) => {
          if (isCaseOf(option, deed)) withIt = Math.max(withIt, worths[index] as number);
          else without = Math.max(without, worths[index] as number);
        });
        if (withIt === -Infinity || without === -Infinity) return;
        isEverBetter ||= withIt > without + TIE;
        isEverWorse ||= withIt < without - TIE;
        isEverTaken ||= isCaseOf(own[this.#bestAt(nodes[at] as number)] as Deed, deed);
      });
      if (isEverWorse && !isEverBetter && !isEverTaken) never.push(deed);
      if (isEverBetter && !isEverWorse) always.push(deed);
    }
    return { never, always };
  }
}

function inOrderOf(signs: readonly Sign[]): (a: Clause, b: Clause) => number {
  return (a, b) => signs.indexOf(a.sign) - signs.indexOf(b.sign) || a.value - b.value;
}

export function adviceOf(course: Course, solved: SolvedGame, who: number, budget: Budget): Advice {
  return new Adviser(course, solved, who, budget).advise();
}

import { toFloat } from "../chance/number.js";
import { parseNumber } from "../document/literals.js";
import { entriesOf, type Keyed, textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import type { Encounter } from "../encounter/encounter.js";
import { AIMS, type Balance, type BalanceAim, type BalanceOptions, Balancer } from "../forecast/balance/balancer.js";
import { readDial } from "../forecast/balance/dial.js";
import type { Attainment } from "../forecast/balance/search.js";
import type { Variation } from "../forecast/sweep-axis.js";
import type { TargetChoice } from "../forecast/targets.js";
import type { Plain } from "../formula/value.js";
import { inContext, refuse } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import { FieldReader } from "../rulebook/given.js";
import { encounterOf } from "./encounter.js";
import { answering } from "./error.js";
import { readRequest } from "./request.js";
import { OPTION_KEYS, readSimulationOptions, type SimulateRequest } from "./simulate.js";
import { variationOf } from "./sweep.js";

export type { Balancer };

export interface BalanceRequest extends SimulateRequest {
  /** One of `ENTRY.count` or `ENTRY.STAT`, with its values as in a sweep: `{ "Orc.count": "1..20" }`. */
  readonly vary: Readonly<Record<string, string | readonly Plain[] | null>>;
  /** The wanted chance that the players' side wins: `0.75` or `"75%"`. */
  readonly wins?: number | string;
  /** In place of `wins`: the wanted chance that it loses nobody. */
  readonly losesNobody?: number | string;
  /** How many fights the answer rests on. Values that are plainly wrong get fewer. */
  readonly runs?: number;
  /** Called often with the share of the work that is done. To cancel, throw from it. */
  readonly onProgress?: (share: number) => void;
}

interface Estimated {
  readonly value: Plain;
  readonly chance: number;
  /** The chance's 95% interval. */
  readonly interval: readonly [low: number, high: number];
}

/** The value whose chance comes nearest to the goal. */
export interface BalanceAnswer extends Estimated {
  /** Such as `Orc.count`. */
  readonly vary: string;
  readonly side: string;
  readonly aim: BalanceAim;
  readonly goal: number;
  /** The goal is `met`, falls `between` two values, or is `beyond` them all. */
  readonly verdict: Attainment;
  /** The chance was not seen both to rise and to fall as the value grows. */
  readonly steady: boolean;
  readonly tried: readonly (Estimated & { readonly runs: number })[];
  /** In all. */
  readonly runs: number;
  readonly seed: string;
  readonly targets: TargetChoice;
}

export function balanceAnswer(found: Balance): BalanceAnswer {
  const { entry, varied, side, aim, goal, nearest, tried, verdict, isSteady, runs, seed, targets } = found;
  const estimated = ({ value, chance }: Balance["nearest"]): Estimated => ({
    value,
    chance: chance.value,
    interval: [chance.low, chance.high],
  });
  return {
    ...estimated(nearest),
    ...{ vary: `${entry}.${varied}`, side, aim, goal, verdict, steady: isSteady },
    tried: tried.map((each) => ({ ...estimated(each), runs: each.runs })),
    ...{ runs, seed, targets },
  };
}

/** `75%`, `0.75` or `3/4`. A bare number above 1 can only be a percentage. */
function readChance(tree: Tree): number {
  const text = textIn(tree);
  const number = toFloat(parseNumber(text.replace(/\s*%$/, "")) ?? -1);
  const chance = text.endsWith("%") || number > 1 ? number / 100 : number;
  return chance >= 0 && chance <= 1 ? chance : refuse("not-a-chance", { text });
}

/** `names` are what the caller calls the two aims. */
export function readGoal(
  keys: Keyed<BalanceAim>,
  names: Record<BalanceAim, string>,
): Pick<BalanceOptions, "aim" | "goal"> {
  const [aim, other] = AIMS.filter((each) => keys[each]);
  if (!aim || other) return refuse("balance-one-goal", names);
  return { aim, goal: inContext({ within: names[aim] }, () => readChance(keys[aim] as Tree)) };
}

export function balancerFor(encounter: Encounter, variations: readonly Variation[], options: BalanceOptions): Balancer {
  const [variation, other] = variations;
  if (!variation || other) return refuse("balance-vary-what");
  const dial = readDial(new FieldReader(encounter.rulebook, allSynonyms), encounter, variation);
  return new Balancer(encounter, dial, options);
}

/** Varies a count or a stat until the players' side has the wanted chance. It runs on the calling thread. */
export function balance(request: BalanceRequest): BalanceAnswer {
  return answering(request, () => {
    const { encounter: given, onProgress, ...rest } = request;
    const keys = readRequest(rest, [...OPTION_KEYS, ...AIMS, "vary", "situation", "lang"]);
    const options = { ...readSimulationOptions(keys), ...readGoal(keys, { wins: "wins", losesNobody: "losesNobody" }) };
    const variations = inContext({ within: "vary" }, () => entriesOf(keys.vary).map(variationOf));
    const encounter = encounterOf(given ?? refuse("missing-key", { name: "encounter" }));
    const situation = new FieldReader(encounter.rulebook, allSynonyms).settings("situation", keys.situation);
    const balancer = balancerFor(encounter, variations, { ...options, situation });
    return balanceAnswer(balancer.finish(typeof onProgress === "function" ? onProgress : undefined));
  });
}

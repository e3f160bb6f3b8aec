import {
  type ActCommand,
  currentFighter,
  type Fighter,
  type Journal,
  likelyTarget,
  type Option,
  optionsOf,
  rulesOf,
  type Staged,
  stage,
  tacticCommand,
} from "../../api/tracker.js";
import { toFloat } from "../../chance/number.js";
import { type Problem, problemsOf } from "../../problem/problem.js";
import type { Field } from "../../rulebook/parts/field.js";
import type { Draft } from "../form/draft.js";

/** Stats that differ for one action only. */
type Overrides = Readonly<Record<"attacker" | "target", Draft>>;

/** What the game master has chosen in this turn. Fighters stand by id, and whatever is absent is the likely choice. */
export interface Aim {
  readonly attacker?: number;
  readonly action?: string;
  readonly targets?: readonly number[];
  /** Each attempt is given a target of its own. */
  readonly isSplit?: boolean;
  readonly helpers?: readonly number[];
  /** `null` is nobody. */
  readonly ally?: number | null;
  readonly situation: Draft;
  readonly overrides: Overrides;
}

export const NO_AIM: Aim = { situation: new Map(), overrides: { attacker: new Map(), target: new Map() } };

/** The part of an aim that belongs to one action. */
export const NO_ACTION = { action: undefined, targets: undefined, isSplit: undefined, helpers: undefined } as const;

/** The measures in a situation, such as a distance. They stay until they are changed, while a modifier is for one turn. */
export function lastingPart(fields: readonly Field[], situation: Draft): Draft {
  const lasts = ({ type, default: usual, allowsFractions }: Field): boolean =>
    type.kind === "number" && (usual === undefined || allowsFractions);
  return new Map([...situation].filter(([name]) => fields.some((field) => field.name === name && lasts(field))));
}

/** An aim with its gaps filled in: what Roll would do. */
export interface Plan {
  readonly attacker: Fighter;
  readonly targets: readonly Fighter[];
  readonly helpers: readonly Fighter[];
  readonly option: Option;
  /** The actions that can be taken now. */
  readonly options: readonly Option[];
  readonly command: ActCommand;
  /** Absent if there are problems. */
  readonly staged?: Staged;
  readonly problems: readonly Problem[];
}

function fightersBy({ state }: Journal, ids: readonly number[]): Fighter[] {
  return ids.flatMap((id) => state.fighters[id] ?? []);
}

function fightersNamed({ state }: Journal, names: readonly string[] = []): Fighter[] {
  const all = Object.values(state.fighters);
  return names.flatMap((name) => all.find((each) => each.name === name) ?? []);
}

/** An action that doesn't say whom it is for is not for the one who takes it. */
export function suits({ action, targets }: Option, attacker: Fighter, id: number): boolean {
  return targets.includes(id) && (id !== attacker.id || action.aim !== undefined);
}

function suggestedTargets(fight: Journal, attacker: Fighter, { action, targets }: Option): Fighter[] {
  const rules = rulesOf(fight);
  const open = fightersBy(fight, targets);
  const health = (fighter: Fighter): number => toFloat(rules.hp(fighter)) / toFloat(rules.fullHp(fighter));
  const isFriendly = action.aim?.at === "allies" || action.aim?.at === "self";
  const enemies = open.filter((each) => each.side !== attacker.side && !each.hidden && rules.isStanding(each));
  if (isFriendly) return open.toSorted((a, b) => health(a) - health(b)).slice(0, action.takesAll ? undefined : 1);
  if (action.takesAll) return enemies;
  const likely = likelyTarget(fight, attacker);
  if (likely && targets.includes(likely.id)) return [likely];
  return [...enemies, ...(action.aim?.when ? open.filter(({ hidden }) => !hidden) : [])].slice(0, 1);
}

/** The chosen action, or else the tactic's, unless another suits the chosen target better. */
function optionFor(aim: Aim, attacker: Fighter, options: readonly Option[], usual?: string): Option | undefined {
  const named = (name?: string): Option[] => options.filter(({ action }) => action.name === name);
  const likeliest = [...named(usual), ...options];
  const [target] = aim.targets ?? [];
  const fitting = likeliest.find((each) => target !== undefined && suits(each, attacker, target));
  return named(aim.action)[0] ?? fitting ?? likeliest[0];
}

function chosenParts(
  fight: Journal,
  aim: Aim,
  attacker: Fighter,
  option: Option,
  tactic: ActCommand | undefined,
): Pick<Plan, "targets" | "helpers"> {
  const { action, mostTargets } = option;
  const usual = tactic?.action === action.name ? tactic : undefined;
  const chosen = fightersBy(fight, aim.targets?.filter((id) => suits(option, attacker, id)) ?? []);
  // An ordinary attack keeps to its last target, whomever the tactic would pick.
  const byTactic = action.aim || action.cost.length > 0 ? fightersNamed(fight, usual?.targets) : [];
  const targets = [chosen, byTactic].find(({ length }) => length > 0) ?? suggestedTargets(fight, attacker, option);
  const helpers = aim.helpers ? fightersBy(fight, aim.helpers) : fightersNamed(fight, usual?.with);
  return { targets: targets.slice(0, mostTargets), helpers: action.together ? helpers : [] };
}

export function planOf(fight: Journal, aim: Aim): Plan | undefined {
  const { state, rulebook } = fight;
  const attacker = state.fighters[aim.attacker ?? -1] ?? currentFighter(state);
  if (!attacker) return undefined;
  const { situation, overrides } = aim;
  const bare: ActCommand = {
    do: "act",
    attacker: attacker.name,
    ally: aim.ally === null ? null : state.fighters[aim.ally ?? -1]?.name,
    situation: Object.fromEntries(situation),
    overrides: { attacker: Object.fromEntries(overrides.attacker), target: Object.fromEntries(overrides.target) },
  };
  const planWith = (options: readonly Option[]): Omit<Plan, "problems"> => {
    const tactic = attacker.id === state.current ? tacticCommand(fight) : undefined;
    // With nothing to offer, the attack is shown, so that it can say what stands in its way.
    const attack = { action: rulebook.attack, isAllowed: true, targets: state.order, mostTargets: 1 };
    const option = optionFor(aim, attacker, options, tactic?.action) ?? attack;
    const parts = chosenParts(fight, aim, attacker, option, tactic);
    const [targets = [], helpers = []] = [parts.targets, parts.helpers].map((each) => each.map(({ name }) => name));
    const command = { ...bare, action: option.action.name, targets, ...(helpers.length > 0 && { with: helpers }) };
    return { attacker, option, options, command, ...parts };
  };
  try {
    const plan = planWith(optionsOf(fight, attacker.id, stage(fight, bare)));
    return { ...plan, staged: stage(fight, plan.command), problems: [] };
  } catch (error) {
    return { ...planWith([]), problems: problemsOf(error) };
  }
}

/**
 * A tap picks a target. Where an action takes several, it adds one to those shown, or takes a chosen one off again;
 * a tap on one that was only suggested keeps that one alone. Split attempts are dealt out in the order of the taps.
 */
export function targetsAfterTap({ targets, option }: Plan, aim: Aim, id: number): number[] {
  const { action, mostTargets } = option;
  const shown = targets.map((target) => target.id);
  const chosen = aim.targets?.filter((each) => shown.includes(each)) ?? [];
  if (action.attempts) return aim.isSplit && chosen.length < mostTargets ? [...chosen, id] : [id];
  if (mostTargets < 2 || (chosen.length === 0 && shown.includes(id))) return [id];
  return shown.includes(id) ? shown.filter((other) => other !== id) : [...shown, id].slice(-mostTargets);
}

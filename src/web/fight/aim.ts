import {
  type ActCommand,
  currentFighter,
  type Fight,
  type Fighter,
  likelyTarget,
  optionsOf,
  type Staged,
  stage,
  tacticCommand,
} from "../../api/tracker.js";
import { type Problem, problemsOf } from "../../problem/problem.js";
import type { Action } from "../../rulebook/rulebook.js";
import type { Draft } from "../form/draft.js";

/** Stats that differ for one action only. */
type Overrides = Readonly<Record<"attacker" | "target", Draft>>;

/** What the game master has chosen in this turn. Fighters stand by id, and whatever is absent is the likely choice. */
export interface Aim {
  readonly attacker?: number;
  readonly action?: string;
  readonly targets?: readonly number[];
  /** `null` is nobody. */
  readonly ally?: number | null;
  readonly situation: Draft;
  readonly overrides: Overrides;
}

export const NO_AIM: Aim = { situation: new Map(), overrides: { attacker: new Map(), target: new Map() } };

/** An aim with its gaps filled in: what Roll would do. */
export interface Plan {
  readonly attacker: Fighter;
  readonly targets: readonly Fighter[];
  readonly action: Action;
  /** The actions that can be taken now. */
  readonly actions: readonly Action[];
  readonly mostTargets: number;
  readonly command: ActCommand;
  /** Absent if there are problems. */
  readonly staged?: Staged;
  readonly problems: readonly Problem[];
}

function circumstancesOf({
  situation,
  overrides,
}: Pick<Aim, "situation" | "overrides">): Pick<ActCommand, "situation" | "overrides"> {
  return {
    situation: Object.fromEntries(situation),
    overrides: { attacker: Object.fromEntries(overrides.attacker), target: Object.fromEntries(overrides.target) },
  };
}

function targetsOf(fight: Fight, aim: Aim, attacker: Fighter): Fighter[] {
  const chosen = (aim.targets ?? []).flatMap((id) => (id === attacker.id ? [] : (fight.state.fighters[id] ?? [])));
  const likely = chosen.length > 0 ? undefined : likelyTarget(fight, attacker);
  return likely ? [likely] : chosen;
}

export function planOf(fight: Fight, aim: Aim): Plan | undefined {
  const { state, rulebook } = fight;
  const attacker = state.fighters[aim.attacker ?? -1] ?? currentFighter(state);
  if (!attacker) return undefined;
  const commandFor = (action: Action, targets: readonly Fighter[]): ActCommand => ({
    do: "act",
    attacker: attacker.name,
    action: action.name,
    targets: targets.map(({ name }) => name),
    ally: aim.ally === null ? null : state.fighters[aim.ally ?? -1]?.name,
    ...circumstancesOf(aim),
  });
  const aimedAt = targetsOf(fight, aim, attacker);
  const plain = commandFor(rulebook.attack, aimedAt);
  try {
    const options = optionsOf(fight, attacker.id, stage(fight, plain));
    const likely = aim.action ?? (attacker.id === state.current ? tacticCommand(fight)?.action : undefined);
    const option = options.find((each) => each.action.name === likely) ?? options[0];
    const { action, mostTargets } = option ?? { action: rulebook.attack, mostTargets: 1 };
    const actions = options.map((each) => each.action);
    const targets = aimedAt.slice(0, mostTargets);
    const command = commandFor(action, targets);
    return { attacker, targets, action, actions, mostTargets, command, staged: stage(fight, command), problems: [] };
  } catch (error) {
    const problems = problemsOf(error);
    return {
      attacker,
      targets: aimedAt,
      action: rulebook.attack,
      actions: [],
      mostTargets: 1,
      command: plain,
      problems,
    };
  }
}

/** A tap picks a target. Where an action takes several, it adds one to those shown, or takes it off again. */
export function targetsAfterTap({ targets: shown, mostTargets }: Plan, id: number): number[] {
  const chosen = shown.map((target) => target.id);
  const isTakenOff = mostTargets > 1 && chosen.includes(id);
  const targets = isTakenOff ? chosen.filter((other) => other !== id) : [...chosen, id];
  return targets.slice(-Math.max(1, mostTargets));
}

import { uncheckedSheetOf } from "../encounter/encounter.js";
import type { Reach, Scene } from "../resolve/scene.js";
import { type Action, ATTACKER } from "../rulebook/rulebook.js";
import {
  type AnalysedAction,
  type Analysis,
  analysisOf,
  type Preferring,
  type Query,
  type TacticLine,
} from "./analysis.js";
import { type Battlefield, type Setting, sceneOn } from "./battlefield.js";
import { type Activity, type Combat, type Move, NOBODY, NONE, newActivity } from "./combat.js";
import { hasHadTurn } from "./order.js";
import { candidatesFor, nearestAllyOn, takesAnyEnemy } from "./targets.js";

/** How the program answers a fight's decisions: by the rulebook's tactic. */
export class Tactician {
  readonly #analysis: Analysis;
  readonly #battlefield: Battlefield;
  readonly #setting: Setting;

  constructor(setting: Setting, battlefield: Battlefield) {
    this.#analysis = analysisOf(setting.rulebook);
    this.#battlefield = battlefield;
    this.#setting = setting;
  }

  /** The first line that applies to what is left of the turn. With no enemy standing, there is nothing to do. */
  move(combat: Combat, who = combat.current, left = combat.left): Move | undefined {
    const battlefield = this.#battlefield;
    let enemy: number | undefined;
    for (const line of this.#analysis.tactic) {
      if (!isAllowed(line.action.action, left) || (line.canPay && !battlefield.ask(line.canPay, who, NOBODY))) continue;
      enemy ??= battlefield.enemy(who);
      if (enemy === NOBODY) return undefined;
      if (line.when && !battlefield.ask(line.when, who, NOBODY)) continue;
      const move = this.#moveBy(line, combat, who, enemy);
      if (move) return move;
    }
    return undefined;
  }

  /** The target of an action's next attempt, or `NOBODY`. */
  target({ action, attacker, line }: Activity): number {
    const analysed = this.#analysis.actions[action] as AnalysedAction;
    const at = this.#analysis.tactic[line]?.at ?? {};
    if (takesAnyEnemy(analysed, at)) return this.#battlefield.enemy(attacker);
    return candidatesFor(this.#analysis, this.#battlefield, analysed, attacker, at)[0] ?? NOBODY;
  }

  #moveBy(line: TacticLine, combat: Combat, attacker: number, enemy: number): Move | undefined {
    const battlefield = this.#battlefield;
    const { action: analysed, at } = line;
    const { action, index } = analysed;
    const candidates =
      action.hasTarget && !takesAnyEnemy(analysed, at)
        ? candidatesFor(this.#analysis, battlefield, analysed, attacker, at)
        : undefined;
    const first = candidates ? candidates[0] : enemy;
    if (first === undefined) return undefined;
    const targets = action.hasTarget ? [first] : NONE;
    const move: Move = {
      action: index,
      attacker,
      targets,
      helpers: analysed.together && this.#helpers(analysed.together, combat, attacker),
      ally: analysed.usesAlly ? nearestAllyOn(battlefield, attacker, targets) : NOBODY,
      weapon: undefined,
      line: line.index,
    };
    const armed = line.with && this.#armed(line.with, move);
    const reach = line.with ? armed?.reach : openingReach(battlefield, analysed, move, first);
    if (!reach) return undefined;
    const most = action.hasTarget ? Math.min(reach.targets, line.most) : 0;
    if (!armed && most < 2) return move;
    // The rules were asked about the first, so it stays first even where enemies are picked at random.
    const all = most < 2 ? targets : [...new Set([first, ...(candidates ?? battlefield.enemies(attacker, most))])];
    return { ...move, targets: all.slice(0, most), weapon: armed?.weapon };
  }

  /** The fellows whose turn is still to come, and who can join in. */
  #helpers(together: Query<boolean>, { turnOrder, marks, joined }: Combat, attacker: number): number[] {
    const battlefield = this.#battlefield;
    return turnOrder.order.filter(
      (other, position) =>
        other !== attacker &&
        battlefield.sideOf(other) === battlefield.sideOf(attacker) &&
        !hasHadTurn(marks[position]) &&
        !joined.includes(other) &&
        canJoin(this.#analysis, battlefield, together, other),
    );
  }

  /** The best weapon with which the action can be taken. Among equals, the one in hand stays there. */
  #armed({ when, rank }: Preferring, move: Move): { weapon?: string; reach: Reach } | undefined {
    const { reach, canPay } = this.#analysis.actions[move.action] as AnalysedAction;
    const combatant = this.#battlefield.combatant(move.attacker);
    const able = [...new Set([combatant.wields, ...combatant.weapons.map(({ name }) => name)])].flatMap((wields) => {
      const armed = armedScene(this.#battlefield, this.#setting, move, wields);
      const found = (when?.answer(armed) ?? true) && (canPay?.answer(armed) ?? true) && reach.answer(armed);
      const weapon = wields === combatant.wields ? undefined : wields;
      return found ? [{ weapon, reach: found, score: rank?.answer(armed) ?? 0 }] : [];
    });
    return able.sort((a, b) => a.score - b.score)[0];
  }
}

/** The scene in which a move would begin, with a weapon in hand. */
export function armedScene(battlefield: Battlefield, setting: Setting, move: Move, wields: string | undefined): Scene {
  const activity = newActivity(move, false);
  const scene = sceneOn(battlefield, setting, move.attacker, activity.target, activity);
  const armed = uncheckedSheetOf(setting, { ...battlefield.combatant(move.attacker), wields });
  return { ...scene, sheets: scene.sheets.with(ATTACKER, armed) };
}

/** Whether a turn has enough left for an action. */
export function isAllowed({ takes }: Action, left: readonly number[]): boolean {
  for (let kind = 0; kind < takes.length; kind++) if ((takes[kind] as number) > (left[kind] ?? 0)) return false;
  return true;
}

export function canJoin(
  { allowance }: Analysis,
  battlefield: Battlefield,
  together: Query<boolean>,
  who: number,
): boolean {
  return (
    battlefield.isStanding(who) &&
    battlefield.ask(allowance, who, NOBODY) !== null &&
    battlefield.ask(together, who, NOBODY)
  );
}

/** How far an action reaches if it is begun now, or `null` if it can't be. */
export function openingReach(
  battlefield: Battlefield,
  analysed: AnalysedAction,
  move: Move,
  target: number,
): Reach | null {
  const { reach, canPay, usesAlly, together } = analysed;
  const activity = usesAlly || together ? newActivity(move, false) : undefined;
  const isPaid = !canPay || battlefield.ask(canPay, move.attacker, target, activity);
  return isPaid ? battlefield.ask(reach, move.attacker, target, activity) : null;
}

// Rolling and typing initiative, and the order of turns that it gives.

import type { Dice } from "../chance/dice.js";
import { initiativeGroups, orderOf, rollerOf, rollInitiative } from "../combat/order.js";
import { foldName } from "../problem/names.js";
import { frameOf } from "../rulebook/scope.js";
import { isAsked } from "./attempt.js";
import { listedFighters } from "./fight.js";
import type { Scribe } from "./scribe.js";
import type { Errand } from "./state.js";

export function beginRound(scribe: Scribe): void {
  scribe.machine.beginRound();
  scribe.set({ isRoundUnderWay: false });
  scribe.log({ kind: "round", round: scribe.combat.round });
}

export function idsByInitiative(scribe: Scribe): number[] {
  const { listed } = scribe.battlefield;
  return orderOf(scribe.standingsOf(listed)).map((position) => listed[position] as number);
}

export function logScores(scribe: Scribe, rollers: readonly number[]): void {
  const { by, first } = scribe.rulebook.turns;
  const scores = rollers.flatMap((id) => {
    const [who, score] = [scribe.who(id), scribe.initiatives.get(id)?.initiative];
    return score === undefined
      ? []
      : [{ who: by === "side" ? { ...who, name: scribe.battlefield.sideOf(id) } : who, score }];
  });
  scores.sort((a, b) => (first === "highest" ? b.score - a.score : a.score - b.score));
  if (scores.length > 0) scribe.log({ kind: "initiative", scores, isBySide: by === "side" });
}

/** Those who share one roll, under the one who makes it. */
export function initiativeRolls({ battlefield, rulebook }: Scribe): Map<number, number[]> {
  const { listed } = battlefield;
  const idAt = (position: number): number => listed[position] as number;
  const groups = initiativeGroups(
    rulebook.turns,
    listed.map((id) => battlefield.sideOf(id)),
  );
  return new Map(
    groups.map((group) => [
      idAt(rollerOf(group, (position) => battlefield.isStanding(idAt(position)))),
      group.map(idAt),
    ]),
  );
}

/** Those whom a name stands for in initiative: one combatant, or where sides roll, a side, by its own name or a member's. */
export function namedInInitiative(scribe: Scribe, name: string): number[] {
  const { battlefield } = scribe;
  if (scribe.rulebook.turns.by === "combatant") return [scribe.find(name)];
  const isName = (text: string): boolean => foldName(text) === foldName(name);
  const isSide =
    !battlefield.listed.some((id) => isName(battlefield.nameOf(id))) &&
    battlefield.listed.some((id) => isName(battlefield.sideOf(id)));
  const side = isSide ? undefined : battlefield.sideOf(scribe.find(name));
  return battlefield.listed.filter((id) => (isSide ? isName(battlefield.sideOf(id)) : battlefield.sideOf(id) === side));
}

/**
 * Gives initiative to those that `needs` picks. By side, they share that of a fellow who keeps one. `given` has the
 * scores that need no rolling.
 */
export function giveInitiative(
  scribe: Scribe,
  needs: (who: number) => boolean,
  given?: ReadonlyMap<number, number | null | undefined>,
): void {
  const { battlefield, rulebook, initiatives } = scribe;
  const random = scribe.ownRandom;
  const rolled: number[] = [];
  for (const [roller, group] of initiativeRolls(scribe)) {
    const [needy, keeper] = [group.filter(needs), group.findLast((who) => !needs(who))];
    if (needy.length === 0) continue;
    const roll = (): number | undefined =>
      given?.get(roller) ?? rollInitiative(rulebook, battlefield.ownSheet(roller), battlefield.setting.rulings, random);
    const shared =
      keeper === undefined ? { initiative: roll(), isInitiativeTyped: undefined } : initiatives.get(keeper);
    for (const who of needy) initiatives.set(who, { ...shared });
    if (keeper === undefined && battlefield.isStanding(roller)) rolled.push(roller);
  }
  logScores(scribe, rolled);
}

/** `undefined` where initiative takes no roll. */
export function initiativeDice({ rulebook, battlefield }: Scribe, who: number): Dice | undefined {
  const dice = rulebook.turns.initiative?.expression.run(
    frameOf(battlefield.ownSheet(who), battlefield.setting.rulings),
  );
  return dice?.kind === "constant" ? undefined : dice;
}

/** Answers the machine's `initiative`, unless real dice are missing: it then gives those who must throw them. */
export function rollRound(scribe: Scribe, errand: Errand): number[] {
  const { machine, replay, combat, battlefield } = scribe;
  if (combat.round > 1 && scribe.books.isOrderByHand) {
    machine.setOrder();
    return [];
  }
  const earlier = replay?.after.round === combat.round ? listedFighters(replay.after) : [];
  const given = new Map([...earlier.map(({ id, initiative }) => [id, initiative] as const), ...(errand.scores ?? [])]);
  const rolls = [...initiativeRolls(scribe)];
  const hasRealDice = (who: number): boolean => battlefield.isStanding(who) && isAsked(scribe, errand, who, "die");
  const real = rolls.filter(([who, group]) => group.some(hasRealDice) && initiativeDice(scribe, who));
  const missing = real.map(([who]) => who).filter((who) => !given.has(who));
  if (missing.length > 0) return missing;
  const asked = new Set(real.flatMap(([, group]) => group));
  giveInitiative(scribe, (who) => asked.has(who) || !scribe.initiatives.get(who)?.isInitiativeTyped, given);
  errand.scores = undefined;
  machine.setOrder(scribe.turnOrderOf(idsByInitiative(scribe)));
  return [];
}

// What the party takes with it from a fight.
import { compare, type Num } from "../chance/number.js";
import { cardsData } from "../encounter/cards.js";
import { enlisted } from "../encounter/changes.js";
import { type Combatant, type Encounter, type RulesInForce, uncheckedSheetOf } from "../encounter/encounter.js";
import { combatantData } from "../encounter/write-encounter.js";
import { toPlain, type Value } from "../formula/value.js";
import type { Given } from "../rulebook/given.js";
import type { Field } from "../rulebook/rulebook.js";
import { changingFields, fateOf, statValue } from "../rulebook/sheet.js";
import { type Campaign, creatureNamed, readUnder } from "./campaign.js";
import { withCreature, withPresence } from "./creatures.js";

/** The fight may have an older version of the rules, so a stat is known by its name. */
function valueIn(given: Given | undefined, { name }: Field): Value | undefined {
  return [...(given ?? [])].find(([field]) => field.name === name)?.[1];
}

function isSame(one: Value | undefined, other: Value | undefined): boolean {
  return toPlain(one ?? "") === toPlain(other ?? "");
}

/** What the fight left alone stays unwritten, so that a default goes on following its formula. */
function withChanged(own: Given, fields: readonly Field[], entered: Given | undefined, left: Given): Given {
  const changed = new Map(own);
  for (const field of fields) {
    const value = valueIn(left, field);
    if (isSame(value, entered?.get(field))) continue;
    if (value === undefined) changed.delete(field);
    else changed.set(field, value);
  }
  return changed;
}

/** Without any note of what is full that only repeats what it has. */
function tidied(rules: RulesInForce, hero: Combatant): Combatant {
  const sheet = uncheckedSheetOf(rules, hero);
  const isShort = ([field, full]: readonly [Field, Value | undefined]): boolean =>
    !isSame(full, statValue(sheet, field, rules.rulings));
  const fullHp = isShort([rules.rulebook.hp, hero.fullHp]) ? hero.fullHp : undefined;
  return { ...hero, fullHp, full: new Map([...(hero.full ?? [])].filter(isShort)) };
}

/**
 * The campaign's hero, with all that the rules can change as it was when it `left` a fight. The rest is as the campaign
 * has it now, so that a level gained since the fight began is not lost.
 */
function carriedBack(rules: RulesInForce, hero: Combatant, left: Combatant): Combatant {
  const { rulebook } = rules;
  const changing = changingFields(rulebook);
  const entered = enlisted(rules, hero);
  const [own, fought] = [entered.fullHp, left.fullHp] as [Num, Num];
  // What it rolled on joining the fight is its own from now on, and so are hit points that were raised there.
  const rolled = rulebook.stats.filter((field) => field.rolled && !hero.stats.has(field));
  const hasNewHp = hero.hpRoll?.isDue || rolled.includes(rulebook.hp) || compare(fought, own) > 0;
  const settled = withChanged(hero.stats, hasNewHp ? [...rolled, rulebook.hp] : rolled, undefined, left.stats);
  const weapons = hero.weapons.map((weapon, at) => {
    const after = left.weapons.find(({ name }) => name === weapon.name)?.stats;
    return after
      ? { ...weapon, stats: withChanged(weapon.stats, changing, entered.weapons[at]?.stats, after) }
      : weapon;
  });
  return tidied(rules, {
    ...hero,
    stats: withChanged(settled, changing, entered.stats, left.stats),
    weapons,
    wields: weapons.some(({ name }) => name === left.wields) ? left.wields : hero.wields,
    fullHp: hasNewHp ? fought : own,
    hpRoll: hero.hpRoll && { ...hero.hpRoll, isDue: false },
    full: entered.full,
    conditions: left.conditions,
    isPastChecks: left.isPastChecks,
  });
}

/** A hero before and after a fight or a rest. One who is new to the party has no `before`. */
export interface HeroChange {
  readonly before?: Combatant;
  readonly after: Combatant;
}

/** Those who left a fight, matched by name with the campaign's party. Refuses a hero whom its rules can't read. */
export function changesFrom(campaign: Campaign, leavers: Encounter): HeroChange[] {
  return leavers.combatants.map((left) => {
    const known = creatureNamed(campaign.party, left.name);
    const { combatants, ...rules } = readUnder(campaign, [known ?? combatantData(left)]);
    const hero = combatants[0] as Combatant;
    const after = carriedBack(rules, hero, enlisted(leavers, left));
    return known ? { before: hero, after } : { after };
  });
}

/** With these heroes as they are afterwards. The dead stay in the party, and join no more fights. */
export function withChanges(campaign: Campaign, changes: readonly HeroChange[]): Campaign {
  const rules = readUnder(campaign, []);
  return changes.reduce((changed, { before, after }) => {
    const placed = withCreature(changed, "party", combatantData(after), before?.name);
    const isDead = fateOf(rules.rulebook, uncheckedSheetOf(rules, after), rules.rulings) === "dead";
    return isDead ? withPresence(placed, after.name, false) : placed;
  }, campaign);
}

/** With these heroes, and the cards, as they left a fight. Doing it twice changes nothing more. */
export function withCarried(campaign: Campaign, fightId: string, leavers: Encounter): Campaign {
  const { piles = {} } = leavers;
  return {
    ...withChanges(campaign, changesFrom(campaign, leavers)),
    cards: Object.keys(piles).length > 0 ? cardsData(piles) : campaign.cards,
    carried: [...new Set([...campaign.carried, fightId])],
  };
}

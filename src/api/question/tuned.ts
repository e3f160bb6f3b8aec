// A lineup as an encounter to play, with all that was changed on the Odds screen.
import { readUnder } from "../../campaign/campaign.js";
import type { Encounter } from "../../encounter/encounter.js";
import type { CombatantData } from "../../encounter/write-encounter.js";
import { type Lineup, type Member, nameAt, partyOf, sidesOf, type Texts } from "./lineup.js";

/** An edit goes to the weapon in hand if that has the stat, and else to the member itself. */
function dataOf({ stats, edits, weapons, wields, fullHp, hidden }: Member): Omit<CombatantData, "name"> {
  const held = weapons.find(({ name }) => name === wields)?.stats ?? {};
  const edited = (isOfWeapon: boolean): Texts =>
    Object.fromEntries(Object.entries(edits).filter(([name]) => Object.hasOwn(held, name) === isOfWeapon));
  const carried = weapons.map((weapon) => [
    weapon.name,
    { ...weapon.stats, ...(weapon.name === wields ? edited(true) : weapon.edits) },
  ]);
  return { ...stats, ...edited(false), weapons: Object.fromEntries(carried), wields, fullHp, hidden };
}

/** Unlike the one that is forecast, it keeps every weapon and who is hidden. */
export function tunedEncounter(lineup: Lineup): Encounter {
  const sides = sidesOf(lineup);
  const entries = lineup.cast.map((member, at) => ({ ...dataOf(member), name: nameAt(lineup, at), side: sides[at] }));
  return { ...readUnder(lineup, entries), party: partyOf(lineup) };
}

import { toFloat } from "../chance/number.js";
import { toPlain } from "../formula/value.js";
import { fightersInOrder, listedFighters, type Moment, rulesOf } from "../journal/fight.js";
import type { Fighter } from "../journal/state.js";
import { stateTexts } from "./status.js";
import type { Wording } from "./wording.js";

/** A line of the order of turns, worded. */
export interface OrderRow {
  readonly id: number;
  readonly name: string;
  readonly side: string;
  /** Numbers the sides from 0, the players' first. */
  readonly sideNumber: number;
  readonly isCurrent: boolean;
  readonly isStanding: boolean;
  readonly isHidden: boolean;
  readonly conditions: readonly { readonly name: string; readonly endsInRound?: number }[];
  /** Absent where the reader may not know it. */
  readonly sheet?: {
    readonly hp: string;
    readonly fullHp: string;
    /** Of full hit points, from 0 to 1. */
    readonly share: number;
    readonly initiative?: string;
    readonly wields?: string;
    readonly state: readonly string[];
  };
}

function sheetOf(wording: Wording, moment: Moment, fighter: Fighter): OrderRow["sheet"] {
  const rules = rulesOf(moment);
  const hp = rules.hp(fighter);
  return {
    hp: wording.value(toPlain(hp)),
    fullHp: wording.value(fighter.fullHp),
    share: Math.min(1, Math.max(0, toFloat(hp) / toFloat(rules.fullHp(fighter)) || 0)),
    initiative: fighter.initiative === undefined ? undefined : wording.voice.number(fighter.initiative, 2),
    wields: fighter.wields,
    state: stateTexts(wording, moment, fighter),
  };
}

/** `players` leaves out hidden combatants, and every number of those who are not on the players' side. */
export function orderRows(wording: Wording, moment: Moment, { players = false } = {}): OrderRow[] {
  const { state } = moment;
  const isShown = ({ hidden }: Fighter): boolean => !(players && hidden);
  const shownSides = listedFighters(state)
    .filter(isShown)
    .map(({ side }) => side);
  const sideNumbers = new Map([...new Set([state.party, ...shownSides])].map((side, number) => [side, number]));
  return fightersInOrder(state)
    .filter(isShown)
    .map((fighter) => {
      const isOpen = !players || fighter.side === state.party;
      return {
        id: fighter.id,
        name: fighter.name,
        side: fighter.side,
        sideNumber: sideNumbers.get(fighter.side) ?? 0,
        isCurrent: fighter.id === state.current,
        isStanding: rulesOf(moment).isStanding(fighter),
        isHidden: fighter.hidden,
        conditions: fighter.conditions.map(({ name, ends }) => ({ name, endsInRound: ends?.round })),
        sheet: isOpen ? sheetOf(wording, moment, fighter) : undefined,
      };
    });
}

import { toFloat } from "../chance/number.js";
import { toPlain } from "../formula/value.js";
import { type Journal, rulesOf } from "../journal/fight.js";
import type { Fighter } from "../journal/state.js";
import { viewFor, wholeView } from "../journal/view.js";
import type { Fate } from "../rulebook/parts/fight.js";
import { conditionName } from "./entries.js";
import { mainStatsOf } from "./main-stats.js";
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
  readonly fate?: Fate;
  readonly isHidden: boolean;
  readonly conditions: readonly {
    readonly name: string;
    readonly label: string;
    readonly endsInRound?: number;
    /** It is the rulebook's own word for being down, fled or dead. */
    readonly isFate: boolean;
  }[];
  /** Absent where the reader may not know it. */
  readonly sheet?: {
    readonly hp: string;
    readonly fullHp: string;
    /** Of full hit points, from 0 to 1. */
    readonly share: number;
    readonly initiative?: string;
    readonly wields?: string;
    readonly state: readonly string[];
    readonly mainStats: readonly { readonly label: string; readonly value: string }[];
  };
}

function sheetOf(wording: Wording, fight: Journal, fighter: Fighter): OrderRow["sheet"] {
  const rules = rulesOf(fight);
  const hp = rules.hp(fighter);
  return {
    hp: wording.value(toPlain(hp)),
    fullHp: wording.value(fighter.fullHp),
    share: Math.min(1, Math.max(0, toFloat(hp) / toFloat(rules.fullHp(fighter)) || 0)),
    initiative: fighter.initiative === undefined ? undefined : wording.voice.number(fighter.initiative, 2),
    wields: fighter.wields,
    state: stateTexts(wording, fight, fighter, { isBrief: true }),
    mainStats: mainStatsOf(wording, fight, fighter),
  };
}

/** With `players`, the rows are made from the players' view. */
export function orderRows(wording: Wording, fight: Journal, { players = false } = {}): OrderRow[] {
  const { party, current, fighters } = players ? viewFor(fight) : wholeView(fight);
  const listed = fighters.toSorted((a, b) => a.id - b.id).map(({ side }) => side);
  const sideNumbers = new Map([...new Set([party, ...listed])].map((side, number) => [side, number]));
  const fates = new Set(fight.rulebook.conditions.flatMap(({ name, means }) => (means ? name : [])));
  return fighters.map(({ id, name, side, fate, conditions, sheet }) => {
    const fighter = fight.state.fighters[id] as Fighter;
    return {
      ...{ id, name, side, fate },
      sideNumber: sideNumbers.get(side) ?? 0,
      isCurrent: id === current,
      isStanding: fate === undefined,
      isHidden: fighter.hidden,
      conditions: conditions.map((held) => ({
        ...held,
        label: conditionName(wording, held.name),
        isFate: fates.has(held.name),
      })),
      sheet: sheet && sheetOf(wording, fight, fighter),
    };
  });
}

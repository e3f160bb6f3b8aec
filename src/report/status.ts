import { toPlain } from "../formula/value.js";
import { lineupNow } from "../journal/clock.js";
import { fightersInOrder, type Moment, rulesOf, standingSides } from "../journal/fight.js";
import type { Condition, Fighter, FightState } from "../journal/state.js";
import { changingFields } from "../rulebook/sheet.js";
import { columns } from "./columns.js";
import type { Voice } from "./voice.js";
import type { Wording } from "./wording.js";

export function conditionText(voice: Voice, { fighters }: FightState, { name, ends }: Condition): string {
  const timer = ends && fighters[ends.turnOf];
  return timer
    ? voice.text("status-until", { condition: name, round: ends.round, at: ends.at, name: timer.name })
    : name;
}

/** What the fight has changed of a fighter besides its hit points, such as spent shots. */
export function stateTexts(wording: Wording, moment: Moment, fighter: Fighter): string[] {
  const { rulebook, voice } = wording;
  const { values } = rulesOf(moment).sheet(fighter);
  return changingFields(rulebook).flatMap((field) => {
    const value = values[field.index];
    const isUsual = field.group === "state" && toPlain(value ?? "") === toPlain(field.default ?? "");
    if (field === rulebook.hp || value === undefined || isUsual) return [];
    const label = wording.label(field.key);
    return [value === true ? label : voice.text("line-word", { label, value: wording.value(toPlain(value), field) })];
  });
}

/** A sentence once the fight is decided. */
export function verdictText(voice: Voice, moment: Moment): string | undefined {
  const [side, other] = standingSides(moment);
  const sides = new Set(fightersInOrder(moment.state).map((fighter) => fighter.side));
  if (sides.size === 0) return voice.text("status-empty");
  if (side === undefined) return voice.text("status-no-side");
  return other === undefined && sides.size > 1 ? voice.text("status-one-side", { side }) : undefined;
}

/** The order of turns, as a table for the game master. */
export function statusText(wording: Wording, moment: Moment): string {
  const { voice } = wording;
  const { state } = moment;
  const rules = rulesOf(moment);
  const { joins } = lineupNow(moment);
  const rows = fightersInOrder(state).map((fighter, position) => {
    const remarks = [
      ...(rules.isStanding(fighter) ? [] : [voice.text("status-fallen")]),
      ...(fighter.hidden ? [voice.text("status-hidden")] : []),
      ...(fighter.wields === undefined ? [] : [fighter.wields]),
      ...stateTexts(wording, moment, fighter),
      ...fighter.conditions.map((condition) => conditionText(voice, state, condition)),
    ];
    const marker = fighter.id === state.current ? "▶" : joins[position] ? "+" : " ";
    const initiative = fighter.initiative === undefined ? "" : voice.number(fighter.initiative, 2);
    const hp = `${wording.value(toPlain(rules.hp(fighter)))}/${wording.value(fighter.fullHp)}`;
    return [`${marker} ${initiative}`, fighter.name, fighter.side, hp, remarks.join(", ")];
  });
  const { title, round } = state;
  const heading =
    title === undefined ? voice.text("log-round", { round }) : voice.text("status-titled", { title, round });
  const legend = joins.includes(true) ? voice.text("status-together") : undefined;
  return [heading, columns(rows, "lllrl"), legend, verdictText(voice, moment)].filter(Boolean).join("\n");
}

import { toPlain } from "../formula/value.js";
import {
  currentFighter,
  fightersInOrder,
  type Journal,
  type Moment,
  rulesOf,
  standingSides,
} from "../journal/fight.js";
import { waitingFor } from "../journal/journal.js";
import type { Fighter, FightState } from "../journal/state.js";
import { turnStatus } from "../journal/suggest.js";
import { ownEntry } from "../resolve/piles.js";
import { changingFields } from "../rulebook/sheet.js";
import { columns } from "./columns.js";
import { conditionName } from "./entries.js";
import { questionText } from "./prompt.js";
import type { Voice } from "./voice.js";
import type { Wording } from "./wording.js";

function memoryTexts(wording: Wording, { name, remembers }: Fighter["conditions"][number]): string[] {
  const fields = wording.rulebook.conditions.find((condition) => condition.name === name)?.remembers ?? [];
  return fields.flatMap((field) => {
    const value = ownEntry(remembers, field.name);
    if (value === undefined) return [];
    return wording.voice.text("line-word", { label: wording.label(field.key), value: wording.value(value, field) });
  });
}

export function conditionText(wording: Wording, { fighters }: FightState, held: Fighter["conditions"][number]): string {
  const [{ voice }, { ends }, memories] = [wording, held, memoryTexts(wording, held)];
  const name = conditionName(wording, held.name) + (memories.length > 0 ? ` (${memories.join(", ")})` : "");
  const timer = ends && fighters[ends.turnOf];
  return timer
    ? voice.text("status-until", { condition: name, round: ends.round, at: ends.at, name: timer.name })
    : name;
}

/** What the fight has changed of a fighter besides its hit points, such as spent shots. In brief, a store that is full is left out. */
export function stateTexts(wording: Wording, moment: Moment, fighter: Fighter, { isBrief = false } = {}): string[] {
  const { rulebook, voice } = wording;
  const { values } = rulesOf(moment).sheet(fighter);
  return changingFields(rulebook).flatMap((field) => {
    const value = values[field.index];
    const isDefault = toPlain(value ?? "") === toPlain(field.default ?? "");
    // "Fireballs: 0" is news only of one who had some.
    const isUsual = isDefault && (field.group === "state" || (value === 0 && !fighter.full?.[field.name]));
    const isFull = field.isRestored && toPlain(value ?? "") === fighter.full?.[field.name];
    if (field === rulebook.hp || value === undefined || isUsual || (isBrief && isFull)) return [];
    const label = wording.label(field.key);
    return [value === true ? label : voice.text("line-word", { label, value: wording.value(toPlain(value), field) })];
  });
}

/** A sentence once the fight is decided. */
export function verdictText(voice: Voice, moment: Journal): string | undefined {
  const [side] = standingSides(moment);
  const sides = new Set(fightersInOrder(moment.state).map((fighter) => fighter.side));
  if (sides.size === 0) return voice.text("status-empty");
  if (side === undefined) return voice.text("status-no-side");
  return turnStatus(moment).isDecided ? voice.text("status-one-side", { side }) : undefined;
}

/** Whether one of its conditions says how it is that a fighter doesn't stand. */
function hasOwnWord(moment: Moment, fighter: Fighter): boolean {
  const held = rulesOf(moment).conditions(fighter);
  return moment.rulebook.conditions.some(({ name, means }) => means && held.some((each) => each.name === name));
}

/** What there is to say of the present turn, beyond whose it is. A game of one action a turn has little. */
export function turnTexts(wording: Wording, fight: Journal): string[] {
  const { voice } = wording;
  const { isDying, left, canAct } = turnStatus(fight);
  const [stop, name = ""] = [waitingFor(fight), currentFighter(fight.state)?.name];
  if (stop) return [questionText(wording, fight, stop)];
  const counts = left.map(({ kind, count }) => `${wording.label(kind.key)} ${voice.number(count)}`).join(", ");
  return [
    ...(isDying ? [voice.text("status-dying", { name })] : []),
    ...(canAct && left.length > 1 ? [voice.text("status-left", { counts })] : []),
  ];
}

/** The order of turns, as a table for the game master. */
export function statusText(wording: Wording, moment: Journal): string {
  const { voice } = wording;
  const { state } = moment;
  const rules = rulesOf(moment);
  const { joins } = turnStatus(moment);
  const rows = fightersInOrder(state).map((fighter, position) => {
    const remarks = [
      ...(rules.isStanding(fighter) || hasOwnWord(moment, fighter) ? [] : [voice.text("status-fallen")]),
      ...(fighter.hidden ? [voice.text("status-hidden")] : []),
      ...(fighter.wields === undefined ? [] : [fighter.wields]),
      ...stateTexts(wording, moment, fighter),
      ...rules.conditions(fighter).map((condition) => conditionText(wording, state, condition)),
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
  return [heading, columns(rows, "lllrl"), legend, ...turnTexts(wording, moment), verdictText(voice, moment)]
    .filter(Boolean)
    .join("\n");
}

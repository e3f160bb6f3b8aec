// What a person does in the preview, as changes to their choices.
import type { RosterChoices } from "../../roster/choices.js";
import { addressOf, cellAt, type Row } from "../../roster/grid.js";
import type { Roster } from "../../roster/read-roster.js";

export interface Choosing {
  readonly choices: RosterChoices;
  readonly onChange: (choices: RosterChoices) => void;
}

/** A column that was given the same meaning before goes to the notes. */
export function withMeaning(choices: RosterChoices, column: number, meaning: string): RosterChoices {
  const earlier = [...(choices.meanings ?? [])].map(
    ([other, its]) => [other, its === meaning && meaning !== "" ? "notes" : its] as const,
  );
  return { ...choices, meanings: new Map([...earlier, [column, meaning]]) };
}

export function withMending(choices: RosterChoices, rows: readonly Row[], column: number, text: string): RosterChoices {
  const mended = rows.map(({ number: line }) => [addressOf({ line, column }), text] as const);
  return { ...choices, mended: new Map([...(choices.mended ?? []), ...mended]) };
}

export function withPicked(choices: RosterChoices, rows: readonly Row[], isPicked: boolean): RosterChoices {
  const leftOut = new Set(choices.leftOut);
  for (const { number } of rows) {
    if (isPicked) leftOut.delete(number);
    else leftOut.add(number);
  }
  return { ...choices, leftOut };
}

/** A combatant's own row, and those of its weapons. */
export function rowsByCombatant({ columns, rows }: Roster): Row[][] {
  const [names, weapons] = ["name", "weapons"].map((key) => columns.find(({ meaning }) => meaning === key)?.number);
  const groups: Row[][] = [];
  for (const row of rows) {
    const name = cellAt(row, names);
    const owner = (!name || name.isMerged) && cellAt(row, weapons) ? groups.at(-1) : undefined;
    if (owner) owner.push(row);
    else groups.push([row]);
  }
  return groups;
}

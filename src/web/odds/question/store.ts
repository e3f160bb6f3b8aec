// The question on the screen. Each tab keeps its own across a reload, and a new tab starts from the latest.
import { signal } from "@preact/signals";
import type { Lineup } from "../../../api/question/lineup.js";
import type { OddsQuestion } from "../../../api/question/question.js";
import { readQuestion } from "../../../api/question/read-question.js";
import { treeOf } from "../../../document/tree.js";

const KEY = "tohit.odds";

/** Where a lineup came from, which tells when it is out of date. */
export interface LineupSource {
  /** The id of the user's own rulebook that the lineup follows. */
  readonly ownRules?: string;
  /** The id of the fight that its combatants were taken from, and a checksum of how they stood then. */
  readonly fight?: { readonly id: string; readonly checksum: string };
}

export interface Asked extends LineupSource {
  readonly question: OddsQuestion;
}

/** Empty until the screen has opened, or a link has. */
export const asked = signal<Asked>();

export function ask(next: Asked): void {
  asked.value = next;
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, JSON.stringify(next));
  } catch {
    // The question holds until the page is closed.
  }
}

function storedText(): string | null {
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Throws if what was stored can't be read. */
export function storedQuestion(otherwise: () => Lineup): Asked | undefined {
  const text = storedText();
  if (text === null) return undefined;
  const { question, ownRules, fight } = JSON.parse(text);
  return {
    question: readQuestion(treeOf(question), otherwise),
    ownRules: typeof ownRules === "string" ? ownRules : undefined,
    fight: typeof fight?.id === "string" ? { id: fight.id, checksum: String(fight.checksum) } : undefined,
  };
}

export function change(changes: Partial<OddsQuestion>): void {
  const now = asked.peek();
  if (now) ask({ ...now, question: { ...now.question, ...changes } });
}

export function changeLineup(changes: Partial<Lineup>): void {
  const now = asked.peek();
  if (now) change({ lineup: { ...now.question.lineup, ...changes } });
}

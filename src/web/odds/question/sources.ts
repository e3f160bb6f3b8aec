// Where a lineup's rules and combatants come from.

import { blankLineup, lineupIn, withRulebook } from "../../../api/question/cast.js";
import type { Lineup } from "../../../api/question/lineup.js";
import { ANY_AXIS, questionAbout } from "../../../api/question/question.js";
import { readQuestion } from "../../../api/question/read-question.js";
import type { Tree } from "../../../document/tree.js";
import { BUNDLED_ENCOUNTERS } from "../../../encounter/bundled.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { type Fight, listedFighters } from "../../../journal/fight.js";
import { encounterNow } from "../../../journal/journal.js";
import { exampleEncounter } from "../../../report/example-encounter.js";
import { BUILT_IN, SYSTEMS } from "../../../rulebook/built-in.js";
import { builtInRulebook } from "../../../rulebook/load.js";
import type { Rulebook, RulebookSource } from "../../../rulebook/rulebook.js";
import { currentFight, openSaved } from "../../fight/open-fights.js";
import { t, voice } from "../../shell/voice.js";
import { toast } from "../../ui/toast.js";
import { ask, asked, change, storedQuestion } from "./store.js";

/** The text of the rulebook that this one is, or descends from. */
function ancestorOf({ text, base }: RulebookSource): string {
  return base ? ancestorOf(base) : text;
}

export function exampleFor({ source }: Rulebook): string | undefined {
  return [...BUNDLED_ENCOUNTERS.keys()].find((id) => BUILT_IN.get(id)?.text === ancestorOf(source));
}

export function typedLineup(rulebook: Rulebook): Lineup {
  return blankLineup(rulebook, [t("role-attacker"), t("role-target")]);
}

export function exampleLineup(rulebook: Rulebook): Lineup {
  const id = exampleFor(rulebook);
  return id ? withRulebook(lineupIn(exampleEncounter(voice.peek(), id)), rulebook) : typedLineup(rulebook);
}

/** The open fight, if it has two combatants to match. */
export function usableFight(): Fight | undefined {
  const fight = currentFight.value;
  return fight && fight.state.order.length > 1 ? fight : undefined;
}

/** As things stand, and with the attacker whose turn it is. */
export function fightLineup(fight: Fight): Lineup {
  const current = listedFighters(fight.state).findIndex(({ id }) => id === fight.state.current);
  return lineupIn(encounterNow(fight), Math.max(0, current));
}

/** The axes of the heat map are kept only while the stats that they name are. */
export function askAbout(lineup: Lineup, ownRules?: string): void {
  const before = asked.peek()?.question ?? questionAbout(lineup);
  const [was, is] = [before.lineup, lineup].map(({ rules }) => ancestorOf(rulebookFrom(rules).source));
  ask({ question: { ...before, lineup, ...(was !== is && { rows: ANY_AXIS, columns: ANY_AXIS }) }, ownRules });
}

/** A variant of the present rules keeps the combatants, so that the two can be compared. */
export function chooseRules(lineup: Lineup, rulebook: Rulebook, ownRules?: string): void {
  const isVariant = ancestorOf(rulebookFrom(lineup.rules).source) === ancestorOf(rulebook.source);
  askAbout(isVariant ? withRulebook(lineup, rulebook) : exampleLineup(rulebook), ownRules);
}

/** Takes up the edits that were made to the user's own rulebook since it was chosen. */
export function followRules(rulebook: Rulebook): void {
  const now = asked.peek();
  if (!now || rulebookFrom(now.question.lineup.rules).source.text === rulebook.source.text) return;
  ask({ ...now, question: { ...now.question, lineup: withRulebook(now.question.lineup, rulebook) } });
}

/** From the open fight, or else from the first system's example. */
function firstLineup(): Lineup {
  const [first = ""] = SYSTEMS.keys();
  const fight = usableFight();
  return fight ? fightLineup(fight) : exampleLineup(builtInRulebook(first));
}

function restoreQuestion(): void {
  try {
    asked.value ??= storedQuestion(firstLineup);
  } catch {
    toast(t("web-odds-forgotten"), { tone: "danger" });
    ask({ question: questionAbout(firstLineup()) });
  }
}

/** One about dice leaves the user's own question about combat as it is. Throws the refusal of a bad one. */
export function takeQuestion(shared: Tree): void {
  const question = readQuestion(shared, firstLineup);
  const { subject, reading, dice } = question;
  if (subject === "dice") restoreQuestion();
  if (subject === "dice" && asked.peek()) change({ subject, reading, dice });
  else ask({ question });
}

/** The last question, or else a first one. */
export async function openQuestion(): Promise<void> {
  restoreQuestion();
  // The Fight screen says why a fight can't be opened.
  await openSaved().catch(() => false);
  asked.value ??= { question: questionAbout(firstLineup()) };
}

// Where a lineup's rules and combatants come from.

import { computed } from "@preact/signals";
import { blankLineup, lineupIn, withRulebook } from "../../../api/question/cast.js";
import type { Lineup } from "../../../api/question/lineup.js";
import { hasCastOf, type PartyQuestion } from "../../../api/question/party.js";
import { ANY_AXIS, type OddsQuestion, type Pin, pinOf, questionAbout } from "../../../api/question/question.js";
import { readQuestion } from "../../../api/question/read-question.js";
import { snapshotOf } from "../../../api/snapshot.js";
import { encounterNow, listedFighters } from "../../../api/tracker.js";
import type { Tree } from "../../../document/tree.js";
import { BUNDLED_ENCOUNTERS } from "../../../encounter/bundled.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { checksumOf } from "../../../encounter/link-code.js";
import { unlessRefused } from "../../../problem/problem.js";
import { exampleEncounter } from "../../../report/example-encounter.js";
import { wholeText } from "../../../rulebook/bases.js";
import { BUILT_IN, SYSTEMS } from "../../../rulebook/built-in.js";
import { builtInRulebook } from "../../../rulebook/load.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { currentFight, openFight, openSaved } from "../../fight/open-fights.js";
import { t, voice } from "../../shell/voice.js";
import { toast } from "../../ui/toast.js";
import { familyIn, familyOf, lastWorkedOn, replace } from "./replacing.js";
import { type Asked, ask, asked, change, type LineupSource, storedQuestion } from "./store.js";

export function exampleFor({ source }: Rulebook): string | undefined {
  return [...BUNDLED_ENCOUNTERS.keys()].find((id) => BUILT_IN.get(id)?.text === familyOf(source));
}

export function typedLineup(rulebook: Rulebook): Lineup {
  return blankLineup(rulebook, [t("role-attacker"), t("role-target")]);
}

export function exampleLineup(rulebook: Rulebook): Lineup {
  const id = exampleFor(rulebook);
  return id ? withRulebook(lineupIn(exampleEncounter(voice.peek(), id)), rulebook) : typedLineup(rulebook);
}

/** The open fight's combatants as things stand, with the attacker whose turn it is. It must have two to match. */
export const fightLineup = computed((): (Required<Pick<LineupSource, "fight">> & { lineup: Lineup }) | undefined => {
  const [fight, id] = [currentFight.value, openFight.value?.id.value];
  if (!fight || id === undefined || fight.state.order.length < 2) return undefined;
  const current = listedFighters(fight.state).findIndex((fighter) => fighter.id === fight.state.current);
  const encounter = unlessRefused(() => encounterNow(fight));
  if (!encounter) return undefined;
  const lineup = lineupIn(encounter, Math.max(0, current));
  return { lineup, fight: { id, checksum: checksumOf(JSON.stringify(lineup)) } };
});

const fightSnapshot = computed(() => currentFight.value && snapshotOf(currentFight.value));

/** A lineup that was taken from the open fight goes on from where that stands, for as long as it has the same cast. */
export function partyQuestion(pin: Pin, from: LineupSource["fight"]): PartyQuestion {
  const open = fightLineup.value;
  const isUnderWay =
    open && from?.id === open.fight.id && from.checksum === open.fight.checksum && hasCastOf(pin.lineup, open.lineup);
  return { ...pinOf(pin), underWay: isUnderWay ? fightSnapshot.value : undefined };
}

/** The axes of the heat map are kept only while the stats that they name are. */
function questionWith(lineup: Lineup): OddsQuestion {
  const before = asked.peek()?.question ?? questionAbout(lineup);
  const isVariant = familyIn(before.lineup) === familyIn(lineup);
  return { ...before, lineup, ...(!isVariant && { rows: ANY_AXIS, columns: ANY_AXIS }) };
}

export function askAbout({ lineup, ...source }: LineupSource & { lineup: Lineup }): void {
  replace({ ...source, question: questionWith(lineup) });
}

/** Rules bring back the combatants that they, or a variant of them, last had, so that two variants can be compared. */
export function chooseRules(rulebook: Rulebook, ownRules?: string): void {
  const last = lastWorkedOn(familyOf(rulebook.source));
  const question = questionWith(last ? withRulebook(last.question.lineup, rulebook) : exampleLineup(rulebook));
  const { rows, columns } = last?.question ?? question;
  replace({ question: { ...question, rows, columns }, ownRules, fight: last?.fight }, { isPassing: true });
}

/** Takes up the edits that were made to the user's own rulebook since it was chosen. */
export function followRules(rulebook: Rulebook): void {
  const now = asked.peek();
  if (!now || wholeText(rulebookFrom(now.question.lineup.rules).source) === wholeText(rulebook.source)) return;
  ask({ ...now, question: { ...now.question, lineup: withRulebook(now.question.lineup, rulebook) } });
}

/** From the open fight, or else from the first system's example. */
function firstLineup(): Lineup {
  const [first = ""] = SYSTEMS.keys();
  return fightLineup.value?.lineup ?? exampleLineup(builtInRulebook(first));
}

function firstQuestion(): Asked {
  return { question: questionAbout(firstLineup()), fight: fightLineup.value?.fight };
}

function restoreQuestion(): void {
  try {
    asked.value ??= storedQuestion(firstLineup);
  } catch {
    toast(t("web-odds-forgotten"), { tone: "danger" });
    ask(firstQuestion());
  }
}

/** One about dice leaves the user's own question about combat as it is. Throws the refusal of a bad one. */
export function takeQuestion(shared: Tree): void {
  const question = readQuestion(shared, firstLineup);
  const { subject, reading, dice } = question;
  restoreQuestion();
  if (subject === "dice" && asked.peek()) change({ subject, reading, dice });
  else replace({ question });
}

/** The last question, or else a first one. */
export async function openQuestion(): Promise<void> {
  restoreQuestion();
  // The Fight screen says why a fight can't be opened.
  await openSaved().catch(() => false);
  asked.value ??= firstQuestion();
}

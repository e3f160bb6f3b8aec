import { averagedAmong, type Lineup, settingsOf } from "../../../api/question/lineup.js";
import type { Factor } from "../../../api/question/mattered.js";
import type { Subject } from "../../../api/question/terms.js";
import { fractionToFloat } from "../../../chance/fraction.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { changedSettings } from "../../../encounter/write-encounter.js";
import { leftOutNotes } from "../../../report/left-out.js";
import type { Wording } from "../../../report/wording.js";
import type { Field } from "../../../rulebook/rulebook.js";
import { t, voice } from "../../shell/voice.js";
import type { Attack } from "../work/jobs.js";

/** "Level 4", "From behind" or "Class: Fighter". */
function factorText(wording: Wording, { subject, index, value }: Factor): string {
  const field = wording.rulebook[subject === "attacker" || subject === "target" ? "stats" : subject][index] as Field;
  const label = wording.label(field.key);
  if (value === true) return label;
  const isAmount = field.type.kind === "number" || field.type.kind === "dice";
  return wording.voice.text(isAmount ? "line-value" : "line-word", { label, value: wording.value(value, field) });
}

/** The odds in one sentence, which names only what made a difference to them. */
export function sentenceOf(wording: Wording, { names, mattered, hits, meanDamage, fells }: Attack): string {
  const { voice } = wording;
  const details = (...subjects: Subject[]): string =>
    mattered
      .filter(({ subject }) => subjects.includes(subject))
      .map((factor) => factorText(wording, factor))
      .join(", ");
  const described = (role: "attacker" | "target"): string =>
    details(role)
      ? voice.text("web-odds-described", { name: names[role] ?? "", details: details(role) })
      : (names[role] ?? "");
  const circumstances = details("situation", "rulings");
  return voice.text(circumstances ? "web-odds-sentence" : "odds-summary", {
    attacker: described("attacker"),
    target: described("target"),
    circumstances,
    hits: voice.percent(hits),
    mean: voice.number(fractionToFloat(meanDamage), 2),
    fells: voice.percent(fells),
  });
}

/** In a whole fight, "from behind" is as true of the target's attacks as of the attacker's. */
export function situationNote(lineup: Lineup): string[] {
  const changed = changedSettings(rulebookFrom(lineup.rules).situation, settingsOf(lineup, "situation"));
  return Object.keys(changed).length > 0 ? [t("web-odds-situation-holds")] : [];
}

/** By default, about the attacker and the target. */
export function averagedNote(lineup: Lineup, positions = [lineup.attacker, lineup.target]): string[] {
  const averaged = averagedAmong(lineup, positions);
  return leftOutNotes(voice.value, { averaged, actions: [], weapons: [], reminders: [] });
}

export function markedName(name: string, hasFallen: boolean): string {
  return hasFallen ? t("web-odds-described", { name, details: t("status-fallen") }) : name;
}

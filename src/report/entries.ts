import type { Plain } from "../formula/value.js";
import type { Entry, StatChange } from "../journal/entry.js";
import { UNSEEN } from "../journal/players-log.js";
import { nearestName } from "../problem/names.js";
import { actionNamed } from "../resolve/scene.js";
import type { Trace } from "../resolve/trace.js";
import { type Explanation, explanationOf, facesText } from "./explanation.js";
import type { Voice } from "./voice.js";
import type { Wording } from "./wording.js";

function changeText(wording: Wording, { key, before, after }: StatChange): string {
  const { stats, rulings } = wording.rulebook;
  const field = [...stats, ...rulings].find((each) => each.key === key);
  const print = (value: Plain | undefined): string => (value === undefined ? "–" : wording.value(value, field));
  return wording.voice.text("log-change", { label: wording.label(key), before: print(before), after: print(after) });
}

function hitPointsText(wording: Wording, entry: Entry & { kind: "damage" | "heal" }): Explanation {
  const { voice, rulebook } = wording;
  const { who, before, after } = entry;
  const told = voice.text(entry.kind === "damage" ? "log-damage" : "log-heal", {
    name: who.name,
    amount: wording.value(entry.amount),
  });
  return {
    headline: entry.falls ? `${told} ${voice.text("falls", { name: who.name })}` : told,
    reasons: before === "" ? [] : [changeText(wording, { key: rulebook.hp.key, before, after })],
  };
}

/** The label of one of the rulebook's conditions, or a reminder as it was written. */
export function conditionName(wording: Wording, name: string): string {
  const condition = wording.rulebook.conditions.find((each) => each.name === name);
  return condition ? wording.label(condition.key) : name;
}

/** A misspelt condition is a reminder, and would silently change no rule. */
function nearMiss(wording: Wording, name: string): string[] {
  const { conditions } = wording.rulebook;
  const labels = conditions.map(({ key }) => wording.label(key));
  const condition = conditions.some((each) => each.name === name) ? undefined : nearestName(name, labels);
  return condition === undefined ? [] : [wording.voice.text("log-only-reminder", { condition })];
}

function cutShortText(wording: Wording, { why, key, said, who }: Entry & { kind: "cut-short" }): string {
  const { voice } = wording;
  if (why === undefined) return voice.text("burst-ends");
  const rule = key && (wording.sentence(key, said ?? {}) ?? wording.label(key));
  return rule ? voice.text("log-cut-short-by-rule", { rule }) : voice.text("log-cut-short", { why, name: who.name });
}

function rollText(wording: Wording, { line, label }: Entry & { kind: "roll" }): string {
  const { voice } = wording;
  const args = {
    dice: voice.dice(line.notation),
    total: wording.value(line.total ?? 0),
    faces: facesText(voice, line),
  };
  return voice.text("log-roll", { ...args, label: label ?? voice.text("log-roll-unnamed"), origin: line.origin });
}

function headlineOf(wording: Wording, entry: Exclude<Entry, { kind: "attempt" | "damage" | "heal" }>): string {
  const { voice } = wording;
  const name = "who" in entry ? entry.who.name : "";
  switch (entry.kind) {
    case "round":
      return voice.text("log-round", { round: entry.round });
    case "initiative":
      return voice.text("log-initiative", {
        scores: entry.scores.map(({ who, score }) => `${who.name} (${voice.number(score, 2)})`).join(", "),
      });
    case "turn":
      return voice.text("log-turn", { name });
    case "cut-short":
      return cutShortText(wording, entry);
    case "withdrawn":
      return voice.text("log-withdrawn", {
        name,
        action: wording.label(actionNamed(wording.rulebook, entry.action)?.key ?? entry.action),
      });
    case "passed": {
      const conditions = entry.conditions.map((each) => conditionName(wording, each)).join(", ");
      return voice.text(conditions ? "log-passed" : "log-passed-joined", { name, conditions });
    }
    case "no-ally":
      return voice.text("log-no-ally", { name, why: entry.why });
    case "joins-in":
      return voice.text("log-joins-in", { name, leader: entry.leader.name });
    case "roll":
      return rollText(wording, entry);
    case "rules":
      return voice.text("log-rules");
    case "rests":
      return voice.text("log-rests", { name });
    case "corrected":
      return voice.text("log-corrected", { name });
    case "moved":
      return voice.text("log-moved", { name, position: entry.position });
    case "edit":
      return voice.text("log-edit", { name });
    case "rulings":
      return voice.text("log-rulings");
    case "joins":
      return voice.text("log-joins", { name });
    case "leaves":
      return voice.text("log-leaves", { name });
    case "wields":
      return voice.text("log-wields", { name, weapon: entry.weapon });
    case "condition":
      return voice.text("log-condition", {
        name,
        condition: conditionName(wording, entry.name),
        rounds: entry.rounds ?? 0,
      });
    case "condition-ends":
      return voice.text("log-condition-ends", { name, condition: conditionName(wording, entry.name) });
    case "note":
      return entry.text;
  }
}

/** The names in a trace, with words for one whom the players haven't seen. */
export function namesOf(voice: Voice, names: Trace["names"]): Trace["names"] {
  return Object.fromEntries(
    Object.entries(names).map(([role, name]) => [role, name === UNSEEN ? voice.text("log-stranger") : name]),
  );
}

/** One entry of a fight's log, in words. */
export function entryText(wording: Wording, entry: Entry): Explanation {
  if (entry.kind === "attempt") {
    const { headline, reasons } = explanationOf(wording, {
      ...entry.trace,
      names: namesOf(wording.voice, entry.trace.names),
    });
    const remark = entry.wasDown
      ? ` ${wording.voice.text("log-was-down", { name: entry.trace.names.target ?? "" })}`
      : "";
    return {
      headline: (entry.amends === undefined ? headline : wording.voice.text("log-amended", { headline })) + remark,
      reasons,
    };
  }
  if ("amount" in entry) return hitPointsText(wording, entry);
  if (entry.kind === "condition")
    return { headline: headlineOf(wording, entry), reasons: nearMiss(wording, entry.name) };
  const headline = headlineOf(wording, entry);
  const reasons = "changes" in entry ? entry.changes.map((change) => changeText(wording, change)) : [];
  // Without its changes, a correction's line would say nothing.
  return entry.kind === "corrected"
    ? { headline: [headline, ...reasons.map((reason) => `${reason}.`)].join(" "), reasons: [] }
    : { headline, reasons };
}

import type { Plain } from "../formula/value.js";
import type { Entry, StatChange } from "../journal/entry.js";
import { type Explanation, explanationOf } from "./explanation.js";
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
      return voice.text("burst-ends");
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
      return voice.text("log-condition", { name, condition: entry.name, rounds: entry.rounds ?? 0 });
    case "condition-ends":
      return voice.text("log-condition-ends", { name, condition: entry.name });
    case "note":
      return entry.text;
  }
}

/** One entry of a fight's log, in words. */
export function entryText(wording: Wording, entry: Entry): Explanation {
  if (entry.kind === "attempt") {
    const { headline, reasons } = explanationOf(wording, entry.trace);
    return {
      headline: entry.amends === undefined ? headline : wording.voice.text("log-amended", { headline }),
      reasons,
    };
  }
  if ("amount" in entry) return hitPointsText(wording, entry);
  return {
    headline: headlineOf(wording, entry),
    reasons: "changes" in entry ? entry.changes.map((change) => changeText(wording, change)) : [],
  };
}

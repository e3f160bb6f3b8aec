import type { Balance, Tried } from "../forecast/balance/balancer.js";
import type { Field } from "../rulebook/rulebook.js";
import { bar, columns, indented } from "./columns.js";
import { roughPercent, shareText } from "./simulation.js";
import type { Wording } from "./wording.js";

function fieldOf({ rulebook }: Wording, { varied }: Balance): Field | undefined {
  return rulebook.stats.find(({ name }) => name === varied);
}

export function variedLabel(wording: Wording, field: Field | undefined): string {
  return field ? wording.label(field.key) : wording.voice.text("balance-count");
}

export function triedValue(wording: Wording, balance: Balance, { value }: Tried): string {
  return wording.value(value, fieldOf(wording, balance));
}

/** "Orc × 5", or "Ogre, Hit points 30". */
export function settingText(wording: Wording, balance: Balance, tried: Tried): string {
  const field = fieldOf(wording, balance);
  const args = { entry: balance.entry, value: triedValue(wording, balance, tried) };
  return field
    ? wording.voice.text("balance-statted", { ...args, stat: wording.label(field.key) })
    : wording.voice.text("balance-counted", args);
}

export function balanceSentence(wording: Wording, balance: Balance): string {
  const { voice } = wording;
  const { aim, nearest } = balance;
  const [setting, chance] = [settingText(wording, balance, nearest), roughPercent(voice, nearest.chance.value)];
  return voice.text("balance-answer", { aim, setting, chance });
}

/** Why the answer isn't simply what was asked for. */
export function balanceCaveats({ voice }: Wording, { goal, nearest, verdict, isSteady }: Balance): string[] {
  const beyond = nearest.chance.value > goal ? "balance-too-easy" : "balance-too-hard";
  const ids = [
    verdict === "between" && "balance-between",
    verdict === "beyond" && beyond,
    !isSteady && "balance-unsteady",
  ];
  return ids.flatMap((id) => (id ? voice.text(id, { goal: voice.percent(goal) }) : []));
}

export function balanceEffort({ voice }: Wording, { side, tried, runs, targets }: Balance): string {
  const effort = voice.text("balance-effort", { side, values: tried.length, runs });
  return `${effort} ${voice.text("simulation-targets", { targets })}`;
}

/** A search that was stopped has no verdict to give. */
export function balanceText(wording: Wording, balance: Balance, isWhole = true): string {
  const { voice } = wording;
  const { aim, nearest, neighbourhood } = balance;
  const rows = neighbourhood.map((tried) => [
    tried.position === nearest.position ? "→" : "",
    triedValue(wording, balance, tried),
    shareText(voice, tried.chance),
    bar(tried.chance.value, 30),
  ]);
  const headings = ["", variedLabel(wording, fieldOf(wording, balance)), voice.text("balance-aim", { aim })];
  return [
    [balanceSentence(wording, balance), ...(isWhole ? balanceCaveats(wording, balance) : [])].join("\n"),
    indented(columns([headings, ...rows], "lrl")),
    balanceEffort(wording, balance),
  ].join("\n\n");
}

// A pinned result in words, and its duel beside the present one.

import {
  currentTexts,
  duellistsOf,
  type Lineup,
  nameAt,
  partyOf,
  sidesOf,
  type Texts,
} from "../../../api/question/lineup.js";
import type { OddsTab, Pin } from "../../../api/question/question.js";
import type { Duel } from "../../../api/question/terms.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { toPlain } from "../../../formula/value.js";
import { type Duellists, endingRows } from "../../../report/duel.js";
import type { Voice } from "../../../report/voice.js";
import { Wording } from "../../../report/wording.js";
import type { Field } from "../../../rulebook/rulebook.js";

function wordingFor(voice: Voice, { rules }: Lineup): Wording {
  return new Wording(voice, rulebookFrom(rules));
}

function rulesText(voice: Voice, pinned: Lineup, present: Lineup): string {
  const { title } = wordingFor(voice, pinned);
  const isOtherVersion =
    title === wordingFor(voice, present).title && JSON.stringify(pinned.rules) !== JSON.stringify(present.rules);
  return isOtherVersion ? voice.text("web-odds-other-version", { title }) : title;
}

/** Whose figures a pin's are in a view, and under what rules. */
export function pinTitle(voice: Voice, { lineup }: Pin, present: Lineup, view: OddsTab): string {
  const who =
    view === "party"
      ? voice.text("web-odds-side-named", { side: partyOf(lineup) })
      : voice.text("web-odds-against", { ...duellistsOf(lineup) });
  return `${who} · ${rulesText(voice, lineup, present)}`;
}

/** The pinned values of the fields that have others now. */
function changedValues(wording: Wording, fields: readonly Field[], pinned: Texts, present: Texts): string[] {
  return fields.flatMap((field) => {
    const [was, is] = [pinned, present].map((texts) => {
      const text = Object.hasOwn(texts, field.name) ? texts[field.name]?.trim() : undefined;
      return text || (field.default === undefined ? "" : String(toPlain(field.default)));
    });
    if (was === is) return [];
    const value = was ? wording.typed(was, field) : wording.voice.text(field.computed ? "web-computed" : "no");
    return [wording.voice.text("line-word", { label: wording.label(field.key), value })];
  });
}

function changedMembers(wording: Wording, pinned: Lineup, present: Lineup, view: OddsTab): string[] {
  const positions = view === "party" ? [...pinned.cast.keys()] : [pinned.attacker, pinned.target];
  const presentByName = new Map(present.cast.map((member, at) => [nameAt(present, at), member]));
  return positions.flatMap((position) => {
    const name = nameAt(pinned, position);
    const [was, is] = [pinned.cast[position], presentByName.get(name)];
    const details =
      was && is ? changedValues(wording, wording.rulebook.stats, currentTexts(was), currentTexts(is)) : [];
    return details.length > 0 ? [wording.voice.text("web-odds-described", { name, details: details.join(", ") })] : [];
  });
}

function samplingText(voice: Voice, { lineup, runs, targets }: Pin): string[] {
  const sides = sidesOf(lineup);
  const sizes = [...new Set(sides)].map((name) =>
    voice.text("web-odds-described", { name, details: sides.filter((side) => side === name).length }),
  );
  return [
    sizes.join(", "),
    `${voice.text("simulation-heading", { runs })} ${voice.text("simulation-targets", { targets })}`,
  ];
}

/** The rest of what a pin was, a line each: how it was sampled or its action, and the values that have changed since. */
export function pinDetails(voice: Voice, pin: Pin, present: Lineup, view: OddsTab): string[] {
  const { lineup } = pin;
  const wording = wordingFor(voice, lineup);
  const { rulebook } = wording;
  const action = rulebook.actions.get(lineup.action ?? "") ?? rulebook.attack;
  const isActionTold = view === "attack" && (lineup.action ?? present.action) !== undefined;
  const changed = [
    ...changedMembers(wording, lineup, present, view),
    ...changedValues(wording, rulebook.situation, lineup.situation, present.situation),
    ...changedValues(wording, rulebook.rulings, lineup.rulings, present.rulings),
  ];
  return [
    ...(view === "party" ? samplingText(voice, pin) : []),
    ...(isActionTold
      ? [voice.text("line-word", { label: voice.text("web-odds-action"), value: wording.label(action.key) })]
      : []),
    ...(changed.length > 0 ? [voice.text("web-odds-pinned-values", { values: changed.join("; ") })] : []),
  ];
}

export interface NamedDuel {
  readonly names: Duellists;
  readonly duel: Duel;
}

/** A chance is absent where that duel has no such combatant. */
export interface ComparedEnding {
  readonly label: string;
  readonly chance?: number;
  readonly pinned?: number;
}

/** A win stands beside the win of the same name, whichever role that had. An ending of either duel has a row. */
export function comparedEndings(voice: Voice, own: NamedDuel, pinned?: NamedDuel): ComparedEnding[] {
  const ownRows = endingRows(voice, own.names, own.duel);
  const unmatched = pinned ? endingRows(voice, pinned.names, pinned.duel) : [];
  const draws = new Set([...ownRows.slice(2), ...unmatched.slice(2)].map(([label]) => label));
  const lacking = (label: string): number | undefined => (pinned && draws.has(label) ? 0 : undefined);
  const rows = ownRows.map(([label, chance]) => {
    const at = unmatched.findIndex(([other]) => other === label);
    return { label, chance, pinned: at < 0 ? lacking(label) : unmatched.splice(at, 1)[0]?.[1] };
  });
  return [...rows, ...unmatched.map(([label, chance]) => ({ label, chance: lacking(label), pinned: chance }))];
}

import { type Plain, toPlain, type Value } from "../formula/value.js";
import type { Language } from "../report/language.js";
import { fieldType } from "../report/reference-fields.js";
import type { Voice } from "../report/voice.js";
import { Wording } from "../report/wording.js";
import { BUILT_IN } from "../rulebook/built-in.js";
import { isRequired } from "../rulebook/given.js";
import { builtInRulebook } from "../rulebook/load.js";
import type { Action, Field, Named, Rulebook } from "../rulebook/rulebook.js";
import { answering } from "./error.js";
import { type Rules, readRequest, rulebookOf } from "./request.js";

export interface RulesRequest {
  /** Without it, the answer lists every built-in rulebook. */
  readonly rules?: Rules;
  readonly lang?: Language;
}

/** `name` is what requests and answers use. `label` and `note` are for people, in the language that was asked for. */
export interface Labelled {
  readonly name: string;
  readonly label: string;
  readonly note?: string;
}

export interface FieldOutline extends Labelled {
  readonly type: "number" | "decimal" | "boolean" | "dice" | "list" | "option";
  /** Absent if it has none, or if it follows from other stats. */
  readonly default?: Plain;
  /** It has no default of any kind and is not optional, so an action that reads it needs it to be given. */
  readonly required: boolean;
  readonly min?: Plain;
  readonly max?: Plain;
  readonly options?: readonly Labelled[];
}

export interface ActionOutline extends Labelled {
  readonly hasTarget: boolean;
  readonly rolls: readonly (Labelled & { readonly of: "dice" | "cards" })[];
  /** `hit` says whether it counts toward the chance to hit. */
  readonly outcomes: readonly (Labelled & { readonly hit: boolean })[];
}

export interface RulebookOutline {
  readonly id: string;
  readonly title: string;
  readonly about?: string;
  readonly stats: readonly FieldOutline[];
  /** Given together with the stats, and returned in an attack's `changes`. */
  readonly state: readonly FieldOutline[];
  readonly situation: readonly FieldOutline[];
  readonly rulings: readonly FieldOutline[];
  readonly actions: readonly ActionOutline[];
}

export interface RulesAnswer {
  readonly rulebooks: readonly RulebookOutline[];
}

function labelled(wording: Wording, { name, key }: Named): Labelled {
  const note = wording.phrase(`${key}.note`);
  return { name, label: wording.label(key), ...(note !== undefined && { note }) };
}

function ifGiven(key: "default" | "min" | "max", value: Value | undefined): Partial<FieldOutline> {
  return value === undefined ? {} : { [key]: toPlain(value) };
}

function fieldOutline(wording: Wording, field: Field): FieldOutline {
  const { type, key, range } = field;
  return {
    ...labelled(wording, field),
    type: fieldType(field),
    ...ifGiven("default", field.default),
    required: isRequired(field),
    ...ifGiven("min", range?.from),
    ...ifGiven("max", range?.to),
    ...(type.kind === "word" && { options: [...type.words].map((name) => ({ name, label: wording.word(name, key) })) }),
  };
}

function actionOutline(wording: Wording, action: Action): ActionOutline {
  const rolls = action.slots.filter(({ kind }) => kind === "roll");
  return {
    ...labelled(wording, action),
    hasTarget: action.hasTarget,
    rolls: rolls.map((roll) => ({ ...labelled(wording, roll), of: roll.deck ? "cards" : "dice" })),
    outcomes: action.outcomes.map((outcome) => ({ ...labelled(wording, outcome), hit: outcome.isHit })),
  };
}

function rulebookOutline(wording: Wording): RulebookOutline {
  const { id, stats, situation, rulings, actions } = wording.rulebook;
  const about = wording.phrase("about");
  const fields = (group: Field["group"]): FieldOutline[] =>
    [...stats, ...situation, ...rulings].flatMap((field) =>
      field.group === group ? fieldOutline(wording, field) : [],
    );
  return {
    id,
    title: wording.title,
    ...(about !== undefined && { about }),
    stats: fields("stats"),
    state: fields("state"),
    situation: fields("situation"),
    rulings: fields("rulings"),
    actions: [...actions.values()].map((action) => actionOutline(wording, action)),
  };
}

/** Of one rulebook, or of all that are built in. */
export function rulesAnswer(voice: Voice, only?: Rulebook): RulesAnswer {
  const rulebooks = only ? [only] : [...BUILT_IN.keys()].map((id) => builtInRulebook(id));
  return { rulebooks: rulebooks.map((rulebook) => rulebookOutline(new Wording(voice, rulebook))) };
}

/** What requests can name under some rules: stats, options, the situation, rulings, actions, rolls and outcomes. */
export function rules(request: RulesRequest = {}): RulesAnswer {
  return answering(request, (voice) => {
    const keys = readRequest(request, ["rules", "lang"]);
    return rulesAnswer(voice, keys.rules && rulebookOf(request.rules));
  });
}

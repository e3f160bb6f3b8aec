import type { Measure } from "../../forecast/sweep.js";
import type { Lineup } from "./lineup.js";
import { type TargetChoice, USUAL_RUNS } from "./terms.js";

export const QUESTION_FORMAT = 2;

export const VIEWS = ["attack", "duel", "map", "rivals", "party"] as const;
export type View = (typeof VIEWS)[number];

export const MOST_DICE_COMPARED = 4;

export const READINGS = ["exactly", "atLeast", "atMost"] as const;
export type Reading = (typeof READINGS)[number];

/** A side of the heat map, as in a sweep. What is left blank is chosen by `forecastMap`. */
export interface AxisChoice {
  readonly name: string;
  readonly values: string;
}

/** All that the Odds screen asks. Links and browsers hold it as JSON: a change here is a change of their format. */
export interface Question {
  readonly format: number;
  readonly subject: "combat" | "dice";
  readonly view: View;
  readonly reading: Reading;
  readonly lineup: Lineup;
  /** To compare with. Its rules may be others. */
  readonly pinned?: Lineup;
  readonly measure: Measure;
  readonly rows: AxisChoice;
  readonly columns: AxisChoice;
  readonly runs: number;
  readonly targets: TargetChoice;
  readonly seed: string;
  readonly dice: readonly string[];
}

export const ANY_AXIS: AxisChoice = { name: "", values: "" };

export function questionAbout(lineup: Lineup): Question {
  return {
    format: QUESTION_FORMAT,
    subject: "combat",
    view: "attack",
    reading: "exactly",
    lineup,
    measure: "hit",
    rows: ANY_AXIS,
    columns: ANY_AXIS,
    runs: USUAL_RUNS,
    targets: "order",
    seed: "tohit",
    dice: ["3d6", "4d6kh3"],
  };
}

/** What a link should hold. A question about dice must not give away the combatants that were looked at before it. */
export function sharedPart(question: Question): Partial<Question> {
  const { format, subject, reading, dice } = question;
  return subject === "dice" ? { format, subject, reading, dice } : question;
}

import type { Measure } from "../../forecast/sweep.js";
import { withoutHidden } from "./cast.js";
import { type Lineup, nameAt } from "./lineup.js";
import { type DuellistRole, type TargetChoice, USUAL_RUNS } from "./terms.js";

export const QUESTION_FORMAT = 2;

export const VIEWS = ["attack", "duel", "map", "rivals", "party"] as const;
export type OddsTab = (typeof VIEWS)[number];

export const MOST_DICE_COMPARED = 4;

export const READINGS = ["exactly", "atLeast", "atMost"] as const;
export type ChartReading = (typeof READINGS)[number];

/** A side of the heat map, as in a sweep. What is left blank is chosen by `forecastMap`. */
export interface AxisChoice {
  readonly name: string;
  readonly values: string;
}

/** All that decides a result, as it was when it was pinned. The same pin always gives the same figures. */
export type Pin = Pick<OddsQuestion, "lineup" | "runs" | "targets" | "seed">;

/** All that the Odds screen asks. Links and browsers hold it as JSON: a change here is a change of their format. */
export interface OddsQuestion {
  readonly format: number;
  readonly subject: "combat" | "dice";
  readonly view: OddsTab;
  readonly reading: ChartReading;
  readonly lineup: Lineup;
  /** To compare with. Its rules may be others. */
  readonly pin?: Pin;
  /** Who plays best in a duel. */
  readonly best?: readonly DuellistRole[];
  readonly measure: Measure;
  readonly rows: AxisChoice;
  readonly columns: AxisChoice;
  readonly runs: number;
  readonly targets: TargetChoice;
  readonly seed: string;
  readonly dice: readonly string[];
}

export const ANY_AXIS: AxisChoice = { name: "", values: "" };

export function questionAbout(lineup: Lineup): OddsQuestion {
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

export function pinOf({ lineup, runs, targets, seed }: Pin): Pin {
  return { lineup, runs, targets, seed };
}

/** What a link should hold. A question about dice must not give away the combatants that were looked at before it. */
export function sharedPart(question: OddsQuestion): Partial<OddsQuestion> {
  const { format, subject, reading, dice } = question;
  return subject === "dice" ? { format, subject, reading, dice } : question;
}

/** The hidden combatants that a link would give away, the pinned ones included. */
export function hiddenNames(question: OddsQuestion): string[] {
  const { lineup, pin } = sharedPart(question);
  const namesIn = (each: Lineup | undefined): string[] =>
    each?.cast.flatMap(({ hidden }, position) => (hidden ? [nameAt(each, position)] : [])) ?? [];
  return [...new Set([lineup, pin?.lineup].flatMap(namesIn))];
}

/** Without the hidden, if two are left. A pin that holds any goes too, since it would be another result without them. */
export function playersPart(question: OddsQuestion): OddsQuestion | undefined {
  const lineup = withoutHidden(question.lineup);
  const isPinSecret = question.pin?.lineup.cast.some(({ hidden }) => hidden);
  return lineup && { ...question, lineup, pin: isPinSecret ? undefined : question.pin };
}

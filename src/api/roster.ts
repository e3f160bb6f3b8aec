import { entriesOf, readFlag, textIn } from "../document/read.js";
import { type EncounterData, formatOf, portableRules } from "../encounter/write-encounter.js";
import { refuse } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import type { Language } from "../report/language.js";
import { answering, type Mistake, mistakeOf, TohitError } from "./error.js";
import { type Rules, readRequest, rulebookOf } from "./request.js";

export interface RosterRequest {
  /** The bytes of a CSV, TSV, Markdown, xlsx or JSON file, or its text. */
  readonly content: Uint8Array | string;
  readonly rules: Rules;
  /** The file's name, for the messages. */
  readonly file?: string;
  /** The side of those who name none. Without it, each of them is a side of its own. */
  readonly side?: string;
  readonly sheet?: string;
  readonly encoding?: string;
  /** What columns hold, by heading or by number from 1: a stat, a key such as `name`, or `""` for nothing. */
  readonly columns?: Readonly<Record<string, string>>;
  /** Rows with errors are left out, and their errors become warnings. */
  readonly skipBadRows?: boolean;
  readonly lang?: Language;
}

export interface RosterAnswer {
  /** What an encounter file would hold. */
  readonly encounter: EncounterData;
  readonly warnings: readonly Mistake[];
  /** How the bytes of a text file were read. */
  readonly encoding?: string;
  /** The sheet of a workbook that was read. */
  readonly sheet?: string;
}

const TEXT_KEYS = ["file", "side", "sheet", "encoding", "lang"] as const;

/** Reads a spreadsheet of combatants. The readers of CSV and xlsx are loaded only when it is called. */
export async function importRoster(request: RosterRequest): Promise<RosterAnswer> {
  const { voice, rulebook, given, choices } = answering(request, (voice) => {
    const { content, rules, ...rest } = request;
    if (typeof content !== "string" && !(content instanceof Uint8Array)) refuse("missing-key", { name: "content" });
    const keys = readRequest(rest, [...TEXT_KEYS, "columns", "skipBadRows"]);
    const choices = {
      meanings: new Map(entriesOf(keys.columns).map(({ key, value }) => [key.text, textIn(value)])),
      skipsBadRows: readFlag(keys.skipBadRows),
    };
    const [file, side, sheet, encoding] = TEXT_KEYS.map((key) => keys[key] && textIn(keys[key]));
    return { voice, choices, rulebook: rulebookOf(rules), given: { content, file, side, sheet, encoding } };
  });
  const { findingsOf, readRoster } = await import("../roster/read-roster.js");
  const roster = await readRoster(
    { ...given, language: voice.language },
    { rulebook, side: given.side, synonyms: allSynonyms, ...choices },
  );
  const { encounter, entries, encoding, sheet } = roster;
  const { errors, warnings } = findingsOf(roster, choices);
  if (errors.length > 0) throw new TohitError(errors.map((found) => mistakeOf(voice, found)));
  return {
    encounter: {
      format: formatOf(encounter?.combatants ?? []),
      rules: portableRules(rulebook),
      combatants: [...entries],
    },
    warnings: warnings.map((found) => mistakeOf(voice, found)),
    encoding,
    sheet,
  };
}

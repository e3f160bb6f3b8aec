import { useEffect, useMemo, useState } from "preact/hooks";
import type { RosterChoices } from "../../roster/choices.js";
import { type Roster, type RosterOptions, readRoster } from "../../roster/read-roster.js";
import type { RosterSource } from "../../roster/source.js";
import { loadSynonyms } from "../shell/packs.js";
import { t, voice } from "../shell/voice.js";
import { toast } from "../ui/toast.js";
import type { Choosing } from "./choices.js";

/** Milliseconds without a key before the roster is read again. */
const PAUSE = 150;

export interface RosterPreview {
  readonly roster: Roster;
  readonly source: RosterSource;
  readonly options: RosterOptions;
}

const NO_CHOICES: RosterChoices = {};

/** Choices are of rows and columns, so they last only as long as the table; and those of columns, as the rulebook. */
function useChoices(source: RosterSource | undefined, { rulebook }: RosterOptions): Choosing {
  const now = { content: source?.content, sheet: source?.sheet, rules: rulebook.source.text };
  const [made, setMade] = useState({ ...now, choices: NO_CHOICES });
  const isSameTable = made.content === now.content && made.sheet === now.sheet;
  const isSameRules = made.rules === now.rules;
  const choices = useMemo(() => {
    if (!isSameTable) return NO_CHOICES;
    return isSameRules ? made.choices : { ...made.choices, meanings: undefined };
  }, [made, isSameTable, isSameRules]);
  return { choices, onChange: (changed) => setMade({ ...now, choices: changed }) };
}

/** The latest reading, which lags behind its inputs and the preview's choices while `isCurrent` is false. */
export function useRoster(
  source: RosterSource | undefined,
  given: RosterOptions,
): (RosterPreview & { isCurrent: boolean; choosing: Choosing }) | undefined {
  const choosing = useChoices(source, given);
  const options = useMemo(() => ({ ...given, ...choosing.choices }), [given, choosing.choices]);
  const [reading, setReading] = useState<RosterPreview>();
  useEffect(() => {
    if (!source) return setReading(undefined);
    let isWanted = true;
    const read = async (): Promise<void> => {
      const synonyms = await loadSynonyms();
      const roster = await readRoster({ ...source, language: voice.peek().language }, { ...options, synonyms });
      if (isWanted) setReading({ roster, source, options });
    };
    const timer = setTimeout(() => read().catch(() => toast(t("web-load-failed"), { tone: "danger" })), PAUSE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source, options]);
  return (
    source && reading && { ...reading, choosing, isCurrent: reading.source === source && reading.options === options }
  );
}

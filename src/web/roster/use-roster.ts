import { useEffect, useState } from "preact/hooks";
import { type Roster, type RosterOptions, readRoster } from "../../roster/read-roster.js";
import type { RosterSource } from "../../roster/source.js";
import { loadSynonyms } from "../shell/packs.js";
import { t, voice } from "../shell/voice.js";
import { toast } from "../ui/toast.js";

/** Milliseconds without a key before the roster is read again. */
const PAUSE = 150;

export interface Reading {
  readonly roster: Roster;
  readonly source: RosterSource;
  readonly options: RosterOptions;
}

/** The latest reading, which lags behind its inputs while `isCurrent` is false. */
export function useRoster(
  source: RosterSource | undefined,
  options: RosterOptions,
): (Reading & { isCurrent: boolean }) | undefined {
  const [reading, setReading] = useState<Reading>();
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
  return source && reading && { ...reading, isCurrent: reading.source === source && reading.options === options };
}

import { useEffect, useState } from "preact/hooks";
import { openFight, openSaved } from "../fight/open-fights.js";
import type { SavedFight } from "../fight/saved-fight.js";

/** The fight with this id, or by default that of the Fight screen. After a reload it has first to be read. */
export function useOpenFight(id?: string): SavedFight | "reading" | "none" {
  const [isFound, setFound] = useState<boolean>();
  useEffect(() => {
    // The Fight screen is the one to say why a fight can't be read.
    openSaved(id).then(setFound, () => setFound(false));
  }, [id]);
  const saved = openFight.value;
  if (saved && (id === undefined || id === saved.id.value || isFound)) return saved;
  return isFound === undefined ? "reading" : "none";
}

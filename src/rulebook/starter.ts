import encounter from "../../rulebooks/starter/encounter.yaml?raw";
import rulebook from "../../rulebooks/starter/rules.yaml?raw";

/** A small, commented rulebook to start a new one from, and an encounter that names it by its file. */
export const STARTER = {
  rulebook: { file: "rules.yaml", text: rulebook },
  encounter: { file: "encounter.yaml", text: encounter },
} as const;

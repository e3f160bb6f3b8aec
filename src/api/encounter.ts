import { gatherEncounter } from "../campaign/gather.js";
import { treeOf } from "../document/tree.js";
import { readYaml } from "../document/yaml.js";
import type { Encounter } from "../encounter/encounter.js";
import type { EncounterData } from "../encounter/write-encounter.js";
import { allSynonyms } from "../report/embedded.js";

/** An encounter as a caller gives it: the text of a file, or data of the same shape. */
export function encounterOf(given: string | EncounterData): Encounter {
  return gatherEncounter(typeof given === "string" ? readYaml(given) : treeOf(given), { synonyms: allSynonyms });
}

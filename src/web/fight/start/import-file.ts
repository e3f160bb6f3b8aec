import { decodeText } from "../../../document/decode.js";
import { readYaml } from "../../../document/yaml.js";
import { readEncounter } from "../../../encounter/read-encounter.js";
import type { Fight } from "../../../journal/fight.js";
import { isFightText, parseFight } from "../../../journal/file.js";
import { startFight } from "../../../journal/journal.js";
import { LIMITS } from "../../../problem/limits.js";
import { type Place, refuse } from "../../../problem/problem.js";
import { builtInRulebook, findBuiltIn, loadRulebook } from "../../../rulebook/load.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { loadSynonyms } from "../../shell/packs.js";
import { voice } from "../../shell/voice.js";

/** A browser can't follow a path, so a rulebook that an encounter names must be chosen together with it. */
function rulesAmong(texts: ReadonlyMap<string, string>): (name: string, place?: Place) => Rulebook {
  return (name, place) => {
    const file = name.replace(/.*[/\\]/, "");
    const text = texts.get(file);
    if (text !== undefined) return loadRulebook({ text, file });
    const isPath = /[./\\]/.test(name) && !findBuiltIn(name);
    return isPath ? refuse("rules-not-chosen", { file }, { place }) : builtInRulebook(name, place);
  };
}

async function textOf(file: File): Promise<[name: string, text: string]> {
  if (file.size > LIMITS.fightLength) refuse("file-too-long", { limit: LIMITS.fightLength }, { within: [file.name] });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return [file.name, decodeText(bytes, { file: file.name, language: voice.peek().language })];
}

function isEncounterText(text: string): boolean {
  return /(^|[\s{,])["']?combatants["']?\s*:/.test(text);
}

/** Reads saved fights and encounters. Any other file among them may be an encounter's rulebook. */
export async function fightsIn(files: readonly File[]): Promise<Fight[]> {
  const texts = new Map(await Promise.all(files.map(textOf)));
  const options = { findRules: rulesAmong(texts), synonyms: await loadSynonyms() };
  const fights = [...texts].flatMap(([file, text]) => {
    if (isFightText(text)) return [parseFight(text)];
    return isEncounterText(text) ? [startFight(readEncounter(readYaml(text, file), options))] : [];
  });
  return fights.length > 0 ? fights : refuse("nothing-to-import");
}

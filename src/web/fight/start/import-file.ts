import { type Journal, parseFight, startFight } from "../../../api/tracker.js";
import { gatherEncounter } from "../../../campaign/gather.js";
import { decodeText } from "../../../document/decode.js";
import { isZip, kindOfText } from "../../../document/kind.js";
import type { Tree } from "../../../document/tree.js";
import { readYaml } from "../../../document/yaml.js";
import { LIMITS } from "../../../problem/limits.js";
import { inContext, type Place, problemsOf, refuse } from "../../../problem/problem.js";
import { ProblemList } from "../../../problem/problem-list.js";
import { builtInRulebook, findBuiltIn, loadRulebook } from "../../../rulebook/load.js";
import type { Rulebook, RulebookSource } from "../../../rulebook/rulebook.js";
import { loadSynonyms } from "../../shell/packs.js";
import { voice } from "../../shell/voice.js";

function fileNameIn(path: string): string {
  return path.replace(/.*[/\\]/, "");
}

/** A browser can't follow a path, so a rulebook that an encounter names must be chosen together with it. */
function rulesAmong(texts: ReadonlyMap<string, string>): (name: string, place?: Place) => Rulebook {
  const chosen = (name: string): RulebookSource | undefined => {
    const file = fileNameIn(name);
    const text = texts.get(file);
    if (text !== undefined) return { text, file };
    return /[./\\]/.test(name) && !findBuiltIn(name) ? refuse("rules-not-chosen", { file }) : undefined;
  };
  return (name, place) => {
    const source = inContext({ place }, () => chosen(name));
    return source ? loadRulebook(source, chosen) : builtInRulebook(name, place);
  };
}

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fightLength) refuse("file-too-long", { limit: LIMITS.fightLength });
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isZip(bytes)) refuse("wrong-kind", { kind: "roster" });
  return decodeText(bytes, { file: file.name, language: voice.peek().language });
}

/** Each problem says which file it is in. */
function report(problems: ProblemList, file: string, error: unknown): void {
  for (const found of problemsOf(error))
    problems.add(found.place?.file === file ? found : { ...found, within: [file, ...(found.within ?? [])] });
}

/** Reads saved fights and encounters, or refuses them all. Among them may be an encounter's rules, bestiary or party. */
export async function fightsIn(files: readonly File[]): Promise<Journal[]> {
  const problems = new ProblemList();
  const texts = new Map<string, string>();
  for (const file of files) {
    await textOf(file).then(
      (text) => texts.set(file.name, text),
      (error) => report(problems, file.name, error),
    );
  }
  const drawnOn = new Set<string>();
  const openFile = (name: string): Tree | undefined => {
    const file = fileNameIn(name);
    const text = texts.get(file);
    drawnOn.add(file);
    return text === undefined ? undefined : readYaml(text, file);
  };
  const options = { findRules: rulesAmong(texts), openFile, synonyms: await loadSynonyms() };
  const kinds = new Map([...texts].map(([file, text]) => [file, kindOfText(text)]));
  const hasEncounter = [...kinds.values()].includes("encounter");
  const fights = new Map<string, Journal>();
  const failures = new Map<string, unknown>();
  for (const [file, text] of texts) {
    const kind = kinds.get(file);
    try {
      if (kind === "fight") fights.set(file, parseFight(text));
      else if (kind === "encounter") fights.set(file, startFight(gatherEncounter(readYaml(text, file), options)));
      else if (!kind) refuse("nothing-to-import");
      else if (kind === "roster" || !hasEncounter) refuse("wrong-kind", { kind });
    } catch (error) {
      failures.set(file, error);
    }
  }
  for (const [file, error] of failures) if (!drawnOn.has(file) || fights.size === 0) report(problems, file, error);
  problems.throwIfAny();
  return [...fights].flatMap(([file, fight]) => (drawnOn.has(file) ? [] : [fight]));
}

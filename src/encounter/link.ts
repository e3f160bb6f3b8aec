import { asScalar, entriesOf, readKeys, required, textIn } from "../document/read.js";
import { type Tree, treeOf } from "../document/tree.js";
import { refuse } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { carriedRules, readCarriedRules, rulebookFrom } from "./carried-rules.js";
import type { Encounter } from "./encounter.js";
import { packLink, unpackLink } from "./link-code.js";
import { readEncounter } from "./read-encounter.js";
import { countedData, encounterData } from "./write-encounter.js";

/** What a link holds. A rulebook alone is a draft, which need not load. `readQuestion` reads a question. */
export type LinkContent =
  | { readonly kind: "encounter"; readonly encounter: Encounter }
  | { readonly kind: "rulebook"; readonly text: string }
  | { readonly kind: "odds"; readonly question: Tree };

export function encounterLink(encounter: Encounter): string {
  const data = { ...encounterData(encounter, encounter.rulebook.id), combatants: countedData(encounter.combatants) };
  return packLink({ kind: "encounter", rules: carriedRules(encounter.rulebook), content: data });
}

export function rulebookLink(text: string): string {
  return packLink({ kind: "rulebook", content: text });
}

export function questionLink(question: object): string {
  return packLink({ kind: "odds", content: question });
}

/** The rules beside the encounter are the ones that count, whatever it names. */
function sharedEncounter(content: Tree, rules: Tree): Encounter {
  const rulebook = rulebookFrom(readCarriedRules(rules));
  return readEncounter(content, { findRules: () => rulebook });
}

export function readLink(code: string): LinkContent {
  const tree = treeOf(unpackLink(code));
  const named = tree.kind === "mapping" ? entriesOf(tree).find(({ key }) => key.text === "kind") : undefined;
  const kind = textIn(named?.value ?? refuse("link-damaged"));
  if (kind !== "encounter" && kind !== "rulebook" && kind !== "odds") return refuse("link-unknown-kind", { kind });
  const problems = new ProblemList();
  const keys = readKeys(tree, ["kind", "rules", "content"], problems);
  problems.throwIfAny();
  const content = required(keys.content, "content", tree);
  if (kind === "rulebook") return { kind, text: asScalar(content).text };
  if (kind === "odds") return { kind, question: content };
  return { kind, encounter: sharedEncounter(content, required(keys.rules, "rules", tree)) };
}

import type { Scalar, Tree } from "../document/tree.js";
import { readYaml } from "../document/yaml.js";
import { BUNDLED_ENCOUNTERS } from "../encounter/bundled.js";
import type { Encounter } from "../encounter/encounter.js";
import { type EncounterOptions, readEncounter } from "../encounter/read-encounter.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { Refusal } from "../problem/problem.js";
import { bundledTranslation } from "./translation.js";
import type { Voice } from "./voice.js";

/** The keys of an encounter whose values are free text. The keys under `weapons` are too. */
const TEXT_KEYS = new Set(["title", "name", "side", "wields", "notes"]);

function translated(tree: Tree, translate: (text: Scalar) => Scalar, under = ""): Tree {
  if (tree.kind === "scalar") return TEXT_KEYS.has(under) ? translate(tree) : tree;
  if (tree.kind === "list") return { ...tree, items: tree.items.map((item) => translated(item, translate)) };
  const entries = tree.entries.map(({ key, value }) => ({
    key: under === "weapons" ? translate(key) : key,
    value: translated(value, translate, key.text),
  }));
  return { ...tree, entries };
}

function exampleText(voice: Voice, id: string, text: string): string {
  return bundledTranslation(voice.pack, { book: id, key: `encounter.${text}`, text }) ?? text;
}

/** What an example calls, in the voice's language, the combatant or weapon that has this name in English. */
export function nameInExample(voice: Voice, id: string, name: string): string {
  const own = new NameIndex(textsOf(id).map((text) => [text, text]));
  const whole = own.find(name);
  if (whole !== undefined) return exampleText(voice, id, whole);
  const [, base = "", number = ""] = /^(.*?)\s*(\d+)$/.exec(name) ?? [];
  const counted = own.find(base);
  return counted === undefined ? name : `${exampleText(voice, id, counted)} ${number}`;
}

function textsOf(id: string): string[] {
  const texts: string[] = [];
  const note = (scalar: Scalar): Scalar => {
    texts.push(scalar.text);
    return scalar;
  };
  const example = BUNDLED_ENCOUNTERS.get(id);
  if (example) translated(readYaml(example.text, example.file), note);
  return texts;
}

/** A built-in rulebook's example encounter, with its title, names, sides, weapons and notes in the voice's language. */
export function exampleEncounter(voice: Voice, id: string, options?: EncounterOptions): Encounter {
  const example = BUNDLED_ENCOUNTERS.get(id);
  if (!example) throw new Refusal([unknownName("unknown-encounter", id, BUNDLED_ENCOUNTERS.keys())]);
  const translate = (scalar: Scalar): Scalar => ({ ...scalar, text: exampleText(voice, id, scalar.text) });
  return readEncounter(translated(readYaml(example.text, example.file), translate), options);
}

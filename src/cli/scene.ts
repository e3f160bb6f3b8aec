import type { Command } from "commander";
import type { Pair } from "../document/tree.js";
import {
  allyAmong,
  type Combatant,
  type Encounter,
  findNamed,
  findWeapon,
  overriding,
  sheetOf,
  whyNoAlly,
} from "../encounter/encounter.js";
import type { Values } from "../formula/value.js";
import { inContext } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import type { Scene } from "../resolve/scene.js";
import { FieldReader } from "../rulebook/given.js";
import { stands } from "../rulebook/sheet.js";
import { nameIn, openEncounter } from "./files.js";
import { assignmentsOf, collect } from "./options.js";
import { printAside, terminalVoice } from "./terminal.js";

export interface SceneOptions {
  readonly set?: readonly string[];
  readonly weapon?: string;
  readonly ally?: string;
  readonly lang?: string;
}

/** An encounter, with who attacks whom and whatever `--set` has changed. */
export interface OpenedScene {
  readonly encounter: Encounter;
  readonly attacker: Combatant;
  readonly targets: readonly Combatant[];
  /** With the first target. */
  readonly scene: Scene;
  /** The combatants of the scene's sheets. */
  readonly cast: readonly (Combatant | undefined)[];
}

export function withScene(command: Command): Command {
  return command
    .option("--set <field=value>", "a situation field, a ruling, or a stat as attacker.STAT or target.STAT", collect)
    .option("--weapon <name>", "another of the attacker's weapons");
}

export function withAlly(command: Command): Command {
  return command.option("--ally <name>", "the attacker's nearest ally (default: the closest in the list)");
}

/** The situation and the rulings that `--set` gives, over those of an encounter. */
export function readSettings(
  { rulebook, rulings }: Encounter,
  entries: readonly Pair[],
): { situation: Values; rulings: Values } {
  const reader = new FieldReader(rulebook, allSynonyms);
  const isRuling = ({ key }: Pair): boolean => reader.find("rulings", key.text) !== undefined;
  const changed = reader.readEntries("rulings", entries.filter(isRuling));
  return {
    situation: reader.settings("situation", { kind: "mapping", entries: entries.filter((entry) => !isRuling(entry)) }),
    rulings: rulebook.rulings.map((field) => changed.get(field) ?? rulings[field.index]),
  };
}

function withStats({ rulebook }: Encounter, combatant: Combatant, role: string, entries: readonly Pair[]): Combatant {
  const own = entries
    .filter(({ key }) => key.text.startsWith(`${role}.`))
    .map(({ key, value }) => ({ key: { ...key, text: key.text.slice(role.length + 1) }, value }));
  const reader = new FieldReader(rulebook, allSynonyms);
  const stats = inContext({ within: combatant.name }, () => reader.readEntries("stats", own));
  return { ...overriding(combatant, stats), fullHp: reader.hitPointsIn(own)?.full ?? combatant.fullHp };
}

export function openScene(
  file: string,
  attackerName: string,
  targetNames: readonly string[],
  options: SceneOptions,
): OpenedScene {
  const opened = openEncounter(file);
  const { entries } = assignmentsOf(options.set);
  const { situation, rulings } = readSettings(
    opened,
    entries.filter(({ key }) => !/^(attacker|target)\./.test(key.text)),
  );
  const encounter = { ...opened, rulings };
  const listed = findNamed(encounter.combatants, nameIn(file, attackerName));
  const wields =
    options.weapon === undefined ? listed.wields : findWeapon(listed.weapons, nameIn(file, options.weapon));
  const attacker = withStats(encounter, { ...listed, wields }, "attacker", entries);
  const isStanding = (other: Combatant): boolean => stands(encounter.rulebook, sheetOf(encounter, other), rulings);
  const named = targetNames.map((name) => findNamed(encounter.combatants, nameIn(file, name), isStanding));
  const targets = named.map((target) => withStats(encounter, target, "target", entries));
  const wanted = options.ally === undefined ? undefined : findNamed(encounter.combatants, nameIn(file, options.ally));
  const ally = allyAmong(encounter.combatants, { attacker: listed, targets: named, named: wanted }, isStanding);
  const why = wanted && whyNoAlly(wanted === listed, isStanding(wanted));
  if (why) printAside(terminalVoice(options.lang).text("log-no-ally", { name: wanted.name, why }));
  const cast = [attacker, targets[0], ally];
  const sheets = cast.map((combatant) => combatant && sheetOf(encounter, combatant));
  return { encounter, attacker, targets, cast, scene: { rulebook: encounter.rulebook, sheets, situation, rulings } };
}

import { entriesOf, itemsOf, type Keyed, textIn } from "../document/read.js";
import { isBlank, scalar, type Tree } from "../document/tree.js";
import { type Combatant, sheetOf } from "../encounter/encounter.js";
import { readCombatants } from "../encounter/read-combatant.js";
import type { Sheet } from "../formula/frame.js";
import { inContext } from "../problem/problem.js";
import type { Voice } from "../report/voice.js";
import type { TypedRolls } from "../resolve/chance-source.js";
import { findAction, type Scene, standingAlly } from "../resolve/scene.js";
import { FieldReader, type Synonyms } from "../rulebook/given.js";
import type { Action, Role } from "../rulebook/parts/action.js";
import type { Rulebook } from "../rulebook/rulebook.js";

/** The scene that a request, or one of a rulebook's examples, describes. */
export function readScene(
  voice: Voice,
  rulebook: Rulebook,
  keys: Keyed<Role | "action" | "rulings" | "situation">,
  synonyms?: Synonyms,
  action = inContext({ place: keys.action?.place }, () => findAction(rulebook, keys.action && textIn(keys.action))),
): { action: Action; scene: Scene; attacker: Combatant; target?: Combatant; cast: (Combatant | undefined)[] } {
  const reader = new FieldReader(rulebook, synonyms);
  const rulings = reader.settings("rulings", keys.rulings);
  const read = (tree: Tree | undefined, usualName: string): Combatant => {
    const entries = inContext({ within: usualName }, () => entriesOf(tree)).filter(
      ({ key, value }) => key.text !== "name" || !isBlank(value),
    );
    const name = entries.some(({ key }) => key.text === "name")
      ? []
      : [{ key: scalar("name"), value: scalar(usualName) }];
    const [combatant] = readCombatants(reader, rulings, {
      kind: "mapping",
      entries: [...name, ...entries],
      place: tree?.place,
    });
    return combatant as Combatant;
  };
  const sheet = (combatant?: Combatant): Sheet | undefined => combatant && sheetOf({ rulebook, rulings }, combatant);
  const attacker = read(keys.attacker, voice.text("role-attacker"));
  const target = action.hasTarget ? read(keys.target, voice.text("role-target")) : undefined;
  const fellow = keys.ally && read(keys.ally, voice.text("role-ally"));
  const ally = standingAlly(rulebook, sheet(fellow), rulings);
  return {
    action,
    attacker,
    target,
    cast: [attacker, target, ally && fellow],
    scene: {
      rulebook,
      sheets: [sheet(attacker), sheet(target), ally],
      rulings,
      situation: reader.settings("situation", keys.situation),
    },
  };
}

export function readTypedRolls(tree: Tree | undefined): TypedRolls {
  return inContext(
    { within: "rolls" },
    () => new Map(entriesOf(tree).map(({ key, value }) => [key.text, itemsOf(value).map(textIn)])),
  );
}

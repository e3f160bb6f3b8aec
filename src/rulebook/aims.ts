import { checkOneOf, type Keyed, readKeys, readOneOf } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { asBoolean, asNumber } from "../formula/coerce.js";
import type { Scope } from "../formula/context.js";
import { KEYS } from "./keys.js";
import { AIMS, type Aims, type Preference } from "./parts/action.js";
import { readFormula, scopeOutsideActions } from "./scope.js";
import type { Workshop } from "./workshop.js";

/** `when`, and `lowest` or `highest`. */
function preferenceOf(keys: Keyed<(typeof KEYS.preference)[number]>, scope: Scope): Preference {
  const { when, lowest, highest } = keys;
  checkOneOf(keys, "lowest", "highest");
  const ranking = lowest ?? highest;
  return {
    when: when && readFormula(when, scope, asBoolean),
    rank: ranking && { ...readFormula(ranking, scope, asNumber), first: lowest ? "lowest" : "highest" },
  };
}

/** A formula alone is short for `when`. */
export function readPreference(workshop: Workshop, tree: Tree, scope: Scope): Preference {
  return preferenceOf(
    tree.kind === "mapping" ? readKeys(tree, KEYS.preference, workshop.problems) : { when: tree },
    scope,
  );
}

/** A word alone is short for `at`. */
export function readAim(workshop: Workshop, tree: Tree): Aims {
  const keys = tree.kind === "mapping" ? readKeys(tree, KEYS.aim, workshop.problems) : { at: tree };
  return {
    at: keys.at ? readOneOf(keys.at, AIMS) : "enemies",
    ...preferenceOf(keys, scopeOutsideActions(workshop, "target")),
  };
}

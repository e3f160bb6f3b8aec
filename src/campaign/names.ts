import { foldName } from "../problem/names.js";

/** Folded, to tell which are taken. */
export function namesOf(named: readonly { readonly name: string }[]): Set<string> {
  return new Set(named.map(({ name }) => foldName(name)));
}

/** `Orc (2)` if `Orc` is taken. A bare number would pass for one of several orcs in a fight. */
export function freeName(taken: ReadonlySet<string>, wanted: string): string {
  let name = wanted;
  for (let number = 2; taken.has(foldName(name)); number++) name = `${wanted} (${number})`;
  return name;
}

/** What `Orc 3` is one of. */
export function kindOf(name: string): string {
  return name.replace(/ \d+$/, "");
}

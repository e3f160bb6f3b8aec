import type { Combatant } from "../encounter/encounter.js";
import { kindOf } from "./names.js";

const MOST_KINDS = 3;

type Counted = readonly { readonly name: string; readonly count?: number }[];

/** "Hobgoblin ×8" and "Ogre". They need no plural, and so read in any language. */
export function countedNames(creatures: Counted): string[] {
  const kinds = new Map<string, { name: string; count: number }>();
  for (const { name, count = 1 } of creatures) {
    const kind = kindOf(name);
    const before = kinds.get(kind);
    kinds.set(kind, before ? { name: kind, count: before.count + count } : { name, count });
  }
  return [...kinds.values()].map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
}

/** Empty if there is nobody to name. */
export function titleAfter(creatures: Counted): string {
  const named = countedNames(creatures);
  return named.slice(0, MOST_KINDS).join(", ") + (named.length > MOST_KINDS ? ", …" : "");
}

interface Titled {
  readonly title?: string;
  readonly party?: string;
  readonly fighters: Readonly<Record<string, Pick<Combatant, "name" | "side" | "hidden">>>;
}

/** A fight with no title is called after the foes whom the players can see. */
export function tellingTitle({ title, party, fighters }: Titled): string | undefined {
  return (
    title ?? (titleAfter(Object.values(fighters).filter(({ side, hidden }) => side !== party && !hidden)) || undefined)
  );
}

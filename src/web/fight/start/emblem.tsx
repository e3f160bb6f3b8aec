import type { VNode } from "preact";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { Icon } from "../../ui/icon.js";

/** The first die that a rulebook's attack names, or a card if it has a deck. */
export function Emblem({ rulebook }: { rulebook?: Rulebook }): VNode {
  const rolls = rulebook?.attack.slots.filter(({ kind }) => kind === "roll") ?? [];
  const sides = /d(\d+)/.exec(rolls.map(({ text }) => text).join(" "))?.[1];
  return (
    <span class="emblem" aria-hidden="true">
      {rulebook?.decks.length ? (
        <span class="token is-card">{"♣\ufe0e"}</span>
      ) : (
        <span class={`token is-die d${sides}`}>{sides ?? <Icon name="book" />}</span>
      )}
    </span>
  );
}

import type { VNode } from "preact";
import { formulaTokens } from "./formula-tokens.js";

function Coloured({ text }: { text: string }): VNode {
  const tokens = formulaTokens(text);
  return (
    <>
      {tokens.flatMap(({ kind, from, to }, index) => [
        text.slice(tokens[index - 1]?.to ?? 0, from),
        <span key={from} class={`is-${kind}`}>
          {text.slice(from, to)}
        </span>,
      ])}
      {text.slice(tokens.at(-1)?.to ?? 0)}
    </>
  );
}

/** One line a case. A line that has to wrap hangs under its start. */
export function Formula({ text }: { text: string }): VNode {
  return (
    <code class="rule-formula" translate={false}>
      {text.split("\n").map((line, index) => (
        <span key={index}>
          <Coloured text={line} />
        </span>
      ))}
    </code>
  );
}

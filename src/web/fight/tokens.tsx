import type { VNode } from "preact";
import type { Trace } from "../../resolve/trace.js";
import { voice } from "../shell/voice.js";
import { classes } from "../ui/button.js";

const MOST_TOKENS = 10;
const SUIT_SIGNS = new Map([
  ["C", "♣"],
  ["D", "♦"],
  ["H", "♥"],
  ["S", "♠"],
]);

/** `KH` reads as K♥. A card of any other kind keeps its name. */
export function cardFace(name: string): { text: string; isRed: boolean } {
  const [, rank, suit = ""] = /^(\d+|[JQKA])([CDHS])$/.exec(name) ?? [];
  // The variation selector keeps a phone from drawing the sign as an emoji.
  return { text: rank ? `${rank}${SUIT_SIGNS.get(suit)}\ufe0e` : name, isRed: suit === "D" || suit === "H" };
}

function tokensOf({ lines }: Trace): { text: string; look: string }[] {
  return lines.flatMap((line) => {
    if (line.kind === "cards")
      return line.cards.map(cardFace).map(({ text, isRed }) => ({ text, look: classes("is-card", isRed && "is-red") }));
    if (line.kind !== "dice") return [];
    const shape = `d${/d(\d+)/.exec(line.notation)?.[1]}`;
    return line.faces.slice(0, MOST_TOKENS + 1).map((face, position) => ({
      text: voice.value.number(face),
      look: classes("is-die", shape, line.ignored?.includes(position) && "is-ignored"),
    }));
  });
}

/** The dice and cards as they fell. It is only a picture: the reasons say the same in words. */
export function Tokens({ trace }: { trace: Trace }): VNode {
  const tokens = tokensOf(trace);
  return (
    <span class="tokens" aria-hidden="true">
      {tokens.slice(0, MOST_TOKENS).map(({ text, look }, position) => (
        <span key={position} class={`token ${look}`}>
          {text}
        </span>
      ))}
      {tokens.length > MOST_TOKENS && "…"}
    </span>
  );
}

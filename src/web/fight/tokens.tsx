import type { VNode } from "preact";
import { type Fighter, handsOf, type Journal } from "../../api/tracker.js";
import type { Card } from "../../chance/deck.js";
import type { Wording } from "../../report/wording.js";
import type { Trace } from "../../resolve/trace.js";
import { t, voice, wordingOf } from "../shell/voice.js";
import { classes } from "../ui/button.js";

const MOST_TOKENS = 10;

export function cardFace(wording: Wording, card: Card): { text: string; isRed: boolean; hasSymbol: boolean } {
  const text = wording.card(card);
  const hasSymbol = /[♣♦♥♠]$/.test(text);
  // The variation selector keeps a phone from drawing the symbol as an emoji.
  return { text: hasSymbol ? `${text}\ufe0e` : text, isRed: /[♦♥]$/.test(text), hasSymbol };
}

function tokensOf(wording: Wording, { lines }: Pick<Trace, "lines">): { text: string; look: string }[] {
  return lines.flatMap((line) => {
    if (line.kind === "cards")
      return line.cards
        .flatMap((name) => wording.findCard(name, line.key) ?? [])
        .map((card) => cardFace(wording, card))
        .map(({ text, isRed }) => ({ text, look: classes("is-card", isRed && "is-red") }));
    if (line.kind !== "dice") return [];
    const shape = `d${/d(\d+)/.exec(line.notation)?.[1]}`;
    return line.faces.slice(0, MOST_TOKENS + 1).map((face, position) => ({
      text: voice.value.number(face),
      look: classes("is-die", shape, line.ignored?.includes(position) && "is-ignored"),
    }));
  });
}

/** The dice and cards as they fell. It is only a picture: the reasons say the same in words. */
export function Tokens({ wording, trace }: { wording: Wording; trace: Pick<Trace, "lines"> }): VNode {
  const tokens = tokensOf(wording, trace);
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

/** The cards that a fighter plays from, where cards are held. */
export function HeldCards({ fight, fighter }: { fight: Journal; fighter: Fighter }): VNode | null {
  const wording = wordingOf(fight.rulebook);
  const cards = handsOf(fight, fighter).flatMap((hand) => hand.cards.flatMap((name) => wording.findCard(name) ?? []));
  if (cards.length === 0) return null;
  return (
    <p class="hand">
      <span class="muted">{t("web-hand")}</span>
      {cards
        .map((card) => cardFace(wording, card))
        .map(({ text, isRed }, position) => (
          <span key={position} class={classes("token is-card", isRed && "is-red")}>
            {text}
          </span>
        ))}
    </p>
  );
}

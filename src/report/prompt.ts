import { printDice } from "../chance/print-dice.js";
import type { Stop } from "../journal/drive.js";
import type { Journal } from "../journal/fight.js";
import type { Wanted } from "../resolve/chance-source.js";
import type { Slot } from "../rulebook/rulebook.js";
import type { Wording } from "./wording.js";

/** Asks for the next real die or card. */
export function promptText(wording: Wording, wanted: Wanted): string {
  const { voice } = wording;
  const args = { label: wording.label(wanted.slot.key), number: wanted.given.length + 1 };
  if (wanted.kind === "card") return voice.text("prompt-card", { ...args, count: wanted.count });
  if (wanted.kind === "hand") {
    const hand = wanted.hand.map((card) => wording.card(card)).join(" ");
    return voice.text("prompt-hand", { ...args, most: wanted.most, hand });
  }
  if (wanted.kind === "choice") {
    const [usual, ...options] = [wanted.usual, ...wanted.options].map((answer) => wording.value(answer));
    return voice.text("prompt-choice", { ...args, options: options.join(" / "), usual: usual as string });
  }
  const [dice, die] = [printDice(wanted.dice), `d${wanted.die.sides}`];
  return voice.text(dice === `1${die}` ? "prompt-die" : "prompt-die-of-several", {
    ...args,
    dice: voice.dice(dice),
    die: voice.dice(die),
  });
}

/** For the messages that speak of rolling or of drawing: cards, if every roll among these is a draw. */
export function chanceIn(slots: readonly Slot[]): { by: "cards" | "dice" } {
  const rolls = slots.filter(({ kind }) => kind === "roll");
  return { by: rolls.length > 0 && rolls.every(({ deck }) => deck) ? "cards" : "dice" };
}

/** What a fight has stopped for, and who must answer. */
export function questionText(wording: Wording, { state, rulebook }: Journal, stop: Stop): string {
  const { voice } = wording;
  if (stop.kind === "initiative") {
    const names = stop.rollers.map((who) => state.fighters[who]?.[rulebook.turns.by === "side" ? "side" : "name"]);
    return voice.text("prompt-initiative", { names: names.join(", ") });
  }
  const name = state.fighters[stop.who]?.name ?? "";
  const text = stop.kind === "target" ? voice.text("prompt-target") : promptText(wording, stop.paused.wanted);
  return voice.text("about-subject", { subject: name, text });
}

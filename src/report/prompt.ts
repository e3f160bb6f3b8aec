import { printDice } from "../chance/print-dice.js";
import type { Wanted } from "../resolve/chance-source.js";
import type { Wording } from "./wording.js";

/** Asks for the next real die or card. */
export function promptText(wording: Wording, wanted: Wanted): string {
  const { voice } = wording;
  const args = { label: wording.label(wanted.roll.key), number: wanted.given.length + 1 };
  if (wanted.kind === "card") return voice.text("prompt-card", { ...args, count: wanted.count });
  const [dice, die] = [printDice(wanted.dice), `d${wanted.die.sides}`];
  return voice.text(dice === `1${die}` ? "prompt-die" : "prompt-die-of-several", {
    ...args,
    dice: voice.dice(dice),
    die: voice.dice(die),
  });
}

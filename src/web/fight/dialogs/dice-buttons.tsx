import type { VNode } from "preact";
import { voice } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";

const USUAL_DICE = [4, 6, 8, 10, 12, 20, 100];

/** Builds dice without a keyboard: d6, d6 and d8 make `2d6+1d8`. */
export function DiceButtons({ value, onChange }: { value: string; onChange: (dice: string) => void }): VNode {
  const add = (sides: number): void => {
    const text = value.trim();
    const [, before, count] = new RegExp(`^(.*\\+\\s*|)(\\d*)d${sides}$`).exec(text) ?? [];
    if (before !== undefined) onChange(`${before}${Number(count || 1) + 1}d${sides}`);
    else onChange(/\p{L}/u.test(text) ? `${text}+1d${sides}` : `1d${sides}`);
  };
  return (
    <div class="dice-buttons">
      {USUAL_DICE.map((sides) => (
        <Button key={sides} isSmall data-repeats onClick={() => add(sides)}>
          {voice.value.dice(`1d${sides}`).slice(1)}
        </Button>
      ))}
    </div>
  );
}

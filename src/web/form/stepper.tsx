import type { VNode } from "preact";
import { toFloat } from "../../chance/number.js";
import { parseNumber } from "../../document/literals.js";
import type { Range } from "../../formula/table.js";
import { unlessRefused } from "../../problem/problem.js";
import { t } from "../shell/voice.js";
import { IconButton } from "../ui/button.js";
import { type ControlLinks, Labelled } from "./labelled.js";

interface StepperProps extends ControlLinks {
  readonly label: string;
  readonly value: string;
  /** What an empty field stands for. */
  readonly placeholder?: string;
  /** The same as a plain number, where the placeholder is written for people. */
  readonly start?: string;
  readonly range?: Range;
  readonly autofocus?: boolean;
  /** A phone's number pad has no minus, plus or slash. */
  readonly needsSigns?: boolean;
  readonly onChange: (text: string) => void;
}

/** What follows the number stays as it is: `3+1`, and the hit points `12/24` and `45 (6d10+12)`. `1/2` is one number. */
const WITH_BONUS = /^([\d.,/]+)(\s*[+-]\s*\d+)$/;
const WITH_FULL_OR_DICE = /^(?!1\/[2-48]$|3\/4$)(-?\d+)(\s*[/(].*)$/;

function numberIn(text: string): number | undefined {
  const number = unlessRefused(() => parseNumber(text));
  return number === undefined ? undefined : toFloat(number);
}

/** A number to type, or to move by one with the buttons and the arrow keys. */
export function Stepper({
  label,
  value,
  placeholder,
  start,
  range,
  needsSigns,
  onChange,
  ...links
}: StepperProps): VNode {
  const [least, most] = [toFloat(range?.from ?? -Infinity), toFloat(range?.to ?? Infinity)];
  const step = (by: number): void => {
    const text = value.trim() || start || placeholder || "";
    const [, base = text, bonus = ""] = WITH_BONUS.exec(text) ?? WITH_FULL_OR_DICE.exec(text) ?? [];
    const stepped = Number(((numberIn(base) ?? 0) + by).toFixed(6));
    onChange(Math.min(most, Math.max(least, stepped)) + bonus);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  return (
    <div class="stepper">
      <IconButton
        icon="minus"
        label={t("web-decrease", { label })}
        tabIndex={-1}
        data-repeats
        onClick={() => step(-1)}
      />
      <input
        {...links}
        type="text"
        inputMode={needsSigns ? "text" : "numeric"}
        autocomplete="off"
        value={value}
        placeholder={placeholder}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <IconButton icon="plus" label={t("web-increase", { label })} tabIndex={-1} data-repeats onClick={() => step(1)} />
    </div>
  );
}

/** A number that is no field of a rulebook. */
export function NumberField({ note, ...props }: Omit<StepperProps, keyof ControlLinks> & { note?: string }): VNode {
  return (
    <Labelled label={props.label} note={note}>
      {(links) => <Stepper {...links} {...props} />}
    </Labelled>
  );
}

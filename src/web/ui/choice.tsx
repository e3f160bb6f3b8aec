import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

interface ChipProps {
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly title?: string;
  readonly children: ComponentChildren;
}

/** Something that one tap turns on or off. */
export function Chip({ isOn, onChange, title, children }: ChipProps): VNode {
  return (
    <button type="button" class="chip" aria-pressed={isOn} title={title} onClick={() => onChange(!isOn)}>
      {isOn && <Icon name="check" />}
      {children}
    </button>
  );
}

export function Switch({ isOn, onChange, children }: Omit<ChipProps, "title">): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

interface SegmentedProps<T extends string> {
  readonly label: string;
  readonly isLabelHidden?: boolean;
  readonly look?: "bar" | "tiles";
  readonly value: T | undefined;
  readonly options: readonly { value: T; label: string; icon?: IconName; lang?: string }[];
  readonly onChange: (value: T) => void;
}

/** One of a few options, all in sight. */
export function Segmented<T extends string>(props: SegmentedProps<T>): VNode {
  const { label, isLabelHidden, look = "bar", value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset>
      <legend class={isLabelHidden ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class={`segmented ${look}`}>
        {options.map((option) => (
          <label key={option.value} lang={option.lang}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.icon && <Icon name={option.icon} />}
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

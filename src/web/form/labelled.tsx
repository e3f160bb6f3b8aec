import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../ui/icon.js";

/** What ties a control to its label, its note and its error. */
export interface ControlLinks {
  readonly id: string;
  readonly "aria-describedby": string | undefined;
  readonly "aria-invalid": boolean;
}

interface Captions {
  readonly label: string;
  readonly note?: string;
  readonly error?: string;
}

export function Labelled(props: Captions & { children: (links: ControlLinks) => ComponentChildren }): VNode {
  const { label, note, error, children } = props;
  const id = useId();
  const remark = error ?? note;
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      {children({ id, "aria-describedby": remark && `${id}-remark`, "aria-invalid": error !== undefined })}
      <p id={`${id}-remark`} class={error ? "field-error" : "field-note"} aria-live="polite">
        {error && <Icon name="warning" />}
        {remark}
      </p>
    </div>
  );
}

interface Editable<T = string> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

type TextFieldProps = Captions &
  Editable &
  Pick<ComponentProps<"input">, "placeholder" | "autofocus" | "inputMode" | "maxLength"> & {
    readonly suggestions?: readonly string[];
  };

export function TextField({ label, note, error, value, onChange, suggestions, ...rest }: TextFieldProps): VNode {
  return (
    <Labelled label={label} note={note} error={error}>
      {(links) => (
        <>
          <input
            {...links}
            {...rest}
            type="text"
            autocomplete="off"
            list={suggestions && `${links.id}-list`}
            value={value}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          {suggestions && (
            <datalist id={`${links.id}-list`}>
              {suggestions.map((text) => (
                <option key={text} value={text} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Labelled>
  );
}

type SelectProps<T extends string> = Editable<T> & { readonly options: readonly { value: T; label: string }[] };

export function Select<T extends string>(
  props: SelectProps<T> & (ControlLinks | { readonly "aria-label": string }),
): VNode {
  const { value, onChange, options, ...rest } = props;
  return (
    <span class="select">
      <select {...rest} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}

export function SelectField<T extends string>({ label, note, error, ...select }: Captions & SelectProps<T>): VNode {
  return (
    <Labelled label={label} note={note} error={error}>
      {(links) => <Select {...links} {...select} />}
    </Labelled>
  );
}

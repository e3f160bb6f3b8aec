import type { ComponentProps, VNode } from "preact";
import { Icon, type IconName } from "./icon.js";

type ButtonProps = Omit<ComponentProps<"button">, "class" | "icon"> & {
  /** `primary` is for the one main action of a view. */
  readonly look?: "primary" | "plain" | "quiet" | "danger";
  readonly isSmall?: boolean;
  readonly icon?: IconName;
  readonly class?: string;
};

/** The names that apply, as a `class` attribute. */
export function classes(...names: readonly (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function Button({ look = "plain", isSmall, icon, class: own, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={classes("button", look, isSmall && "is-small", own)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: own, ...rest }: ButtonProps & { icon: IconName; label: string }): VNode {
  return <Button look="quiet" class={classes("icon-only", own)} aria-label={label} title={label} {...rest} />;
}

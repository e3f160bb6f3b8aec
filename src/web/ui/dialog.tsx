import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../shell/voice.js";
import { classes, IconButton } from "./button.js";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Called by Enter in a field, and by a button of the type `submit`. */
  readonly onSubmit?: () => void;
  readonly onInput?: () => void;
  /** Buttons that stay in sight while the rest scrolls. */
  readonly actions?: ComponentChildren;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** Open for as long as it is drawn. On a phone it is a sheet at the bottom. `autofocus` says what has the focus. */
export function Dialog({ title, onClose, onSubmit, onInput, actions, isWide, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  // A selection that is dragged out of the dialog ends in a click on the backdrop too.
  const isPressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    onSubmit?.();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to close it
    <dialog
      ref={element}
      class={classes("dialog", isWide && "is-wide")}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === element.current && onClose()}
      // A phone's Back gesture may close it without cancelling first.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => (isPressedOutside.current = event.target === element.current)}
      onClick={(event) => event.target === element.current && isPressedOutside.current && !onSubmit && onClose()}
    >
      <form onSubmit={submit} onInput={onInput} noValidate>
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t("web-close")} onClick={onClose} />
        </div>
        <div class="dialog-body stack">{children}</div>
        {actions && <div class="dialog-actions">{actions}</div>}
      </form>
    </dialog>
  );
}

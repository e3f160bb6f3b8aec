import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SHOWN_FOR = { info: 3500, danger: 9000 };

type Tone = keyof typeof SHOWN_FOR;

const current = signal<{ readonly text: string; readonly tone: Tone }>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** A passing word, which a screen reader speaks too. It takes the place of the one before. */
export function toast(text: string, { tone = "info" }: { tone?: Tone } = {}): void {
  current.value = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(() => (current.value = undefined), SHOWN_FOR[tone]);
}

export function Toasts(): VNode {
  const shown = current.value;
  const element = useRef<HTMLParagraphElement>(null);
  // As a popover that is opened anew, it stands above any dialog.
  useLayoutEffect(() => {
    element.current?.togglePopover(false);
    if (shown) element.current?.showPopover();
  }, [shown]);
  return (
    <div role="status">
      <p ref={element} class={`toast ${shown?.tone ?? ""}`} popover="manual">
        {shown?.text}
      </p>
    </div>
  );
}

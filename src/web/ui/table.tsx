import type { ComponentChildren, VNode } from "preact";

/** A table that scrolls by itself where it doesn't fit. Cells of the class `number` are aligned as figures. */
export function Table({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what can take the focus
    <section class="table" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}

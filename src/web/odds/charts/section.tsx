import type { ComponentChildren, VNode } from "preact";

interface SectionProps {
  readonly title: string;
  /** Controls on the line of the title. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Section({ title, tools, children }: SectionProps): VNode {
  return (
    <section class="card odds-section" aria-label={title}>
      <div class="odds-section-head">
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

export function Notes({ notes }: { notes: readonly string[] }): VNode {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="muted small">
          {note}
        </p>
      ))}
    </>
  );
}

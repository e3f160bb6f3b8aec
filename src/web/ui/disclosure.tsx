import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "./icon.js";

interface DisclosureProps {
  readonly summary: ComponentChildren;
  /** Unfolds it on becoming true. The user can still fold it. */
  readonly isOpen?: boolean;
  readonly children: ComponentChildren;
}

/** Its content is drawn only while it is unfolded. */
export function Disclosure({ summary, isOpen = false, children }: DisclosureProps): VNode {
  const [isUnfolded, setUnfolded] = useState(isOpen);
  useLayoutEffect(() => {
    if (isOpen) setUnfolded(true);
  }, [isOpen]);
  return (
    <details class="disclosure" open={isUnfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
      <summary>
        <Icon name="right" />
        {summary}
      </summary>
      {isUnfolded && <div class="stack">{children}</div>}
    </details>
  );
}

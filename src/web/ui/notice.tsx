import type { ComponentChildren, VNode } from "preact";
import type { Problem } from "../../problem/problem.js";
import { problemMessage, problemText } from "../../report/problems.js";
import { voice } from "../shell/voice.js";
import { Icon } from "./icon.js";

interface NoticeProps {
  readonly tone?: "info" | "warning" | "danger";
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Notice({ tone = "info", actions, children }: NoticeProps): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "danger" ? "alert" : undefined}>
      <Icon name={tone === "info" ? "info" : "warning"} />
      <div class="notice-text">{children}</div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

/** Nothing, if there are none. `isPlaced` adds the file, line and column of each. */
export function Problems({ problems, isPlaced }: { problems: readonly Problem[]; isPlaced?: boolean }): VNode | null {
  const texts = new Set(problems.map((found) => (isPlaced ? problemText : problemMessage)(voice.value, found)));
  if (texts.size === 0) return null;
  return (
    <Notice tone="danger">
      {[...texts].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Notice>
  );
}
